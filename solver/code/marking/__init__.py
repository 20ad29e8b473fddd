"""Marking a class's code: files.py reads it, pupils.py says whose it is, and marks.py has it judged."""
