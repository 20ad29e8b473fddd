"""The child process of `letterbench check`: give a package the job in a file, and print its lines."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

_MOST_MEMORY = 2**30
_LARGEST_FILE = 2**26


def main(package_name: str, job_file: str) -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system has these limits
        import resource

        for kind, most in [(resource.RLIMIT_FSIZE, _LARGEST_FILE), (resource.RLIMIT_DATA, _MOST_MEMORY)]:
            resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))
    # Import the package on its own, as the page does.
    sys.path.insert(0, str(Path(__file__).parents[1]))
    package = import_module(package_name)
    del sys.path[0]
    # The pupil's code takes over stdout, so the reports go out through a copy of it.
    with os.fdopen(os.dup(1), "w") as reports:
        job = Path(job_file).read_text(encoding="utf-8")
        package.run_job(job, lambda line: print(line, file=reports, flush=True))
    os._exit(0)  # without waiting for any thread that was left running


if __name__ == "__main__":
    main(*sys.argv[1:])
