"""Jobs run in one lasting process, as those of a press do in the page. A process for each is far slower.

Nothing halts this one, so give it only code that the runner can stop by itself.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from unittest.mock import patch

from solver.code.judge.runner import run_job
from solver.job import complete

# Sets keep one order, so that a verdict repeats. Each case makes a folder, in memory if the system has that.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "TMPDIR": "/dev/shm"}


def finish(routine):
    return complete(routine, lambda job: _lines_for(job.text))


@cache
def _lines_for(job_text):
    return _process().submit(_run, job_text).result()


@cache
def _process():
    pool = ProcessPoolExecutor(1, get_context("spawn"))
    with patch.dict(os.environ, ENVIRONMENT):
        pool.submit(os.getpid).result()  # the first call starts it
    return pool


def _run(job_text):
    lines = []
    run_job(job_text, lines.append)
    return [line for line in lines if line]
