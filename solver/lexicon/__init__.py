"""Words, their index, and what is known about them."""
