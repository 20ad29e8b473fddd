"""Printable sheets of any puzzle that offers them: the page, the command, and the sheets themselves."""
