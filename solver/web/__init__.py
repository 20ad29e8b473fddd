"""A request in, HTML out: everything that the page shows, made without a browser."""
