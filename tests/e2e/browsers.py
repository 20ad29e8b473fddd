"""Firefox and WebKit, and a tour that runs the same in them as in Chromium."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.webkitgtk.options import Options

from tests.code.marking.classwork import FROM_0
from tools.harness.driver import PATIENCE_MS

MINI_BROWSER = ["lib/*/webkit*gtk-*/MiniBrowser", "lib*/webkit*gtk-*/MiniBrowser"]
# The same script in each browser, since Playwright's Firefox and Selenium's WebKit differ in all else.
VISIT = """async ([address, field, typed]) => {
    const answer = document.getElementById("answer");
    const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
    const settled = async () => { do await pause(); while (answer.getAttribute("aria-busy") === "true"); };
    await settled();
    location.hash = address;
    await settled();
    if (field === "editor" || field === "console") {
        const editor = () => document.getElementById("editor").shadowRoot?.querySelector(".cm-content");
        while (!editor()) await pause();
        editor().dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
        const [code, ...lines] = field === "console" ? typed : [typed];
        const clipboardData = { getData: () => code };
        editor().dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
        const ran = async () => { do await settled(); while (document.getElementById("stop")); };
        document.getElementById(field === "console" ? "run" : "check").click();
        await ran();
        for (const line of lines) {
            Object.assign(document.getElementById("console-line"), { value: line }).form.requestSubmit();
            await ran();
        }
    } else if (field === "file") {
        const transfer = new DataTransfer();
        transfer.items.add(new File([typed], "7B.txt"));
        const input = Object.assign(document.querySelector("main [name=file]"), { files: transfer.files });
        input.dispatchEvent(new Event("change", { bubbles: true }));
        await settled();
    } else if (field) {
        const control = document.querySelector(`main [name=${field}]`);
        control.value = typed;
        control.dispatchEvent(new Event("input", { bubbles: true }));
        if (control.form.dataset.action) control.form.requestSubmit();
        await settled();
    }
    return [document.querySelector("[role=alert]")?.textContent ?? "", answer.textContent];
}"""

CODE_STOP = ("#/names/code?task=program", "editor", FROM_0, "places start at 0")
_ASKS = "word = input(“Word? ”)\nprint(word[::-1], word in open('words.txt').read().split())"
CONSOLE_STOP = ("#/scratch/code", "console", [_ASKS, "stressed"], "Word? stressed\ndesserts True")


def tour(visit, stops):
    """Each stop is an address, a field to type into, what to type, and what the answer must then say."""
    for address, field, typed, expected in stops:
        alert, text = visit([address, field, typed])
        assert alert == "", address
        assert expected in text, address


def require(browser, *programs):
    """The path of the first program, if all are installed."""
    paths = [shutil.which(program) for program in programs]
    if not all(paths):
        stop = pytest.fail if os.environ.get("LETTERBENCH_ALL_BROWSERS") else pytest.skip
        stop(f"{browser} was not tested: it needs {' and '.join(programs)}")
    return paths[0]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_for_port(port):
    for _ in range(300):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)


@contextmanager
def firefox_tab(playwright, address):
    """Gives a function that runs an async script, with one argument, in a tab at this address."""
    path = require("Firefox", "firefox-esr" if shutil.which("firefox-esr") else "firefox")
    quick_start = {"javascript.options.wasm_optimizingjit": False}
    firefox = playwright.firefox.launch(
        channel="moz-firefox", executable_path=path, firefox_user_prefs=quick_start
    )
    try:
        page = firefox.new_page()
        page.goto(address)
        late = f"new Promise((_, reject) => setTimeout(reject, {PATIENCE_MS}, new Error('Timed out')))"
        yield lambda script, argument: page.evaluate(
            f"(it) => Promise.race([({script})(it), {late}])", argument
        )
    finally:
        firefox.close()


@contextmanager
def _webkit_driver(path):
    port = free_port()
    command = ["xvfb-run", "-a", path, f"--port={port}", "--host=127.0.0.1"]
    # A GPU in software and the optimising compiler would treble the test's time.
    env = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "0"}
    with subprocess.Popen(command, env=env, start_new_session=True, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for_port(port)
            yield f"http://127.0.0.1:{port}"
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def webkit_tab(address):
    """As `firefox_tab`."""
    path = require("WebKit", "WebKitWebDriver", "xvfb-run")
    options = Options()
    options.binary_location = str(next(chain(*map(Path("/usr").glob, MINI_BROWSER))))
    options.add_argument("--automation")
    with (
        _webkit_driver(path) as url,
        webdriver.Remote(url, options=options, client_config=ClientConfig(url)) as webkit,
    ):
        webkit.set_script_timeout(PATIENCE_MS / 1000)
        webkit.get(address)
        yield lambda script, argument: webkit.execute_async_script(
            f"({script})(arguments[0]).then(arguments[1])", argument
        )
