"""The service worker: working offline, new releases, and two copies on one origin."""

import json
import re

from playwright.sync_api import expect

from tests.e2e.browsers import CODE_STOP, CONSOLE_STOP, VISIT, tour
from tests.lists.list_forms import workbook
from tools.harness.driver import PATIENCE_MS
from tools.harness.host import Host

GAME = "#/wordgame/play?letters=deposit&time=none"


def wait_until_stored(app):
    expect(app.page.locator("#offline")).to_have_text("Ready to work offline.", timeout=PATIENCE_MS)


def guess(app, word):
    app.field("guess").fill(word)
    app.field("guess").press("Enter")
    expect(app.settled().answer).to_contain_text(re.compile(word, re.IGNORECASE))


def next_release(site):
    """The site as it would be after a change to its stylesheet."""
    old_id = json.loads(re.search(rb'id="release">(.*?)</script>', site["index.html"])[1])["id"].encode()
    old_app = re.search(rb"app-[0-9a-f]{10}", site["index.html"])[0]
    renamed = {}
    for name, body in site.items():
        body = body.replace(old_id, b"n" * 10).replace(old_app, b"app-" + b"f" * 10)
        renamed[name.replace(old_app.decode(), "app-" + "f" * 10)] = body
    return renamed


def stylesheet(app):
    return app.page.locator("link[rel=stylesheet]").get_attribute("href")


def test_after_one_visit_everything_works_with_the_network_off(site, new_app):
    with Host({"/some-repo/": site}) as host:
        host.cache_control = "no-store"
        app = new_app(url=host.url, service_workers="allow").open("#/scrambled/solve")
        wait_until_stored(app)
        assert len([path for path, _ in host.sent if path.endswith(".wasm")]) == 1
        manifest = app.page.evaluate("fetch('manifest.webmanifest').then((reply) => reply.json())")
        assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"] if icon["src"] in site}
    app.page.context.set_offline(True)
    app = new_app(beside=app, url=host.url)
    served = []
    app.page.on(
        "response", lambda reply: reply.from_service_worker and served.append(reply.url.rpartition(".")[2])
    )
    app.open("#/wordgame/solve?letters=manlier&level=full")
    assert {"zip", "wasm"} & set(served) == {"zip"}  # or Chromium would drop Pyodide's machine code
    expect(app.answer).to_contain_text("almner")
    app.answer.locator("[data-word=mineral]").click()
    expect(app.dialog).to_contain_text("found in rock")
    expect(app.open("#/names/solve?census=1").answer).to_contain_text(re.compile("871,?198,?282"))
    expect(app.upload("file", "7B.xlsx", workbook([["Ida"], ["Ugo"]])).answer).to_contain_text("2 names")
    expect(app.open("#/scrambled/explain").answer.locator("[aria-current=step]")).to_be_visible()
    stops = [
        ("#/anagram/solve", "phrase", "dormitory", "dirty room"),
        ("#/crossword/solve", "means", "frozen dessert", "containing cream"),
        ("#/board/solve", "rack", "quiz", "Play it for"),
    ]
    tour(lambda stop: app.page.evaluate(VISIT, stop), [*stops, CODE_STOP, CONSOLE_STOP])
    wait_until_stored(app)
    app.page.get_by_role("link", name="Download for offline use").click()
    expect(app.page.locator("#offline")).to_contain_text("needs a connection")
    # The browser looks for an update, and the page for that download, and for machine code that was not kept.
    expected = re.compile("fetching the script|ERR_CACHE_MISS|ERR_INTERNET_DISCONNECTED")
    app.problems[:] = [problem for problem in app.problems if not expected.search(problem)]


def stored_files(app):
    return app.page.evaluate(
        """async () => {
            const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
            const lists = await Promise.all(stores.map((store) => store.keys()));
            return lists.flat().length;
        }"""
    )


def hang_up(handler, _body):
    handler.close_connection = True


def test_a_cut_is_retried_and_caches_that_another_project_wiped_are_refilled(site, new_app):
    with Host({"/some-repo/": site}) as host:
        host.cache_control = "no-store"
        host.faults = {"words-full.txt": hang_up}
        app = new_app(url=host.url, service_workers="allow").open("#/scrambled/solve")
        status = app.page.locator("#offline")
        expect(status).to_contain_text("connection failed", timeout=PATIENCE_MS)
        host.faults = {}
        wait_until_stored(app)
        whole = stored_files(app)
        assert whole > 100

        app.page.evaluate("caches.keys().then((names) => Promise.all(names.map((it) => caches.delete(it))))")
        host.faults = {"words-full.txt": lambda handler, _: handler.send_error(404)}
        app.reload()
        expect(status).to_contain_text("Not ready to work offline", timeout=PATIENCE_MS)
        host.faults = {}
        wait_until_stored(app)
        assert stored_files(app) == whole
    # The page looks for machine code that this host does not let the browser keep.
    app.problems[:] = [problem for problem in app.problems if "ERR_CACHE_MISS" not in problem]
    app.page.context.set_offline(True)
    expect(app.open("#/wordgame/solve?letters=manlier&level=full").answer).to_contain_text("almner")


def test_a_new_release_is_taken_whole_and_interrupts_nothing(site, new_app):
    newer = next_release(site)
    with Host({"/some-repo/": site}) as host:
        playing = new_app(url=host.url, service_workers="allow").open(GAME)
        wait_until_stored(playing)
        guess(playing, "pose")
        playing.page.evaluate("globalThis.neverReloaded = true")
        old = stylesheet(playing)

        def look_for_update():
            return playing.page.evaluate(
                """async () => {
                    const { installing } = await (await navigator.serviceWorker.ready).update();
                    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
                    return installing.state;
                }"""
            )

        # A deployment that is only half there is not taken.
        host.sites["/some-repo/"] = {
            name: body for name, body in newer.items() if not name.endswith("main.js")
        }
        assert look_for_update() == "redundant"
        host.sites["/some-repo/"] = newer
        host.sent.clear()
        assert look_for_update() == "installed"
        expect(playing.page.get_by_text("A new version is ready")).to_be_visible()
        assert not [path for path, _ in host.sent if re.search("/(runtime|stdlib|data|definitions)-", path)]

        fresh = new_app(beside=playing, url=host.url)
        fresh.page.goto(host.url + GAME)
        expect(fresh.page.locator("link[rel=stylesheet]")).not_to_have_attribute("href", old)
        expect(fresh.settled().answer).to_contain_text("pose")

        guess(playing, "tide")
        playing.press("Set-up").press("Link")  # loads a script of the old release, which the host has dropped
        expect(playing.dialog.locator(".qr svg").first).to_be_visible()
        assert playing.page.evaluate("globalThis.neverReloaded")


def test_two_copies_on_one_origin_keep_apart(site, new_app):
    with Host({"/a/": site, "/a/b/": next_release(site)}) as host:
        outer = new_app(url=f"{host.origin}/a/", service_workers="allow").open(GAME)
        wait_until_stored(outer)
        guess(outer, "pose")
        inner = new_app(beside=outer, url=f"{host.origin}/a/b/").open(GAME)
        wait_until_stored(inner)
        assert stylesheet(inner) != stylesheet(outer)
        expect(inner.answer).not_to_contain_text("pose")
        inner.page.close()
        wait_until_stored(outer.reload())  # alone now, so it tidies its caches
        expect(outer.answer).to_contain_text("pose")
        names = outer.page.evaluate("caches.keys()")
        assert sorted(name.split(":")[1] for name in names) == ["/a/", "/a/", "/a/b/", "/a/b/"]
