"""A write that really fails part of the way through."""

from contextlib import contextmanager

import pytest


@contextmanager
def full_after(size):
    """No file can grow past this size, as on a disk that has filled up."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
