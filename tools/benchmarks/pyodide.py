"""Racks in the site's own Pyodide, in Chromium, beside the npm package trie-prefix-tree in Node.

Both have indexed the same 170,000 words and warmed up on 2,000 other racks, so that the optimising compilers
have done their work. A browser's clock is too coarse for one rack, so they take turns at runs of 25 different
racks, twenty runs each, and the answers must agree. The figures are the medians over the runs of the elapsed
time for one rack.
"""

import json
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from statistics import median
from zipfile import ZipFile

from solver.fetched import read_files
from solver.site.vendor import npm_packages
from tools.benchmarks._browser import browser_page, site
from tools.benchmarks._shared import (
    SCRATCH_FOLDER,
    Race,
    check_agreement,
    install,
    race_table,
    racks,
    word_file,
)

# Answers some racks: the milliseconds that they took, and each one's words.
Solver = Callable[[list[str]], tuple[float, list[list[str]]]]

PEER, PEER_VERSION = "trie-prefix-tree", "1.5.1"
SIZES = (7, 9)
WARM_UP, RUNS, RUN = 2000, 20, 25

_IN_NODE = """
const words = require("node:fs").readFileSync(process.argv[1], "utf8").trim().split("\\n");
const trie = require("trie-prefix-tree")(words);
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const racks = JSON.parse(line);
  const start = performance.now();
  const answers = racks.map((rack) => trie.getSubAnagrams(rack));
  console.log(JSON.stringify([performance.now() - start, answers]));
});
"""
_IN_PYODIDE = """
import json, sys, time
sys.path.insert(0, "solver.zip")
from solver.lexicon import Lexicon

lexicon = Lexicon.from_words(open("words.txt").read().split())
lexicon.matching("*q")  # index every length

def answer(line):
    racks = json.loads(line)
    start = time.perf_counter()
    answers = [lexicon.makeable(rack) for rack in racks]
    return json.dumps([(time.perf_counter() - start) * 1000, answers])

answer
"""
_START_PYODIDE = """async (program) => {
  const { loadPyodide } = await import(new URL("pyodide.mjs", location));
  const pyodide = await loadPyodide();
  for (const name of ["solver.zip", "words.txt"]) {
    pyodide.FS.writeFile(name, new Uint8Array(await (await fetch(name)).arrayBuffer()));
  }
  window.answer = pyodide.runPython(program);
}"""


def run() -> str:
    with _trie_in_node() as peer, _letterbench_in_pyodide() as letterbench:
        for contestant in (letterbench, peer):
            contestant(racks(WARM_UP, 8))
        queries = {size: racks(RUNS * RUN, size) for size in SIZES}
        rounds = [
            [_compare_once(queries[size][start : start + RUN], letterbench, peer) for size in SIZES]
            for start in range(0, RUNS * RUN, RUN)
        ]
    races = []
    for size, its_rounds in zip(SIZES, zip(*rounds, strict=True), strict=True):
        results, ours, theirs = map(median, zip(*its_rounds, strict=True))
        races.append(Race(f"rack of {size} letters, in Pyodide", results, ours, theirs))
    return race_table(f"{PEER} {PEER_VERSION} in Node", races)


def _compare_once(some: list[str], letterbench: Solver, peer: Solver) -> tuple[float, float, float]:
    """For one rack, on average: the number of words, our time and theirs."""
    (our_time, our_answers), (their_time, their_answers) = letterbench(some), peer(some)
    for rack, our_words, their_words in zip(some, our_answers, their_answers, strict=True):
        check_agreement(rack, our_words, their_words)
    return sum(map(len, our_answers)) / len(some), our_time / len(some), their_time / len(some)


@contextmanager
def _trie_in_node() -> Iterator[Solver]:
    folder = SCRATCH_FOLDER / f"{PEER}-{PEER_VERSION}"
    if not (folder / "node_modules" / PEER).is_dir():
        npm = shutil.which("npm") or "npm"
        install([npm, "install", "--ignore-scripts", "--prefix", str(folder), f"{PEER}@{PEER_VERSION}"])
    command = ["node", "--input-type=commonjs", "-e", _IN_NODE, str(word_file())]
    with subprocess.Popen(
        command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:

        def answer(some: list[str]) -> tuple[float, list[list[str]]]:
            assert node.stdin
            assert node.stdout
            print(json.dumps(some), file=node.stdin, flush=True)
            time, answers = json.loads(node.stdout.readline())
            return time, answers

        yield answer


@contextmanager
def _letterbench_in_pyodide() -> Iterator[Solver]:
    """The runtime, standard library and package that the site ships, on a bare page."""
    files = {path.rpartition("/")[2]: data for path, data in site().items()}
    files = read_files(npm_packages() / "pyodide", "*.mjs") | files
    files |= {"index.html": b"<!doctype html>", "words.txt": word_file().read_bytes()}
    with ZipFile(BytesIO(files["python_stdlib.zip"])) as wrapper:  # which the real page inflates
        files["python_stdlib.zip"] = wrapper.read(wrapper.namelist()[0])
    with browser_page(files) as page:
        page.evaluate(_START_PYODIDE, _IN_PYODIDE)

        def answer(some: list[str]) -> tuple[float, list[list[str]]]:
            time, answers = json.loads(page.evaluate("(line) => answer(line)", json.dumps(some)))
            return time, answers

        yield answer
