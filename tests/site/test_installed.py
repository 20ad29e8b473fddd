"""The wheel, installed where there is no pip, as uv and pipx leave it, and run from outside the checkout."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager
from importlib import import_module
from importlib.metadata import distribution, distributions
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from packaging.requirements import Requirement

from solver.app.tools import TOOLS
from solver.cli.main import COMMANDS
from solver.fetched import PAGE, read_files, vendor_folder
from solver.site.assemble import assemble
from tests.lists.list_forms import workbook

FILES = {
    "puzzle.txt": b"6\na-eci-\nzyhdcb\n",
    "class.xlsx": workbook([["Zoe"], ["Adam"]]),
    "class.csv": "Prénom\nZoé\nHélène\nFrançois\nAnaïs\n".encode("cp1252"),
    "ada.py": (PAGE / "solver/puzzles/scrambled/simple.py").read_bytes(),
}
# Any other command, save the two that make the site, is run on the first example in its help.
ARGUMENTS = {
    "anagram": ["'debit card' --sort likely --limit 5"],
    "check": ["scrambled ada.py"],
    "mark": ["scrambled ada.py"],
    "names": ["class.xlsx", "class.csv"],
    "scrambled": ["puzzle.txt"],
    "worksheet": ["", "--puzzle names"],
}
IMPORT_EVERYTHING = """
import importlib, importlib.util, pkgutil, solver
assert importlib.util.find_spec("pip") is None
for module in pkgutil.walk_packages(solver.__path__, "solver."):
    if not module.name.endswith(("__main__", "sitecustomize")):
        importlib.import_module(module.name)
"""


def install(folder):
    """Install the wheel, and copy in just the packages that it declares, so that this needs no network."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=PAGE, check=True, capture_output=True)
    venv.create(folder / "venv", with_pip=False)
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv", "install", "-q", "--no-compile"]
    subprocess.run([*pip, "--no-index", "--no-deps", *folder.glob("*.whl")], check=True)
    packages = next(folder.glob("venv/**/site-packages"))
    [ours] = distributions(path=[str(packages)])
    for requirement in map(Requirement, ours.requires):
        needed = distribution(requirement.name)
        assert needed.version in requirement.specifier
        for path in needed.files:
            if path.parts[0] != ".." and path.suffix != ".pyc":
                (packages / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path.locate(), packages / path)
    return packages


def arguments_of(command):
    if command in ARGUMENTS:
        return ARGUMENTS[command]
    tool = TOOLS.get(command)
    module = tool.load(tool.command) if tool else import_module(f"solver.cli.{command}")
    return [re.search(rf"^ +letterbench {command} (.*)", module.__doc__, re.MULTILINE)[1]]


def fetch(url):
    with build_opener(ProxyHandler({})).open(url) as response:
        return response.read().decode()


@contextmanager
def serving(letterbench):
    with subprocess.Popen(
        [letterbench, "serve", "--port", "0", "--no-open"], stdout=subprocess.PIPE
    ) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline().decode())[0]
        finally:
            server.terminate()


@pytest.fixture
def outside(tmp_path, monkeypatch):
    """A folder of a user's files, and an empty cache."""
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path


def test_an_installed_copy_runs_every_command(outside):
    packages = install(outside)
    scripts = outside / "venv" / ("Scripts" if os.name == "nt" else "bin")
    letterbench, python = (shutil.which(name, path=scripts) for name in ("letterbench", "python"))

    without_node = os.environ | {"PATH": str(scripts)}
    subprocess.run([python, "-c", IMPORT_EVERYTHING], check=True, env=without_node)
    for command in sorted(COMMANDS.keys() - {"build", "serve"}):
        for arguments in map(shlex.split, arguments_of(command)):
            printed = subprocess.check_output([letterbench, command, *arguments], env=without_node)
            assert printed.strip(), command
    assert not Path("cache").exists()  # so nothing was fetched

    from_checkout = assemble(offline=True)
    Path("cache").mkdir()
    Path("cache/letterbench").symlink_to(vendor_folder())  # lend it what npm and Pyodide have made
    subprocess.run([letterbench, "build", "--out", "installed"], check=True)
    assert from_checkout.items() < read_files(Path("installed"), "**/*").items()

    # An installer may well choose a later version than the site's pin.
    metadata = next(packages.glob("openpyxl-*.dist-info/METADATA"))
    metadata.write_bytes(re.sub(rb"\nVersion: .*", b"\nVersion: 99.0", metadata.read_bytes()))
    with serving(letterbench) as url:

        def stylesheet():
            return fetch(url + re.search(r'href="(static/[^"]+\.css)"', fetch(url))[1])

        assert ".just-edited" not in stylesheet()
        (packages / "solver/_page/static/css/home.css").write_text(".just-edited { color: red }")
        assert ".just-edited" in stylesheet()
        assert '"offline":false' in fetch(url)
