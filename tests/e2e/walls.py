"""What a script could reach if it broke out of Python in the sandbox: nothing. It runs in any browser."""

from tools.harness.host import Host

_PROBE = """
const settled = (source) => new Promise((resolve) => { source.onopen = source.onerror = resolve; });
const nested = (code, type) => new Promise((resolve) => {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(code)}`, { type });
  worker.onmessage = worker.onerror = resolve;
});
const requests = [
  (url) => fetch(url, { mode: "no-cors" }),
  (url) => import(url),
  (url) => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
  (url) => settled(new WebSocket(url.replace("http", "ws"))),
  (url) => settled(new EventSource(url)),
  (url) => new FontFace("any", `url(${url})`).load(),
  (url) => caches.open("any").then((cache) => cache.add(url)),
];
const requestsByWorkers = [
  (url) => settled(new Worker(url)),
  (url) => nested(`importScripts("${url}"); postMessage(0)`, "classic"),
  (url) => nested(`import "${url}"; postMessage(0)`, "module"),
  (url) => nested(`fetch("${url}", { mode: "no-cors" }).finally(() => postMessage(0))`, "module"),
];
const stores = [
  async () => (await indexedDB.databases()).map(({ name }) => name),
  () => caches.keys(),
  async () => (await navigator.locks.query()).held.map(({ name }) => name),
  async () => [(await navigator.storage.getDirectory()).kind],
];
// A browser may leave a refused request waiting for ever.
const attempt = (work) => Promise.race([
  (async () => work())().catch(() => []),
  new Promise((resolve) => setTimeout(resolve, 1500, [])),
]);
onmessage = async ({ data: urls }) => {
  const found = await Promise.all(stores.map(attempt));
  await attempt(() => new BroadcastChannel("secret").postMessage("from the sandbox"));
  for (const url of urls) for (const request of requests) await attempt(() => request(url));
  postMessage([self.origin, ...found.flat()]);
  for (const url of urls) for (const request of requestsByWorkers) await attempt(() => request(url));
  postMessage("done");
};
"""
_TRY_WALLS = """async ([probe, urls, maker]) => {
    await globalThis.caches?.open("secret").catch(() => {});
    const heard = [];
    const channel = new BroadcastChannel("secret");
    channel.onmessage = ({ data }) => heard.push(data);
    const { Worker } = maker === "window" ? window : document.getElementById(maker).contentWindow;
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(probe)}`, { type: "module" });
    worker.postMessage(urls);
    const { data } = await new Promise((resolve) => { worker.onmessage = resolve; });
    // Firefox now and then locks up a worker that starts others, so the rest may never end.
    await new Promise((resolve) => { worker.onmessage = resolve; setTimeout(resolve, 8000); });
    worker.terminate();
    channel.close();
    return [...data, ...heard];
}"""


def listen(host):
    """An address on the host, and the list of requests for it."""
    heard = []
    host.faults["/leak"] = lambda handler, _: (heard.append(handler.path), handler.send_error(404))
    return f"{host.origin}/leak", heard


def check_walls(run, *own_hosts, maker="sandbox"):
    """`run` runs a script in a tab that has judged some code."""
    with Host({"/": {}}) as other:
        urls, logs = zip(*map(listen, [other, *own_hosts]), strict=True)
        assert run(_TRY_WALLS, [_PROBE, list(urls), maker]) == ["null"]
        assert not any(logs), logs
