"""What the package declares, and a clone with nothing installed."""

import os
import subprocess
import sys
import tomllib

from packaging.requirements import Requirement

from solver.dependencies import pins
from solver.fetched import PAGE
from tests.lists.list_forms import workbook

PROJECT = tomllib.loads((PAGE / "pyproject.toml").read_text(encoding="utf-8"))


def test_each_dependency_has_a_lower_bound_and_is_tested_at_the_sites_pin():
    declared = [Requirement(line) for line in PROJECT["project"]["dependencies"]]
    assert {each.name: str(each.specifier) for each in declared} == {
        name: f">={pinned}" for name, pinned in pins().items()
    }
    assert {f"{name}=={pinned}" for name, pinned in pins().items()} <= {*PROJECT["dependency-groups"]["dev"]}


def test_a_bare_clone_reads_a_workbook_as_a_command_and_as_a_library(tmp_path):
    path = tmp_path / "class.xlsx"
    path.write_bytes(workbook([["Bo"], ["Al"]]))
    # The system's own copy, if it is too old, is passed over.
    (tmp_path / "openpyxl.py").write_text("raise SystemExit('too old')")
    (tmp_path / "openpyxl-2.6.dist-info").mkdir()
    (tmp_path / "openpyxl-2.6.dist-info/METADATA").write_text("Name: openpyxl\nVersion: 2.6\n")

    def python(*arguments, **variables):  # -S leaves out site-packages
        command = [sys.executable, "-S", *arguments, path]
        return subprocess.check_output(command, cwd=PAGE, env=os.environ | variables, text=True)

    assert python("-m", "solver", "names") == "47\n"
    library = "import solver, sys; print(*solver.read_names(open(sys.argv[1], 'rb').read()).names)"
    assert python("-c", library, PYTHONPATH=str(tmp_path)) == "Bo Al\n"
