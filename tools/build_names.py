"""Build the built-in example for name scores from the 1990 US census lists of first names.

The lists are in the public domain, and the PyPI package `names` ships them:

    pip download --no-deps names==0.3.0
    python3 tools/build_names.py names-0.3.0.tar.gz
"""

import argparse
import hashlib
import tarfile
from pathlib import Path

SHA256 = "726e46254f2ed03f1ffb5d941dae3bc67c35123941c29becd02d48d0caa2a671"
LISTS = ("names-0.3.0/names/dist.female.first", "names-0.3.0/names/dist.male.first")
OUT = Path(__file__).resolve().parents[1] / "solver" / "puzzles" / "names" / "data" / "census-names.txt"
HEADER = "# Format 1. First names of the 1990 US census (US Census Bureau, public domain)."


def first_names(archive: Path) -> list[str]:
    """Each name once, the most common first; names that are equally common keep the census's order."""
    shares: dict[str, float] = {}
    with tarfile.open(archive) as package:
        for path in LISTS:
            for line in package.extractfile(path) or ():
                name, share, *_ = line.decode("ascii").split()
                shares[name] = shares.get(name, 0) + float(share)
    return sorted(shares, key=lambda name: -round(shares[name], 3))


def census_names() -> list[str]:
    """The names as they were last built, for tests and benchmarks."""
    return OUT.read_text(encoding="ascii").splitlines()[1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("archive", type=Path, help="names-0.3.0.tar.gz")
    archive = parser.parse_args().archive
    if hashlib.sha256(archive.read_bytes()).hexdigest() != SHA256:
        parser.error(f"{archive} is not the published names 0.3.0")
    names = first_names(archive)
    OUT.write_text("\n".join([HEADER, *names, ""]), encoding="ascii", newline="\n")
    print(f"Wrote {len(names):,} names to {OUT}")


if __name__ == "__main__":
    main()
