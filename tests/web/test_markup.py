"""Elements are values: using one never changes it."""

import pytest

from solver.web.markup import el, render


def test_an_element_can_be_used_twice():
    word = el("b", "rain")
    lines = [el("p", word, ": wet") for _ in range(2)]
    assert [render(line) for line in lines] == ["<p><b>rain</b>: wet</p>"] * 2


def test_a_changed_element_is_a_copy():
    original = el("p", "b", id="old")
    changed = original.with_attributes(id="new").with_first_child([None, "a", 1])
    assert (render(original), render(changed)) == ('<p id="old">b</p>', '<p id="new">a1b</p>')
    with pytest.raises(AttributeError):
        original.tag = "div"


def test_a_script_is_not_closed_by_its_text():
    assert render(el("script", "a < b <", "/script>")) == "<script>a < b <\\/script></script>"
