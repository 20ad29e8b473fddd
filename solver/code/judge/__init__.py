"""The judge of pupils' code. It knows no puzzle: every exercise set is a plain file (docs/exercises.md).

Start reading at tasks.py, then checking.py. set_file.py reads a set without running it. `reference` is the
only part that runs a set's code, and `runner` the only part that runs a pupil's.
"""
