"""The list of tools: what a new one needs, and that the forms agree with the Python."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from solver.app.tools import TOOLS
from solver.app.worksheets.sheets import worksheets_of
from solver.letters import SCALES
from solver.lexicon import Level
from solver.puzzles.wordgame.rules import RULE_SETS
from solver.site.forms import page_html

ROOT = Path(__file__).resolve().parents[2]
TOY = {
    "__init__.py": """
from solver.tool import Tool
TOOL = Tool("mirror", "Mirror", __name__, {"solve": "view:solve"}, command="command", summary="reverse it")
""",
    "form.html": '<form><label>Word <input name="word"></label></form>',
    "view.py": """
from solver.web.markup import el
from solver.web.protocol import Reply
def solve(request):
    return Reply(el("p", request.text("word")[::-1]))
""",
    "command.py": """
def add_arguments(parser):
    parser.add_argument("word")
def run(args):
    print(args.word[::-1])
""",
}


def test_a_new_tool_is_one_folder_and_one_line(tmp_path):
    shutil.copytree(ROOT / "solver", tmp_path / "solver")
    shutil.copy(ROOT / "index.html", tmp_path)
    (tmp_path / "static").symlink_to(ROOT / "static")  # with what the checkout has already fetched
    folder = tmp_path / "solver/puzzles/mirror"
    folder.mkdir()
    for name, text in TOY.items():
        (folder / name).write_text(text)
    tools = tmp_path / "solver/app/tools.py"
    tools.write_text(tools.read_text().replace("_FOLDERS = [", '_FOLDERS = [\n    "mirror",'))

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")

    assert python("-m", "solver", "mirror", "stressed") == "desserts\n"
    assert "reverse it" in python("-m", "solver", "--help")
    request = '{"tool": "mirror", "mode": "solve", "fields": {"word": "drawer"}}'
    ask = f"from solver.app.session import Session; print(Session(print).ask({request!r}))"
    assert "<p>reward</p>" in python("-c", ask)
    page = python("-X", "utf8", "-c", "from solver.site.forms import page_html; print(page_html())")
    assert 'href="#/mirror/solve"' in page
    assert TOY["form.html"] in page


@pytest.mark.parametrize("tool", TOOLS.values(), ids=TOOLS)
def test_every_part_that_a_record_names_exists(tool):
    for part in tool.views.values():
        assert callable(tool.load(part))
    for prefix, part in tool.saves.items():
        assert tool.load(part).prefix == prefix
    if tool.command:
        assert callable(tool.load(tool.command).run)


@pytest.mark.parametrize(
    ("field", "choices"),
    [
        ("rules", list(RULE_SETS)),
        ("level", list(map(str, Level))),
        ("scale", list(SCALES)),
        ("puzzle", list(worksheets_of(TOOLS))),
    ],
)
def test_the_forms_offer_what_python_accepts(field, choices):
    menus = re.findall(f'<select name="{field}".*?</select>', page_html(), re.DOTALL)
    assert menus
    for menu in menus:
        assert re.findall('<option value="(.*?)"', menu) == choices
