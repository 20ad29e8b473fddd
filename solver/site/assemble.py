"""The whole site, as bytes by path.

Everything under static/ goes into folders named by their contents. A page therefore only ever loads the files
of its own release, and a returning visitor downloads only the folders that changed.
"""

import json
import re
from pathlib import Path

from solver.fetched import PAGE, Files, digest, digest_files, read_files
from solver.lexicon.facts import STARTER_FILES
from solver.site.data import definitions, package_data
from solver.site.forms import PREVIEW, page_html, without_prose
from solver.site.notices import notices_page
from solver.site.python_parts import python_files, sandbox_files
from solver.site.scripts import Scripts, bundled_scripts
from solver.site.vendor import npm_packages
from solver.site.wheels import pyscript_config, wheel_files
from solver.web.markup import el, render

_FOR_THE_SOURCE_ONLY = re.compile(r'<p id="unbuilt".*?</p>', re.DOTALL)
_FONT = (
    "@fontsource-variable/atkinson-hyperlegible-next/files/atkinson-hyperlegible-next-{}-wght-normal.woff2"
)


def assemble(*, offline: bool, address: str = "", repository: str = "") -> dict[str, bytes]:
    """Every file of the site. Without `offline`, the page keeps no copy of itself, so it is never stale.

    `address` and `repository` are the URLs of the published site and of its source, where they are known.
    """
    packages = npm_packages()
    python, scripts, config = python_files(packages / "pyodide"), bundled_scripts(packages), pyscript_config()
    page, prose = without_prose(_FOR_THE_SOURCE_ONLY.sub("", page_html(repository, address)))
    groups = {
        "app": _app(packages, scripts),
        "runtime": _runtime(packages / "pyodide"),
        **{Path(name).stem: {name: script} for name, script in scripts.workers.items()},
        **{Path(name).stem: {name: data} for name, data in sandbox_files(packages / "pyodide").items()},
        "stdlib": {"python_stdlib.zip": python.standard_library},
        "solver": {"solver.zip": python.solver, "worker.py": (PAGE / "static/worker.py").read_bytes()},
        "parts": python.parts,
        "styles": {"later.css": scripts.later_styles},
        "prose": prose,
        "data": package_data(),
        "definitions": definitions(packages),
    }
    folders = {group: f"static/{group}-{digest_files(files)}/" for group, files in groups.items()}
    site = {folders[group] + name: data for group, files in groups.items() for name, data in files.items()}
    site["manifest.webmanifest"] = _moved("static/manifest.webmanifest", folders["app"]).encode()
    site[PREVIEW] = (PAGE / "static" / PREVIEW).read_bytes()
    site["notices.html"] = notices_page(packages, wheel_files(), folders["app"] + "css/base.css")

    page = page.replace('"static/', f'"{folders["app"]}')
    offline_worker = (PAGE / "static/offline-worker.js").read_text(encoding="utf-8")
    release_id = digest(
        [digest_files(site).encode(), page.encode(), offline_worker.encode(), json.dumps(config).encode()]
    )
    release = {
        "id": release_id,
        "offline": offline,
        "address": address,
        "starter": STARTER_FILES,
        "needs": python.needs,
        "pyscript": {"interpreter": config["interpreter"], "files": config["files"]},
        "groups": {
            group: {"folder": folders[group], "sizes": {name: len(data) for name, data in files.items()}}
            for group, files in groups.items()
            if group != "app"
        },
    }
    head = [el("script", json.dumps(release, separators=(",", ":")), type="application/json", id="release")]
    # The first screen waits for guard.js, which comes last in the page.
    head += [el("link", rel="preload", href=f"{folders['app']}js/guard.js", **{"as": "script"})]
    head += [el("link", rel="modulepreload", href=f"{folders['app']}js/{name}") for name in scripts.at_start]
    plugins = json.dumps({"plugins": config["plugins"]})
    configs = [render(el(tag, plugins, hidden=True)) for tag in ("py-config", "mpy-config")]
    page = page.replace("<!-- pyscript -->", "\n".join(configs))
    site["index.html"] = page.replace("<!-- release -->", "\n".join(map(render, head))).encode()
    stored = {"id": release_id, "sizes": {path: len(data) for path, data in site.items() if offline}}
    site["offline-worker.js"] = offline_worker.replace('{ id: "", sizes: {} }', json.dumps(stored)).encode()
    site[".nojekyll"] = b""
    return site


def _moved(source: str, folder: str) -> str:
    return (PAGE / source).read_text(encoding="utf-8").replace('"static/', f'"{folder}')


def _app(packages: Path, scripts: Scripts) -> Files:
    files = read_files(PAGE / "static", "icons/*")
    files |= {f"js/{name}": script for name, script in scripts.page.items()}
    for subset in ("latin", "latin-ext"):
        files[f"vendor/{subset}.woff2"] = (packages / _FONT.format(subset)).read_bytes()
    files["css/base.css"] = scripts.first_styles
    return files


def _runtime(pyodide: Path) -> Files:
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    return {
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }
