"""Start-up: our first screens and first answer, beside a stock PyScript page that prints one line.

The browser is full Chromium, not its headless shell. Both pages come from the same local host, with gzip and
ten minutes of caching as on GitHub Pages. A cold visit has a new profile; a warm one is a new tab in that
profile, once the first has settled and closed. The clock runs from the start of navigation until the text has
been painted. The answer is to a link with letters of its own, which only Python can give. Medians of five,
taking turns.

Stalls are the longest gap in a 10 ms heartbeat on the page's thread, during those visits and then while every
tool is opened. (The Long Tasks API misses most of a WebAssembly freeze.) Elapsed times need a quiet machine.
"""

import time
from dataclasses import dataclass, field
from itertools import takewhile
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Playwright, expect, sync_playwright

from solver.app.tools import VIEWS
from solver.fetched import read_files
from solver.site.assemble import assemble
from solver.site.vendor import npm_packages
from tools.benchmarks._browser import full_chromium
from tools.benchmarks._shared import milliseconds, table
from tools.harness.driver import PATIENCE_MS, App
from tools.harness.host import Host, compressed

ROUNDS = 5
_READY = "Ready to work offline."
_STOCK_PAGE = b"""<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="core.js"></script>
<script type="py" config='{"interpreter": "./pyodide.mjs"}'>
from pyscript import display
display("topside")
</script>
"""
_WATCH = """
window.stall = 0;
let beat = performance.now();
setInterval(() => { stall = Math.max(stall, performance.now() - beat); beat = performance.now(); }, 10);
window.painted = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(%r)?.textContent.includes(%r)) return;
  observer.disconnect();
  // A frame waits for the stylesheet, and a task that it posts runs once it has been painted.
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }));
"""
_BEFORE_THE_FORM = ("/", "base.css", "guard.js")  # all that the browser waits for before it shows the form


@dataclass
class Screen:
    """What to open and to wait for, and what was measured there."""

    address: str
    selector: str
    text: str
    visits: tuple[str, ...] = ("cold",)
    times: dict[str, list[float]] = field(default_factory=dict)
    stalls: list[float] = field(default_factory=list)
    sent: list[tuple[str, int]] = field(default_factory=list)

    @property
    def bytes_sent(self) -> int:
        return sum(size for _, size in self.sent)

    @property
    def bytes_before_the_form(self) -> int:
        return sum(size for path, size in self.sent if path.endswith(_BEFORE_THE_FORM))


def linked_answer() -> Screen:
    return Screen("#/wordgame/solve?letters=deposit", "#answer", "topside", ("cold", "warm"))


def run() -> str:
    packages = npm_packages()
    stock_site = read_files(packages / "pyodide", "*") | read_files(packages / "@pyscript/core/dist", "*.js")
    stock_site["index.html"] = _STOCK_PAGE
    our_site = assemble(offline=True)
    stock = Screen("", "script-py", "topside", ("cold", "warm"))
    link = linked_answer()
    home = Screen("#/", "main", "Word Game")
    example = Screen("#/wordgame/solve", "#answer", "marline")
    for body in [*stock_site.values(), *our_site.values()]:
        compressed(body)  # a real host has done this beforehand
    with sync_playwright() as playwright:
        for turn in range(1, ROUNDS + 1):
            measure(playwright, stock_site, stock)
            measure(playwright, our_site, link, then_tour=turn == ROUNDS)
            measure(playwright, our_site, home)
            measure(playwright, our_site, example)

    rows = []
    for title, screen, visit in [
        ("home, cold", home, "cold"),
        ("worked example, cold", example, "cold"),
        ("answer to a link, cold", link, "cold"),
        ("answer to a link, warm", link, "warm"),
    ]:
        ours, theirs = median(screen.times[visit]), median(stock.times[visit])
        figures = [f"{milliseconds(ours)} ({ours / theirs:.2f}×)", milliseconds(theirs)]
        rows.append([title, *figures])
    total, stock_total = link.bytes_sent / 1e6, stock.bytes_sent / 1e6
    rows.append(["sent before that answer", f"{total:.2f} MB", f"{stock_total:.2f} MB"])
    form = link.bytes_before_the_form / 1e3
    rows.append(["sent before the first screen", f"{form:.0f} KB", ""])
    longest = [milliseconds(max(screen.stalls)) for screen in (link, stock)]
    rows.append(["longest stall", *longest])
    return table(["Start-up", "Letterbench", "Stock PyScript"], rows)


def measure(playwright: Playwright, site: dict[str, bytes], screen: Screen, then_tour: bool = False) -> None:
    """Make the screen's visits in a new profile."""
    with Host({"/bench/": site}) as host, TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(profile, **full_chromium())
        context.add_init_script(_WATCH % (screen.selector, screen.text))
        for visit in screen.visits:
            page = context.new_page()
            time.sleep(1)  # for the browser to finish starting
            page.goto(host.url + screen.address, wait_until="commit")
            screen.times.setdefault(visit, []).append(page.evaluate("painted"))
            if "warm" in screen.visits:
                if "offline-worker.js" in site:
                    expect(page.locator("#offline")).to_have_text(_READY, timeout=PATIENCE_MS)
                time.sleep(1)  # for it to write its caches
            screen.stalls.append(page.evaluate("stall"))
            page.close()
            if visit == "cold":  # ours starts storing itself for offline use only after its first answer
                screen.sent = list(takewhile(lambda entry: "offline-worker" not in entry[0], host.sent))
        if then_tour:
            screen.stalls.append(_tour(context, host.url))
        context.close()


def _tour(context: BrowserContext, url: str) -> float:
    app = App(context.new_page(), url).open()
    app.page.evaluate("stall = 0")
    for tool, mode in VIEWS:
        app.open(f"#/{tool}/{mode}")
    return float(app.page.evaluate("stall"))
