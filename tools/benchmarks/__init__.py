"""The parts of tools/bench.py. Each public module has `run()`, which returns a Markdown table."""
