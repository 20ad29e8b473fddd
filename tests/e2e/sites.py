"""Variations on the built site."""


def changed(site, name, change):
    """The site with one file changed, and its new size in the page, which checks it."""
    path = next(path for path in site if path.endswith(f"/{name}"))
    new = change(site[path])
    sizes = (f'"{name}":{len(body)}'.encode() for body in (site[path], new))
    return site | {path: new, "index.html": site["index.html"].replace(*sizes)}
