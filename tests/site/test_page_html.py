"""The page as the build writes it: what shows before Python starts."""

import re
from html import unescape

import pytest

from solver.app.tools import HOME, PUZZLES, TOOLS
from solver.fetched import PACKAGE, PAGE
from solver.site.examples import example_answer, example_fields
from solver.site.forms import page_html


@pytest.fixture(scope="module")
def page():
    return page_html()


def test_every_placeholder_is_filled_and_two_builds_agree(page):
    assert re.findall("<!-- [a-z ]+ -->", page) == ["<!-- release -->", "<!-- pyscript -->"]
    assert page_html() == page


def test_home_and_each_puzzle_have_a_worked_example(page):
    examples = re.findall("<template>(.*?)</template>", page, re.DOTALL)
    assert len(examples) == len([HOME, *PUZZLES])
    assert any("<strong>69</strong>" in example for example in examples)
    assert any('data-word="dirty"' in example for example in examples)  # a view that streams


def test_an_example_follows_its_form():
    form = '<input name="target" value="a-" data-puzzle><textarea name="bank" data-puzzle>\nz</textarea>\n'
    assert example_fields(form) == {"target": "a-", "bank": "z"}
    assert "<strong>27</strong>" in example_answer(TOOLS["scrambled"], form)
    with pytest.raises(RuntimeError, match="Scrambled Scrabble has no answer"):
        example_answer(TOOLS["scrambled"], form.replace("a-", "a1"))


def links_between(page, start, end):
    part = unescape(page[page.index(start) : page.index(end, page.index(start))])
    return re.findall('<a [^>]*?href="(#/.*?)"', part)


def test_home_and_the_menu_have_the_same_four_ways_in(page):
    on_home = {
        "Play": links_between(page, 'class="way-in to-play"', "<form"),
        "Solve": links_between(page, 'class="way-in to-solve"', 'class="way-in to-learn"'),
        "Learn": links_between(page, 'class="way-in to-learn"', 'class="way-in to-teach"'),
        "Teach": links_between(page, 'class="way-in to-teach"', "</main>"),
    }
    assert on_home == {
        way: links_between(page, f'role="group" aria-label="{way}"', "</div>") for way in on_home
    }
    assert "#/wordgame/play?rules=bee&daily=today" in on_home["Play"]
    assert {f"#/{tool.name}/solve" for tool in PUZZLES} <= set(on_home["Solve"])
    assert "#/names/explain" in on_home["Learn"]
    assert "#/marking/solve" in on_home["Teach"]
    for tool in TOOLS.values():
        if "play" in tool.views:
            assert any(link.startswith(f"#/{tool.name}/play") for link in on_home["Play"]), tool.name


def test_every_card_has_a_blurb_and_a_picture(page):
    assert '<span class="blurb"></span>' not in page
    assert set(re.findall('href="#(icon-.*?)"', page)) <= set(re.findall('id="(icon-.*?)"', page))


def test_help_names_only_controls_that_exist(page):
    sources = [PAGE / "index.html", *PACKAGE.glob("**/*.py"), *PACKAGE.glob("**/form.html")]
    product = "".join(path.read_text(encoding="utf-8") for path in sources)
    help_page = re.search('<section data-tool="help".*?</section>', page, re.DOTALL)[0]
    labels = set(re.findall("<b>(.*?)</b>", help_page))
    assert "Hand in" in labels
    assert [label for label in labels if not re.search(rf'[">] ?{label}\b', product)] == []


def test_every_link_within_the_page_leads_somewhere(page):
    for name, mode in re.findall(r'href="#/(\w+)/(\w+)', page):
        assert mode in (TOOLS[name].views or ["solve"]), (name, mode)


def test_the_source_and_the_preview_are_linked_where_the_build_knows_them(page):
    assert "Source code" not in page
    assert "og:url" not in page
    known = page_html(repository="https://code.example/us/bench", site="https://us.example/bench/")
    assert '<a href="https://code.example/us/bench">Source code</a>' in known
    assert '<meta property="og:image" content="https://us.example/bench/preview.png">' in known
