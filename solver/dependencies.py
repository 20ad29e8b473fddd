"""The third-party Python that Letterbench uses, and how a clone with nothing installed comes by it.

pyproject.toml gives each package's oldest version, for installers. pyscript.toml pins one, for the site.
"""

import re
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pathlib import Path

from solver.errors import InputError
from solver.fetched import PAGE, digest, made_once

_PIP_OPTIONS = "--quiet --no-deps --no-compile --only-binary :all: --platform any --target ."


def pins() -> dict[str, str]:
    """Each package's pinned version, by its name, which is also the name that imports it."""
    config = tomllib.loads((PAGE / "pyscript.toml").read_text(encoding="utf-8"))
    return dict(pin.split("==") for pin in config["packages"])


def installed_version(name: str) -> str | None:
    from importlib.metadata import PackageNotFoundError, version  # it would slow every command

    try:
        return version(name)
    except PackageNotFoundError:
        return None


def has_pip() -> bool:
    return find_spec("pip") is not None


def pinned_folder() -> Path:
    """A folder of the pinned packages, which pip fills the first time."""
    wanted = [f"{name}=={pinned}" for name, pinned in pins().items()]

    def install(folder: Path) -> None:
        command = [sys.executable, "-m", "pip", "install", *_PIP_OPTIONS.split(), *wanted]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise InputError(
                f"This needs {', '.join(wanted)}, which pip could not fetch ({cause}). "
                "Try again with pip and a connection, or install Letterbench with pipx or uv."
            )

    return made_once(
        "wheels", digest(pin.encode() for pin in wanted), f"Fetching {', '.join(wanted)}", install
    )


class PinnedFinder:
    """An import hook that supplies a pinned package when it is first imported, if it is missing or older."""

    def __init__(self) -> None:
        self._pins = pins()

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self._pins or _numbers(installed_version(name) or "") >= _numbers(self._pins[name]):
            return None
        return PathFinder.find_spec(name, [str(pinned_folder())])


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]
