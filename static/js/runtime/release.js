// What `build` wrote into index.html about this release's files.

/** @typedef {{ name: string, url: string, size: number }} Asset */

/**
 * @type {{
 *   id: string, offline: boolean, address: string, starter: string[], needs: Record<string, string[]>,
 *   pyscript: { interpreter: string, files: Record<string, string> },
 *   groups: Record<string, { folder: string, sizes: Record<string, number> }>,
 * }}
 */
export const release = JSON.parse(document.getElementById("release")?.textContent ?? "");

/** The site's folder. Copies under other paths of the origin use it to keep their data apart. */
export const home = new URL("./", location.href);

/** Whether this page is the single file, which holds all the others. */
export const isSingleFile = document.documentElement.hasAttribute("data-single-file");

/** Where a link to this Letterbench leads. One to a file on a disk is of use to nobody else. */
export const siteAddress = isSingleFile ? release.address || location.href.split(/[?#]/)[0] : home.href;

/** @param {string[]} groups @returns {Asset[]} */
function assetsIn(...groups) {
  return groups.flatMap((group) => {
    const { folder, sizes } = release.groups[group];
    return Object.entries(sizes).map(([name, size]) => ({ name, size, url: new URL(folder + name, home).href }));
  });
}

const assets = new Map(assetsIn(...Object.keys(release.groups)).map((file) => [file.name, file]));

/** @param {string} name */
export function asset(name) {
  const found = assets.get(name);
  if (!found) throw new Error(`This release has no file called ${name}.`);
  return found;
}
