"""Start-up: our first Word Game answer, beside a stock self-hosted PyScript page that only prints one line.

Both come from the same local host, with gzip and ten minutes of caching as on GitHub Pages. A cold visit has
a new Chromium profile; a warm one is a new tab in that profile, once the first has settled and closed. The
clock runs from the start of navigation until the text is in the page. Medians of five, taking turns.

Stalls are the longest gap in a 10 ms heartbeat on the page's thread, during those visits and then while every
tool is opened. (The Long Tasks API misses most of a WebAssembly freeze.) Elapsed times need a quiet machine.
"""

import time
from itertools import takewhile
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, expect, sync_playwright

from solver.app.tools import VIEWS
from solver.site.assemble import assemble
from solver.site.vendor import npm_packages, read_files
from tools.benchmarks._shared import milliseconds, table
from tools.harness.driver import PATIENCE_MS, App, chromium_options
from tools.harness.host import Host

ROUNDS = 5
_STOCK_PAGE = b"""<!doctype html><title>Stock</title><link rel="icon" href="data:,">
<script type="module" src="core.js"></script>
<script type="py" config='{"interpreter": "./pyodide.mjs"}'>
from pyscript import display
display("marline")
</script>
"""
_WATCH = """
window.stall = 0;
let beat = performance.now();
setInterval(() => { stall = Math.max(stall, performance.now() - beat); beat = performance.now(); }, 10);
window.answered = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector("#answer, script-py")?.textContent.includes("marline")) return;
  observer.disconnect();
  resolve(performance.now());
}).observe(document, { childList: true, subtree: true }));
"""
_BEFORE_THE_FORM = ("/", ".css", "guard.js")  # all that the browser waits for before it shows the form


def run() -> str:
    packages = npm_packages()
    stock = read_files(packages / "pyodide", "*") | read_files(packages / "@pyscript/core/dist", "*.js")
    sites = {"ours": assemble(offline=True), "stock": stock | {"index.html": _STOCK_PAGE}}
    times: dict[tuple[str, str], list[float]] = {}
    stalls: dict[str, list[float]] = {name: [] for name in sites}
    sent: dict[str, list[tuple[str, int]]] = {}
    with sync_playwright() as playwright:
        for turn in range(ROUNDS + 1):  # the first round only fills the host's own gzip cache
            for name, files in sites.items():
                with Host({"/bench/": files}) as host, TemporaryDirectory() as profile:
                    context = playwright.chromium.launch_persistent_context(profile, **chromium_options())
                    context.add_init_script(_WATCH)
                    for visit in ("cold", "warm"):
                        elapsed, stall = _visit(context, host.url, is_ours=name == "ours")
                        if turn:
                            times.setdefault((name, visit), []).append(elapsed)
                            stalls[name].append(stall)
                    if name == "ours" and turn == ROUNDS:
                        stalls[name].append(_tour(context, host.url))
                    context.close()
                # Ours starts storing itself for offline use only after its first answer.
                sent[name] = list(takewhile(lambda entry: "offline-worker" not in entry[0], host.sent))

    rows = []
    for visit, target in (("cold", 0.8), ("warm", 0.6)):
        ours, theirs = median(times["ours", visit]), median(times["stock", visit])
        figures = [f"{milliseconds(ours)} ({ours / theirs:.2f}×)", milliseconds(theirs)]
        rows.append([f"first answer, {visit}", *figures, _verdict(f"{target}×", ours <= target * theirs)])
    total, stock_total = (sum(size for _, size in sent[name]) / 1e6 for name in sites)
    rows.append(
        ["sent before that", f"{total:.2f} MB", f"{stock_total:.2f} MB", _verdict("7.5 MB", total <= 7.5)]
    )
    form = sum(size for path, size in sent["ours"] if path.endswith(_BEFORE_THE_FORM)) / 1e3
    rows.append(["sent before the form", f"{form:.0f} KB", "", _verdict("100 KB", form <= 100)])
    longest = [milliseconds(max(stalls[name])) for name in sites]
    rows.append(["longest stall", *longest, _verdict("100 ms", max(stalls["ours"]) <= 100)])
    return table(["Start-up", "Letterbench", "Stock PyScript", "Target"], rows)


def _visit(context: BrowserContext, url: str, *, is_ours: bool) -> tuple[float, float]:
    """The milliseconds to the answer, and the longest stall."""
    page = context.new_page()
    time.sleep(1)  # for the browser to finish starting
    page.goto(url, wait_until="commit")
    elapsed = page.evaluate("answered")
    if is_ours:
        expect(page.locator("#offline")).to_have_text("Ready to work offline.", timeout=PATIENCE_MS)
    time.sleep(1)  # for it to write its caches
    stall = page.evaluate("stall")
    page.close()
    return elapsed, stall


def _tour(context: BrowserContext, url: str) -> float:
    app = App(context.new_page(), url).open()
    app.page.evaluate("stall = 0")
    for tool, mode in VIEWS:
        app.open(f"#/{tool}/{mode}")
    return float(app.page.evaluate("stall"))


def _verdict(limit: str, is_met: bool) -> str:
    return f"at most {limit}: {'met' if is_met else 'missed'}"
