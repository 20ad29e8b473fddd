// The one way to a file of the release, by its bare name. It comes from the site or, in the single file, from
// inside the page.

import { byId } from "../page/dom.js";
import { Fault } from "../page/status.js";
import { compiledEarly, compiledFromCache, download, fractionOf, isStoredOffline } from "./download.js";
import { browserFault } from "./preflight.js";
import { asset, isSingleFile } from "./release.js";
import { addressOf } from "./shims.js";

const unfit = browserFault();
/** @type {Map<string, Promise<Uint8Array<ArrayBuffer>>>} */
const unpacked = new Map();

/** A file's bytes, whole and checked. It rejects with a Fault that names the file. @param {string} name */
export async function bytesOf(name) {
  if (unfit) throw new Fault(unfit);
  if (!isSingleFile) return download(asset(name));
  const bytes = unpacked.get(name) ?? unpack(name);
  unpacked.set(name, bytes);
  return bytes;
}

/** @param {string} name @param {string} [type] */
export async function blobOf(name, type) {
  return new Blob([await bytesOf(name)], { type });
}

/** An address from which a worker can import a script, once it is known to arrive whole. @param {string} name */
export async function scriptUrlOf(name) {
  if (isStoredOffline) return asset(name).url;
  const script = await bytesOf(name);
  return isSingleFile ? addressOf(script, "text/javascript") : asset(name).url;
}

/** A module that has arrived whole: compiled if the page has managed that, or else its bytes. @param {string} name */
export async function webAssemblyOf(name) {
  const cached = !unfit && !isSingleFile && (await compiledFromCache(asset(name)));
  if (cached) return cached;
  const bytes = await bytesOf(name);
  return (await compiledEarly.get(asset(name).url)) ?? bytes;
}

/**
 * The one file inside a zip, which has a header of 30 bytes and the file's name before the compressed data.
 * @param {string} name
 */
export async function unzippedBytesOf(name) {
  const zip = await bytesOf(name);
  const header = new DataView(zip.buffer);
  const start = 30 + header.getUint16(26, true);
  const { body } = new Response(zip.subarray(start, start + header.getUint32(18, true)));
  return new Response(body?.pipeThrough(new DecompressionStream("deflate-raw"))).arrayBuffer();
}

/** How much of these files is here, from 0 to 1. @param {string[]} names */
export function fractionHere(names) {
  return isSingleFile ? 1 : fractionOf(names.map(asset));
}

/** The reverse of solver/site/single_file.py. gzip's checksum shows up any damage. @param {string} name */
async function unpack(name) {
  try {
    const { textContent, dataset } = byId(`file:${name}`);
    const packed = fromAscii85(textContent.replaceAll("z", "<")).slice(0, Number(dataset.size));
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(stream).arrayBuffer());
  } catch {
    throw new Fault(`This copy of Letterbench is cut short or damaged: ${name} cannot be read. Get a new copy.`);
  }
}

/** Each five characters, from "!" up, are the digits in base 85 of four bytes. @param {string} text */
function fromAscii85(text) {
  const bytes = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let group = 0; group < text.length / 5; group += 1) {
    let value = 0;
    for (let place = 5 * group; place < 5 * group + 5; place += 1) value = value * 85 + text.charCodeAt(place) - 33;
    bytes.setUint32(4 * group, value);
  }
  return bytes.buffer;
}
