"""Name Scores in the page: a Request in, a Reply out."""
