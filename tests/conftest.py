import gc
from pathlib import Path

import pytest
from hypothesis import settings

from solver.cli.main import main

CASES = Path(__file__).resolve().parents[2] / "shared" / "cases"

# A worker holds several lexicons, which the collector would otherwise go through again and again.
gc.set_threshold(50_000, 20, 20)

# Seeded, so a failure repeats; no deadline, since speed belongs to the benchmark.
settings.register_profile("letterbench", derandomize=True, deadline=None, database=None)
settings.load_profile("letterbench")


@pytest.fixture(scope="session")
def cases():
    """The folder of outside cases with published answers."""
    if not CASES.is_dir():
        pytest.skip("the outside cases (../shared/cases) are not beside this checkout")
    return CASES


@pytest.fixture
def run(capsys):
    """Run a command, check its exit status, and give what it printed."""

    def command(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return capsys.readouterr()

    return command


def pytest_make_parametrize_id(val, argname):
    """A workbook's bytes hold the time, and parallel workers must agree on every test's name."""
    return argname if isinstance(val, bytes) else None
