"""The Code mode, which is the same for every puzzle that has a set of tasks. Start reading at view.py."""
