"""The command line, with building and serving the site."""
