"""Run every linter, type checker and test, after installing whatever they need.

Usage: python3 tools/check.py [--quick | --slow] [--all-browsers] [PYTEST ARGUMENTS]

--quick leaves out the tests that need a browser or a built site. --slow runs only those, and no linter.
Firefox and WebKit are tested if they are found. With --all-browsers, a missing one is a failure.
"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
SLOW_TESTS = ["tests/site/test_installed.py", "tests/site/test_build.py", "tests/e2e"]
BUILD_SITE = "from solver.site.assemble import assemble; assemble(offline=True)"
CORES = min(os.cpu_count() or 1, 4)
sys.path.insert(0, str(ROOT))

# Importing solver also says so plainly if Python is too old.
from solver.errors import InputError  # noqa: E402
from solver.fetched import digest  # noqa: E402
from solver.site.vendor import require_node  # noqa: E402


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__, allow_abbrev=False)
    tier = parser.add_mutually_exclusive_group()
    tier.add_argument("--quick", action="store_true")
    tier.add_argument("--slow", action="store_true")
    parser.add_argument("--all-browsers", action="store_true")
    args, pytest_arguments = parser.parse_known_args()
    if args.all_browsers:
        os.environ["LETTERBENCH_ALL_BROWSERS"] = "1"
    # The tests start Python hundreds of times. Without bytecode, each would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        set_up(browser=not args.quick)
    except (InputError, subprocess.CalledProcessError) as error:
        print(f"Could not set up: {error}", file=sys.stderr)
        return 2
    checks = {} if args.slow else linters()
    if not args.quick:
        checks["site"] = [tool("python"), "-c", BUILD_SITE]  # once, before the test workers would each do it
    with ThreadPoolExecutor(CORES) as pool:
        passed = dict(zip(checks, pool.map(passes, checks, checks.values()), strict=True))

    # A browser test spends much of its time waiting, so one more worker keeps the cores busy.
    workers = CORES if args.quick else CORES + 1
    pytest = [tool("pytest"), "-q", "-n", str(workers), "--dist", "worksteal", *pytest_arguments]
    if args.quick:
        pytest += [f"--ignore={path}" for path in SLOW_TESTS]
    if args.slow:
        pytest += SLOW_TESTS
    print("\n== pytest", flush=True)
    passed["pytest"] = subprocess.run(pytest, cwd=ROOT).returncode == 0
    failed = [name for name in passed if not passed[name]]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def tool(name: str) -> str:
    return str(BIN / name)


def linters() -> "dict[str, list[str]]":
    npx = shutil.which("npx") or "npx"
    return {
        "mypy": [tool("mypy")],
        "ruff": [tool("ruff"), "check"],
        "ruff format": [tool("ruff"), "format", "--check"],
        "import-linter": [tool("lint-imports"), "--no-cache"],
        "Biome": [npx, "--no-install", "biome", "ci", "--error-on-warnings"],
        "tsc": [npx, "--no-install", "tsc"],
    }


def passes(name: str, command: "list[str]") -> bool:
    """Run a check, and print its output in one piece, since others run beside it."""
    start = time.monotonic()
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    heading = f"\n== {name} ({time.monotonic() - start:.0f} s)\n"
    sys.stdout.buffer.write(heading.encode() + done.stdout)
    sys.stdout.buffer.flush()
    return done.returncode == 0


def set_up(*, browser: bool = True) -> None:
    """Make the venv, install the pinned tools into it and into node_modules, and find a Chromium."""
    import tomllib

    require_node()
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]["dev"]
    if not shutil.which("pip", path=BIN):
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    pip_install = [tool("python"), "-m", "pip", "install", "--quiet", "--no-compile", *pins]
    install_once(VENV, "\n".join(pins).encode(), pip_install)
    npm_ci = [shutil.which("npm") or "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    install_once(ROOT / "node_modules", (ROOT / "package-lock.json").read_bytes(), npm_ci)
    if browser:
        install_chromium()


def install_once(folder: Path, recipe: bytes, command: "list[str]") -> None:
    stamp = folder / f".installed-{digest([recipe])}"
    if not stamp.exists():
        print(f"Installing into {folder.name}…", flush=True)
        subprocess.run(command, cwd=ROOT, check=True)
        for old in folder.glob(".installed-*"):
            old.unlink()
        stamp.touch()


def find_chromium() -> "str | None":
    """The Chromium that LETTERBENCH_CHROMIUM names, or one on the PATH. None leaves it to Playwright."""
    # The headless shell comes first because it builds no toolbar for each new window, which takes a second.
    usual = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, [os.environ.get("LETTERBENCH_CHROMIUM", ""), *usual])), None)


def is_debian() -> bool:
    """Not Ubuntu, which has /etc/debian_version too, but whose Chromium is a snap that cannot be driven."""
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def install_chromium() -> None:
    if find_chromium():
        return
    if is_debian() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True)
    else:
        subprocess.run([tool("playwright"), "install", "chromium"], check=True)


if __name__ == "__main__":
    sys.exit(main())
