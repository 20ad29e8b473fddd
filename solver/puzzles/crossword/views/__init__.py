"""Crossword in the page: a Request in, a Reply out."""
