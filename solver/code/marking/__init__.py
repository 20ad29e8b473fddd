"""Marking a class's code.

files.py reads what was dropped, owners.py says whose each file is, and intake.py adds them to an Assignment,
which is all that is saved. markbook.py works out the rows from that, for the views and the command.
"""
