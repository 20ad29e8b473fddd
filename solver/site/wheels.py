"""The third-party Python that the page ships: the `packages` of pyscript.toml."""

import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from solver.errors import InputError
from solver.fetched import PAGE, Files, digest, made_once, read_files

_PIP_OPTIONS = "--quiet --no-deps --no-compile --only-binary :all: --platform any --target ."


def pyscript_config() -> dict[str, Any]:
    return tomllib.loads((PAGE / "pyscript.toml").read_text(encoding="utf-8"))


def wheel_files() -> Files:
    """Every file of those packages, fetched if need be."""
    return read_files(wheel_folder(), "**/*")


def wheel_folder() -> Path:
    """Where those packages are, for a copy of Letterbench that has not installed them."""
    pins = pyscript_config()["packages"]

    def install(folder: Path) -> None:
        command = [sys.executable, "-m", "pip", "install", *_PIP_OPTIONS.split(), *pins]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            raise InputError(f"pip could not fetch {', '.join(pins)}: {done.stderr.strip()[-600:]}")

    key = digest(pin.encode() for pin in pins)
    return made_once("wheels", key, f"Fetching {', '.join(pins)}", install)
