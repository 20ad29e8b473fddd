"""The child process of `letterbench check`: run the job in the file that is named, and print its lines."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

_MOST_MEMORY = 2**30
_LARGEST_FILE = 2**26


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system has these limits
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (_LARGEST_FILE, _LARGEST_FILE))
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    # Import the runner as a package on its own, as the page does.
    sys.path.insert(0, str(Path(__file__).parents[1]))
    runner = import_module("runner")
    del sys.path[0]
    # The pupil's code takes over stdout, so the reports go out through a copy of it.
    with os.fdopen(os.dup(1), "w") as reports:
        job = Path(sys.argv[1]).read_text(encoding="utf-8")
        runner.run_job(job, lambda line: print(line, file=reports, flush=True))


if __name__ == "__main__":
    main()
