"""Cutting the Python into parts, and importing from them on demand."""

import io
import json
import sys
import zipfile
from importlib import import_module

import pytest

from solver.app.on_demand import OnDemandFinder
from solver.site.imports import imports, reachable
from solver.site.python_parts import split
from solver.web.protocol import NotHereYetError

SOURCE = """
import csv
from shop import till
if TYPE_CHECKING:
    import types_only
class Basket:
    def total(self):
        import fractions
"""


def test_an_import_in_a_function_does_not_come_with_its_module():
    assert imports(SOURCE, in_functions=False) == {"csv", "shop", "shop.till"}
    assert imports(SOURCE, in_functions=True) == {"csv", "shop", "shop.till", "fractions"}


def test_a_module_brings_its_packages_and_their_imports():
    graph = {"a": ["b"], "a.view": ["a.rule", "a.rule.function"], "a.rule": ["a.view"], "b": [], "c": []}
    assert reachable(graph, ["a.view"]) == {"a", "a.view", "a.rule", "b"}


def test_modules_share_a_part_only_if_the_same_roots_need_them():
    graph = {
        "solve": ["rule"],
        "explain": ["rule", "tracer"],
        "tracer": ["ast"],
        "workbook": ["xml"],  # no view imports it at the top
        **{name: [] for name in ("rule", "ast", "xml")},
    }
    parts = split(graph, ["solve", "explain"], set(graph))
    assert sorted(parts.values()) == [["ast", "explain", "tracer"], ["rule"], ["solve"], ["workbook", "xml"]]


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as target:
        for name, text in files.items():
            target.writestr(name, text)
    return archive.getvalue()


def test_an_import_asks_for_each_missing_part_and_then_succeeds(tmp_path, monkeypatch):
    parts = {
        "one.zip": zipped({"toyshop/__init__.py": "", "toyshop/view.py": "from toyshop import rule"}),
        "two.zip": zipped({"toyshop/rule.py": "ANSWER = 42"}),
    }
    listing = {"one.zip": ["toyshop", "toyshop.view"], "two.zip": ["toyshop.rule"]}
    finder = OnDemandFinder(json.dumps(listing).encode(), tmp_path / "parts")
    monkeypatch.setattr(sys, "meta_path", [finder, *sys.meta_path])
    for name, data in parts.items():
        with pytest.raises(NotHereYetError, match=name):
            import_module("toyshop.view")
        finder.provide(name, data)
    rule = import_module("toyshop.view").rule
    assert rule.ANSWER == 42
    assert rule.__spec__.loader.get_source("toyshop.rule") == "ANSWER = 42"
    with pytest.raises(ModuleNotFoundError):
        import_module("toyshop.nothing")
