// Slides, documents and web pages turn code into text that looks the same, but that Python cannot read.

import { insertBracket } from "@codemirror/autocomplete";
import { Prec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;
const TOKEN = new RegExp(
  [
    // Comments and sound strings may hold any character.
    /(?<sound>#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')/,
    /(?<triple>[“”„]{3}[\s\S]*?[“”„]{3})/,
    /[“”„"].*?[“”"]/,
    /[‘’‚'](?:\p{L}’\p{L}|.)*?[‘’']/u, // an apostrophe does not end it
    /[“”„‘’–—−]/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);

/** @param {string} text */
const straight = (text) => text.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'").replace(/[–—−]/g, "-");

/**
 * `text` with straight quotes and plain minus signs, wherever it would be code in place of the selection.
 * @param {string} text
 * @param {import("@codemirror/state").EditorState} state
 */
function withPlainPunctuation(text, state) {
  const { from, to } = state.selection.main;
  const code = state.sliceDoc(0, from) + text + state.sliceDoc(to);
  const mended = code.replace(TOKEN, (token, sound, triple) => {
    if (sound) return token;
    const ends = triple ? 3 : 1;
    if (token.length === 1) return straight(token);
    return straight(token.slice(0, ends)) + token.slice(ends, -ends) + straight(token.slice(-ends));
  });
  return mended.slice(from, from + text.length);
}

/** What was changed, in words. @param {string} pasted @param {string} spaced @param {string} mended */
function changesMade(pasted, spaced, mended) {
  const changed = spaced.split("").filter((character, place) => character !== mended[place]);
  return [
    changed.some((character) => straight(character) !== "-") && "curly quotes",
    changed.some((character) => straight(character) === "-") && "long dashes",
    pasted.match(ODD_SPACES) && "non-breaking spaces",
    pasted.match(INVISIBLE) && "invisible characters",
  ].filter((change) => typeof change === "string");
}

/** A phone's keyboard may curl the quotes that are typed. @type {Parameters<typeof EditorView.inputHandler.of>[0]} */
function typeStraightQuote(view, from, _to, text) {
  const quote = straight(text);
  if (text.length !== 1 || quote === text) return false;
  const isClosing = view.state.sliceDoc(from, from + 1) === quote;
  if (!isClosing && withPlainPunctuation(text, view.state) === text) return false;
  view.dispatch(insertBracket(view.state, quote) ?? view.state.update(view.state.replaceSelection(quote)));
  return true;
}

/** @param {string} indent what a tab becomes @param {(message: string) => void} tell */
export function mending(indent, tell) {
  return [
    Prec.high(EditorView.inputHandler.of(typeStraightQuote)),
    EditorView.clipboardInputFilter.of((pasted, state) => {
      const spaced = pasted.replace(ODD_SPACES, " ").replace(INVISIBLE, "");
      const mended = withPlainPunctuation(spaced, state);
      const changes = changesMade(pasted, spaced, mended);
      if (changes.length) tell(`Mended ${new Intl.ListFormat("en-GB").format(changes)}, which Python cannot read.`);
      // Python also refuses a mix of tabs and spaces.
      return mended.replace(/^[ \t]+/gm, (start) => start.replaceAll("\t", indent));
    }),
  ];
}
