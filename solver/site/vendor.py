"""The npm packages and Node tools that a build uses."""

import re
import shutil
import subprocess
from pathlib import Path

from solver.errors import InputError
from solver.fetched import PAGE, digest_files, made_once, read_files

_OLDEST_NODE = 20


def npm_packages() -> Path:
    """The node_modules folder of the packages that the page ships, fetched if need be."""
    manifests = read_files(PAGE, "package*.json")

    def install(folder: Path) -> None:
        for name, content in manifests.items():
            (folder / name).write_bytes(content)
        run_node_tool("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", folder=folder)

    return (
        made_once("npm", digest_files(manifests), "Fetching PyScript and Pyodide", install) / "node_modules"
    )


def require_node() -> None:
    node = shutil.which("node")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout if node else ""
    major = re.match(r"v(\d+)", version)
    if not major or int(major[1]) < _OLDEST_NODE or not shutil.which("npm"):
        found = f"Node {version.strip()}" if major else "no Node"
        found += "" if shutil.which("npm") else " and no npm"
        raise InputError(
            f"The page needs Node {_OLDEST_NODE} or later, with npm, but this computer has {found}. "
            "Install it from nodejs.org, then try again."
        )


def run_node_tool(program: str, *arguments: str | Path, folder: Path) -> None:
    require_node()
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise InputError(f"{program} failed while setting up the page: {done.stderr.strip()[-600:]}")
