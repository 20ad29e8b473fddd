"""Driving the page as a user does."""

from typing import Any, Self

from playwright.sync_api import Browser, ConsoleMessage, Locator, Page, Playwright, Request, expect

from tools.check import find_chromium

# Pyodide's start-up on a busy two-core machine.
PATIENCE_MS = 90_000
PHONE: dict[str, Any] = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
LAPTOP: dict[str, Any] = {"viewport": {"width": 1366, "height": 768}}

expect.set_options(timeout=20_000)


def chromium_options(*flags: str) -> dict[str, Any]:
    return {"executable_path": find_chromium(), "args": ["--disable-quic", *flags]}


def launch_chromium(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(**chromium_options(*flags))


class App:
    """One tab of Letterbench. `problems` collects console errors and requests that leave the origin."""

    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.url = url
        self.answer = page.locator("#answer")
        self.alert = page.get_by_role("alert")
        self.dialog = page.get_by_role("dialog")
        self.problems: list[str] = []
        origin = "/".join(url.split("/")[:3])
        self._local = (f"{origin}/", f"blob:{origin}/", "data:")
        page.on("console", self._note_error)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("request", self._note_request)

    def _note_error(self, line: ConsoleMessage) -> None:
        if line.type == "error":
            self.problems.append(line.text)

    def _note_request(self, sent: Request) -> None:
        if not sent.url.startswith(self._local):
            self.problems.append(sent.url)

    def open(self, address: str = "") -> Self:
        """Go to an address such as "#/scrambled/solve", and wait for its answer."""
        if self.page.url.startswith(self.url):
            self.page.evaluate(
                """(hash) => new Promise((resolve) => {
                    addEventListener("hashchange", resolve, { once: true });
                    history.replaceState(null, "", "#leaving");
                    location.hash = hash;
                })""",
                address,
            )
        else:
            self.page.goto(self.url + address)
        return self.settled()

    def reload(self) -> Self:
        self.page.reload()
        return self.settled()

    def settled(self) -> Self:
        # Not `expect`, which at every try works out the whole answer's accessibility tree for its report.
        self.page.locator("#answer[aria-busy=false]").wait_for(state="attached", timeout=PATIENCE_MS)
        return self

    def field(self, name: str) -> Locator:
        return self.page.locator(f'main [name="{name}"]')

    def fill(self, fields: dict[str, str | bool] | None = None, /, **more: str | bool) -> Self:
        """Type into fields, or choose in them, unfolding options as needed; then wait for the answer."""
        for name, value in {**(fields or {}), **more}.items():
            control = self.field(name)
            tag = control.evaluate("(it) => (it.closest('details')?.setAttribute('open', ''), it.tagName)")
            if isinstance(value, bool):
                control.set_checked(value)
            elif tag == "SELECT":
                control.select_option(value)
            else:
                control.fill(value)
        return self.settled()

    def press(self, label: str) -> Self:
        """Click the button with exactly this name, and wait for the answer."""
        self.page.get_by_role("button", name=label, exact=True).first.click()
        return self.settled()

    def go(self, label: str) -> Self:
        """Follow the header's link to a tool or mode, unfolding its menu if need be."""
        link = self.page.locator(".masthead nav a").get_by_text(label, exact=True).first
        link.evaluate("(it) => it.checkVisibility() || it.closest('[popover]').showPopover()")
        link.click()
        expect(link).to_have_attribute("aria-current", "page")
        return self.settled()

    def upload(self, field: str, name: str, data: bytes) -> Self:
        self.field(field).set_input_files(
            {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        )
        return self.settled()

    def clipboard(self) -> str:
        return str(self.page.evaluate("navigator.clipboard.readText()"))
