// A plain script, so that it runs before the modules arrive and in places where they cannot.

{
  const [path, query] = location.hash.split("?");
  const [, tool, mode] = path.split("/");
  const parts = [...document.querySelectorAll("section[data-tool], [data-part-of]")];
  const isWanted = (/** @type {Element} */ part) =>
    (part.getAttribute("data-tool") ?? part.getAttribute("data-part-of")) === tool;
  if (parts.some(isWanted)) {
    for (const part of parts) part.toggleAttribute("hidden", !isWanted(part));
    Object.assign(document.body.dataset, { tool, mode: mode || "solve" });
  }

  const example = document.querySelector("section:not([hidden]) > template");
  if (example instanceof HTMLTemplateElement && !query && (mode || "solve") === "solve") {
    document.getElementById("answer")?.append(example.content.cloneNode(true));
    document.body.classList.add("unhurried");
  }

  /** @param {string} id @param {boolean} shown */
  const show = (id, shown) => document.getElementById(id)?.toggleAttribute("hidden", !shown);

  if (location.protocol === "file:" || !document.getElementById("release")) {
    show("unbuilt", true);
    show("progress", false);
  } else {
    // main.js marks the page when it runs. If it never does, the usual fault panel must come from here.
    const fail = () => {
      if (document.documentElement.dataset.started) return;
      const message = document.querySelector("#fault p");
      message?.setAttribute("role", "alert");
      message?.replaceChildren("Part of the page has not arrived. Check the connection, then retry.");
      show("fault", true);
      show("reload", false);
      show("progress", false);
      document.getElementById("retry")?.addEventListener("click", retry);
    };
    const retry = () => {
      if (document.documentElement.dataset.started) return;
      const form = document.querySelector("section:not([hidden]) form");
      const inputs = form instanceof HTMLFormElement ? [...form.querySelectorAll("input")] : [];
      if (inputs.some((input) => input.value !== input.defaultValue)) {
        const typed = inputs.filter((input) => input.type === "text").map(({ name, value }) => [name, value]);
        history.replaceState(null, "", `#/${document.body.dataset.tool}/solve?${new URLSearchParams(typed)}`);
      }
      location.reload();
    };
    addEventListener("load", fail);
    setTimeout(fail, 30_000);
  }
}
