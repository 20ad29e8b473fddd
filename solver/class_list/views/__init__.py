"""The class list on the page: its box, and how it was read."""
