"""The board in the page: a Request in, a Reply out."""
