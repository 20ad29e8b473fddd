"""Driving the Code mode as a pupil does."""

from typing import Self

from playwright.sync_api import Locator, expect

from tools.harness.driver import PATIENCE_MS, App


class Coder:
    def __init__(self, app: App) -> None:
        self.app = app
        self.editor = app.page.locator(".cm-content")

    def write(self, code: str) -> Self:
        """Replace all the code."""
        self.editor.press("ControlOrMeta+a")
        self.app.page.keyboard.insert_text(code)
        return self

    def press(self, label: str) -> Self:
        self.app.press(label)
        return self

    def has(self, code: str) -> Self:
        expect(self.editor.locator(".cm-line")).to_have_text(code.split("\n"))
        return self

    def is_told(self, text: str) -> Self:
        return self.sees(self.app.page.locator("#result:not(.outdated)"), text)

    def sees(self, part: Locator, text: str) -> Self:
        """Wait for what comes of a run, which may have to start an interpreter first."""
        expect(part).to_contain_text(text, timeout=PATIENCE_MS)
        return self
