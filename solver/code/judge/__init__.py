"""The judge of pupils' code. It knows no puzzle: each puzzle describes its tasks in its own exercises.py.

Start reading at tasks.py, then checking.py. `runner` is the only part that runs a pupil's code.
"""
