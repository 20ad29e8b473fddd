"""Measure Letterbench, beside its peers where it has them, and print Markdown tables.

Usage: python3 tools/bench.py [PART...]

A part is a module of tools/benchmarks, whose docstring gives its method. With none named, all are run. The
peers are installed into build/bench, except wordplay, which comes from apt.
"""

import argparse
import os
import platform
import subprocess
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from solver.errors import InputError  # noqa: E402
from tools import check  # noqa: E402
from tools.benchmarks._shared import BenchmarkError  # noqa: E402

PARTS = sorted(path.stem for path in (ROOT / "tools" / "benchmarks").glob("[!_]*.py"))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    for part in parts:
        if part not in PARTS:
            parser.error(f"there is no part called {part}: choose from {', '.join(PARTS)}")
    if Path(sys.prefix).resolve() != check.VENV.resolve():  # which has Playwright
        try:
            check.set_up()
        except (InputError, subprocess.CalledProcessError) as error:
            print(f"Could not set up: {error}", file=sys.stderr)
            return 2
        return subprocess.run([check.tool("python"), __file__, *parts], check=False).returncode

    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} CPUs"
    )
    outcomes = [measure(part) for part in parts]
    return 0 if all(outcomes) else 1


def measure(part: str) -> bool:
    """Print one part's table, and say whether it could be measured."""
    print(f"\n## {part}\n", flush=True)
    try:
        print(import_module(f"tools.benchmarks.{part}").run(), flush=True)
    except (BenchmarkError, InputError) as error:
        print(f"Not measured. {error}", flush=True)
        return False
    return True


if __name__ == "__main__":
    sys.exit(main())
