"""The host and page driver that the browser tests, the benchmark and the screenshots share."""
