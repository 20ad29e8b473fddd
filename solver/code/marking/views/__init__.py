"""The Marking page. view.py answers its actions, and the rest draw its parts."""
