"""What gathers the tools: the list of them, the worker's one entry, and the pages of no single puzzle."""
