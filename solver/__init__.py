"""Letterbench."""
