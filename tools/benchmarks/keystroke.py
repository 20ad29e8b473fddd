"""From a keystroke to the painted answer, in the real page's Finder and Word Game, in Chromium.

For each of 40 different racks, eight letters are put in the field and answered, and then the ninth is typed.
The clock runs from the key event's own time stamp until just after the frame that follows the new answer.
This is elapsed time, so it needs a quiet machine.
"""

from statistics import median, quantiles

from playwright.sync_api import expect

from tools.benchmarks._browser import browser_page, site
from tools.benchmarks._shared import milliseconds, racks, table
from tools.harness.driver import PATIENCE_MS

RACKS = 40
TARGET_MS = 50

# A message posted from an animation frame arrives once that frame has been painted.
_WATCH = """() => {
  window.painted = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      const afterPaint = () => requestAnimationFrame(() => port2.postMessage(0));
      document.addEventListener("answer", afterPaint, { once: true });
    }, { once: true });
  });
}"""


def run() -> str:
    rows = [_row("find", "Finder"), _row("wordgame", "Word Game")]
    return table(["Keystroke to painted result", "Median", "90th percentile", "Target"], rows)


def _row(tool: str, title: str) -> list[str]:
    times = []
    with browser_page(site(), f"#/{tool}/solve?letters=manliness") as page:
        field, answer = page.locator("main [name=letters]"), page.locator("#answer")
        expect(answer).to_have_attribute("aria-busy", "false", timeout=PATIENCE_MS)
        for rack in racks(RACKS, 9):
            field.fill(rack[:-1])
            expect(answer).to_have_attribute("aria-busy", "false")
            page.wait_for_timeout(100)  # a fast typist's gap between keys
            page.evaluate(_WATCH)
            page.keyboard.press(rack[-1])
            times.append(page.evaluate("window.painted"))
    verdict = f"median under {TARGET_MS} ms: {'met' if median(times) < TARGET_MS else 'missed'}"
    figures = [milliseconds(median(times)), milliseconds(quantiles(times, n=10)[-1])]
    return [f"{title}, 9 letters", *figures, verdict]
