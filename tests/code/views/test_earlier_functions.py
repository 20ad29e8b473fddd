import pytest

from solver.code.views.earlier_functions import with_function

TRIED_OUT = """
for letter in "AB":
    print(f(letter))
letter = input()
letter = letter.upper()
assert f("B") == 2
def main():
    print(f("A"))
main()
if __name__ == "__main__":
    print(f(letter))
"""
STYLES = [
    "def f(letter):\n    return ord(letter) - 64",
    "from string import ascii_uppercase as UP\nimport os\ndef f(letter):\n    return UP.index(letter) + 1",
    "from string import *\ndef f(letter):\n    return ascii_uppercase.index(letter) + 1",
    "V = {}\nfor n, letter in enumerate('AB'):\n    V[letter] = n + 1\ndef f(letter):\n    return V[letter]",
    "V = [0]\nV.append('A'); V.append('B')\ndef f(letter):\n    return V.index(letter)",
    "import functools\n@functools.cache\ndef f(letter):\n    return g()\ndef g():\n    return 2",
    "BASE = 60\nBASE += 4\nf = lambda letter: ord(letter) - BASE",
    "V = {letter: ord(letter) - 64 for letter in 'AB'}\ndef f(letter):\n    return V[letter]",
    "V = {}\ndef fill():\n    V['B'] = 2\nfill()\ndef f(letter):\n    return V[letter]",
    "def fill():\n    global V\n    V = {'B': 2}\nfill()\ndef f(letter):\n    return V[letter]",
    "n = 0\nV = {}\nfor c in 'AB':\n    n += 1\n    V[c] = n\ndef f(letter):\n    return V[letter]",
]


@pytest.mark.parametrize("source", STYLES)
def test_a_function_comes_with_what_it_needs_and_without_what_tried_it_out(source, capsys):
    exec(with_function("print(f('B'))", source + TRIED_OUT, "f"), {"__name__": "__main__"})
    assert capsys.readouterr().out == "2\n"


def test_what_the_code_already_has_is_not_added_again():
    code = "N = 1\ndef g():\n    return ("
    source = "N = 1\ndef g():\n    return 0\n# Mine.\ndef f():\n    return g() + N\n"
    assert with_function(code, source, "f") == f"# Mine.\ndef f():\n    return g() + N\n\n\n{code}"
