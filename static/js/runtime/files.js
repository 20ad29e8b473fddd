// The one way to a file of the release, by its bare name.

import { download } from "./download.js";
import { asset } from "./release.js";

/** A file's bytes, whole and checked. It rejects with a Fault that names the file. @param {string} name */
export function bytesOf(name) {
  return download(asset(name));
}

/** @param {string} name @param {string} [type] */
export async function blobOf(name, type) {
  return new Blob([await bytesOf(name)], { type });
}

/** An address from which a worker can import a script, once it is known to arrive whole. @param {string} name */
export async function scriptUrlOf(name) {
  await bytesOf(name);
  return asset(name).url;
}
