"""The built site as one HTML file. It runs the same scripts, which find their files inside the page."""

import gzip
import hashlib
import re
from base64 import a85encode, b64encode
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

from solver.errors import InputError
from solver.fetched import Files
from solver.site.scripts import bundled_scripts
from solver.site.vendor import npm_packages

NAME = "letterbench.html"
MARK = "<html data-single-file "  # the scripts look for it
_HASH_COMMENT = b"<!-- sha256 "
_ALREADY_AS_ONE = "python_stdlib.zip"  # which the page itself inflates
_MEDIA_TYPES = {".png": "image/png", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
# What only a hosted site can use: links to its other files, and the offer of this one.
_HOSTED_ONLY = re.compile(
    r'<link rel="(?:manifest|preload|modulepreload|apple-touch-icon)"[^>]*>|'
    r"<(\w+)\b[^>]*data-hosted.*?</\1>",
    re.DOTALL,
)


def single_file(site: Files) -> bytes:
    """Everything in `site`, as one page that needs no other file."""
    page = _HOSTED_ONLY.sub("", site["index.html"].decode()).replace("<html ", MARK, 1)
    app = next(path for path in site if path.endswith("/js/main.js")).removesuffix("js/main.js")

    def data_url(path: str) -> str:
        media_type = _MEDIA_TYPES[PurePosixPath(path).suffix]
        return f"data:{media_type};base64,{b64encode(site[app + path]).decode()}"

    styles = re.sub(
        r"url\(\.\./([^)]+)\)", lambda url: f"url({data_url(url[1])})", site[f"{app}css/base.css"].decode()
    )
    guard = _for_inline(site[f"{app}js/guard.js"])
    main = _for_inline(bundled_scripts(npm_packages()).in_one_piece)
    # Only these three may run inline. From a disk, data: is the one kind of address that a worker can load.
    policy = (
        f"default-src 'none'; script-src {_hash(guard)} {_hash(main)} data: 'wasm-unsafe-eval'; "
        f"style-src {_hash(styles)}; worker-src blob: data:; connect-src blob: data:; img-src data:; "
        "font-src data:; base-uri 'none'; form-action 'none'"
    )
    page = re.sub(f'"{app}(icons/[^"]+)"', lambda url: f'"{data_url(url[1])}"', page)
    page = _replace(page, r'(?<=Content-Security-Policy" content=")[^"]+', policy)
    page = _replace(page, r'<link rel="stylesheet"[^>]*>', f"<style>{styles}</style>")
    page = _replace(page, r'<script src="[^"]*/guard\.js"></script>', f"<script>{guard}</script>")
    # The files come after all that is shown, so that a slow disk does not hold up the first paint.
    ending = f'<script type="module">{main}</script>\n{_embedded(site, app)}'
    page = _replace(page, r'<script type="module" src="[^"]*/main\.js"></script>', ending)
    return with_hash(page.encode())


def with_hash(page: bytes) -> bytes:
    """The page, ending in a comment by which a later build can tell whether it has been edited."""
    return page + _HASH_COMMENT + f"{hashlib.sha256(page).hexdigest()} -->\n".encode()


def is_unedited(page: bytes) -> bool:
    return with_hash(page.rpartition(_HASH_COMMENT)[0]) == page


def _embedded(site: Files, app: str) -> str:
    paths = [path for path in site if path.startswith("static/") and not path.startswith(app)]
    with ThreadPoolExecutor() as pool:
        return "\n".join(pool.map(lambda path: _element(path, site[path]), ["notices.html", *paths]))


@lru_cache(maxsize=512)
def _element(path: str, data: bytes) -> str:
    """A file as an inert script element, gzipped and in Ascii85, which is 1 MB less than base 64."""
    name = PurePosixPath(path).name
    if name.endswith(".zip") and name != _ALREADY_AS_ONE:
        data = _uncompressed(data)
    packed = gzip.compress(data, mtime=0)
    # Ascii85's "z" is short for four zeros. Here it stands for "<", which could end the element.
    text = a85encode(packed, pad=True).decode().replace("z", "!!!!!").replace("<", "z")
    return f'<script type="application/gzip" id="file:{name}" data-size="{len(packed)}">{text}</script>'


def _uncompressed(archive: bytes) -> bytes:
    """A copy of a zip for gzip to compress as a whole, which makes it smaller than file by file."""
    copy = BytesIO()
    with ZipFile(BytesIO(archive)) as source, ZipFile(copy, "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), source.read(name))
    return copy.getvalue()


def _for_inline(script: bytes) -> str:
    """Inside a script element, "<!--" changes how HTML finds the end. esbuild sees to "</script"."""
    return script.decode().replace("<!--", r"\x3C!--")


def _hash(text: str) -> str:
    as_parsed = text.replace("\r\n", "\n")  # a checkout on Windows may have either
    return f"'sha256-{b64encode(hashlib.sha256(as_parsed.encode()).digest()).decode()}'"


def _replace(page: str, pattern: str, replacement: str) -> str:
    found = re.search(pattern, page)
    if not found:
        raise InputError(f"index.html has nothing like {pattern}, which the single file replaces.")
    return page[: found.start()] + replacement + page[found.end() :]
