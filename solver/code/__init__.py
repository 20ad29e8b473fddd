"""The Code mode: the judge, saved code, its views, and Marking."""
