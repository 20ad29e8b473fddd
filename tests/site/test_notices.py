"""Nothing ships without the text of its licence."""

import json

import pytest

from solver.errors import InputError
from solver.fetched import PAGE
from solver.site.notices import npm_notices, wheel_notices


def notices_of_a_package(folder, name, version, files=()):
    package = folder / "node_modules" / name
    package.mkdir(parents=True)
    (package / "package.json").write_text('{"license": "MIT"}')
    for file in files:
        (package / file).write_text(f"The text of {file}")
    return dict(npm_notices(folder / "node_modules", {f"node_modules/{name}": {"version": version}}))


def test_a_package_gives_every_licence_file_that_it_has(tmp_path):
    notices = notices_of_a_package(tmp_path, "@toy/kit", "1.0", ["LICENSE.md", "NOTICE", "README.md"])
    assert notices == {"@toy/kit 1.0": "The text of LICENSE.md\n\nThe text of NOTICE"}


@pytest.mark.parametrize("name", ["toy", "pyodide"])  # Pyodide's texts are for one version only
def test_a_package_that_only_names_its_licence_fails_the_build(tmp_path, name):
    with pytest.raises(InputError, match=f"{name} 1.0 has no licence file"):
        notices_of_a_package(tmp_path, name, "1.0")


def test_a_wheel_needs_a_licence_too():
    wheel = {"toy/__init__.py": b"", "toy-2.0.dist-info/METADATA": b"License: MIT"}
    with pytest.raises(InputError, match=r"toy 2\.0 has no licence file"):
        list(wheel_notices(wheel))
    assert list(wheel_notices(wheel | {"toy-2.0.dist-info/licenses/LICENCE.rst": b"Yours"})) == [
        ("toy 2.0", "Yours")
    ]


def test_pyodide_comes_with_the_texts_of_what_its_binary_holds(tmp_path):
    version = json.loads((PAGE / "package.json").read_bytes())["dependencies"]["pyodide"]
    text = "\n".join(notices_of_a_package(tmp_path, "pyodide", version).values())
    for words in [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "Emscripten authors",
        "Rich Felker",  # musl
        "Jean-loup Gailly",  # zlib
        "Julian R Seward",  # bzip2
        "Anthony Green",  # libffi
        "Expat maintainers",
        "Stefan Krah",  # libmpdec
        "Makoto Matsumoto",  # the Mersenne Twister
    ]:
        assert words in text
