"""The home page, with Help and About."""
