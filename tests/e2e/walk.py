"""A visitor who uses whatever controls are on screen, at random, and checks that no work is lost.

It names no tool, mode or control, so a new one is walked without being added here.
"""

from tools.harness.driver import PATIENCE_MS

TEXTS = ["tea", "pose", "a", "3", "", "retin?", "Zoë, Al", "-1", "<b>"]
FILE = {"name": "7B.txt", "mimeType": "text/plain", "buffer": "Ida\nUgo\nZoë\n".encode()}
ELSEWHERE = "#/about/solve"

TRACK_WORKERS = """
globalThis.workers = [];
globalThis.Worker = class extends Worker { constructor(...args) { workers.push(super(...args)); } };
"""
# Controls are grouped by what they do, or else a board's 225 squares would hide its few buttons.
_CHOOSE = """([whichKind, whichOne]) => {
    const scope = document.querySelector("dialog[open]") ?? document;
    const usable = `:is(main, dialog, aside) :is(button, summary, select, input, textarea, a[href^="#/"],
        [contenteditable=true]):not(:disabled, [readonly], [data-print], #reload)`;
    const shown = [...scope.querySelectorAll(usable)].filter((it) => it.checkVisibility());
    const kindOf = ({ tagName, name, dataset, classList }) =>
        [tagName, name?.replace(/-.*/, ""), dataset.action, dataset.set?.split(":")[0], classList[0]].join();
    const pick = (items, fraction) => items[Math.floor(fraction * items.length)];
    const kind = pick([...Map.groupBy(shown, kindOf).values()], whichKind) ?? [];
    const it = (window.chosen = pick(kind, whichOne));
    if (!it) return ["none", ""];
    const isText = it.isContentEditable || ["text", "search", "textarea"].includes(it.type);
    if (it.type === "select-one") {
        it.value = pick([...it.options], whichOne).value;
        it.dispatchEvent(new Event("input", { bubbles: true }));
    } else if (isText) it.focus();
    else if (it.type !== "file") it.click();
    return [isText ? (it.form?.dataset.action ? "guess" : "text") : it.type, it.outerHTML.slice(0, 110)];
}"""
_SETTLED = """async () => {
    await new Promise((resolve) => setTimeout(resolve));  // for a hashchange that is on its way
    const isBusy = () => document.querySelector("#answer[aria-busy=true], [data-stop]");
    const began = performance.now();
    while (isBusy() && performance.now() - began < %d) await new Promise((wake) => setTimeout(wake, 10));
    return isBusy() ? "It never settled." : document.querySelector("#fault:not([hidden])")?.innerText;
}"""
_SAVED = """async () => {
    const done = (request) => new Promise((give) => { request.onsuccess = () => give(request.result); });
    const database = await done(indexedDB.open(`letterbench:${location.pathname}`));
    const store = database.transaction("saved").objectStore("saved");
    const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    database.close();
    const entries = keys.map((key, place) => [key, texts[place]]);
    return Object.fromEntries(entries.filter(([key]) => typeof key === "string"));
}"""
_TYPED = """() => [...document.querySelectorAll("#tool [name]:not([type=file])")]
    .map((it) => [it.name, it.type === "checkbox" ? it.checked : it.value])"""
# The answer's words. Its figures may be timings, and an editor draws only the lines in view.
_WORDS = """() => {
    const answer = document.getElementById("answer").cloneNode(true);
    for (const editor of answer.querySelectorAll("#editor")) editor.replaceWith(editor.dataset.code ?? "");
    return answer.textContent.replace(/[\\d.,]+ ?(µs|ms|s|seconds?|minutes?|hours?|×|times)(?![a-z])/g, "#");
}"""


class Walker:
    """One tab. `log` tells how it came to a fault."""

    def __init__(self, app, random, log):
        self.app, self.page, self.random, self.log = app, app.page, random, log
        self.page.add_init_script(TRACK_WORKERS)

    def open(self, address):
        self.log.append(f"open {address}")
        self.app.open(address)
        self.check()
        return self

    def check(self):
        assert self.page.evaluate(_SETTLED % PATIENCE_MS) is None
        assert self.app.problems == []

    def use_a_control(self):
        kind, html = self.page.evaluate(_CHOOSE, [self.random.random(), self.random.random()])
        text = self.random.choice(TEXTS) if kind in ("text", "guess") else None
        self.log.append(f"use {html} {text!r}")
        if kind == "file":
            self.page.evaluate_handle("chosen").as_element().set_input_files(FILE)
        elif text is not None:
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.insert_text(text) if text else self.page.keyboard.press("Delete")
            if kind == "guess":
                self.page.keyboard.press("Enter")
        self.check()

    def saved(self):
        return self.page.evaluate(_SAVED)

    def work(self):
        """All that the user would miss: what is saved, and what is typed in the form."""
        return self.saved(), self.page.evaluate(_TYPED)

    def words(self):
        return self.page.evaluate(_WORDS)

    def leave_and_go_back(self):
        self.log.append(f"leave {self.page.url.partition('#')[2][:200]} and go Back")
        self.page.evaluate("(hash) => { location.hash = hash; }", ELSEWHERE)
        self.page.locator("body[data-tool=about]").wait_for()
        self.page.go_back()
        self.page.locator("body:not([data-tool=about])").wait_for()
        self.check()

    def reload(self):
        self.log.append("reload")
        self.app.reload()
        self.check()

    def restart_the_worker(self):
        self.log.append("end the worker")
        self.page.evaluate("workers.splice(0).forEach((worker) => worker.terminate())")
        self.leave_and_go_back()
        assert self.page.evaluate("workers.length"), "No new worker was started."
