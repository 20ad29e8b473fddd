// The address is the state: #/TOOL/MODE?field=value.

export const HOME = "home";

/** @typedef {{ tool: string, mode: string, fields: Map<string, string> }} Address */

/** @param {string} hash @returns {Address} */
export function parseAddress(hash) {
  const [, path, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? ["", "", ""];
  const [tool, mode] = path.toLowerCase().split("/");
  // A link that was copied out of HTML may have kept its &amp;.
  const fields = new Map(new URLSearchParams(query.replaceAll("&amp;", "&")));
  return { tool: tool || HOME, mode: mode || "solve", fields };
}

/** @param {Address} address */
export function formatAddress({ tool, mode, fields }) {
  const query = new URLSearchParams([...fields]).toString().replaceAll("%2C", ",");
  return `#/${tool === HOME ? "" : `${tool}/${mode}`}${query ? `?${query}` : ""}`;
}
