"""One module a puzzle: typed input in, a frozen answer out. No files, no HTML."""
