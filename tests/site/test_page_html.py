"""The page as the build writes it: what shows before Python starts."""

import re
from html import unescape

import pytest

from solver.app.tools import HOME, PAGES, PUZZLES, TOOLS
from solver.fetched import PACKAGE, PAGE
from solver.site.examples import example_answer, example_fields
from solver.site.forms import page_html


@pytest.fixture(scope="module")
def page():
    return page_html()


def test_every_placeholder_is_filled_and_two_builds_agree(page):
    assert re.findall("<!-- [a-z ]+ -->", page) == ["<!-- release -->"]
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


def test_home_links_to_every_mode_daily_and_teachers_page(page):
    home = unescape(page[page.index("<main>") :])
    wanted = [f"#/{tool.name}/{mode}" for tool in PUZZLES if "play" in tool.views for mode in tool.views]
    wanted += [f"#/{tool.name}/solve" for tool in [*PUZZLES, *PAGES] if tool in PUZZLES or tool.for_teachers]
    wanted += ["#/find/solve?wordle=1", "#/names/play?game=hunt&value=100"]
    directory = home[home.index('class="directory"') : home.index("</main>")]
    assert [address for address in wanted if f'href="{address}"' not in directory] == []
    assert re.findall('data-daily="(.*?)"', home) == [
        daily.name for tool in PUZZLES for daily in tool.dailies
    ]
    assert all(tool.blurb for tool in TOOLS.values() if tool in PUZZLES or tool.for_teachers)


def test_the_python_on_the_home_page_gives_what_it_shows(page):
    shown = unescape(re.sub("<.*?>", "", re.search('class="learn".*?<pre>(.*?)</pre>', page, re.DOTALL)[1]))
    source, call, result = re.fullmatch("(.*)>>> (.*)\n(.*)", shown, re.DOTALL).groups()
    names = {}
    exec(source, names)
    assert repr(eval(call, names)) == result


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
