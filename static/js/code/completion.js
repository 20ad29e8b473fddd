// Completes names: the pupil's own, and the few of Python's that a beginner meets. It never acts unasked, so Enter
// still starts a new line. Tab takes the first offer; the arrows and Enter, or a tap, take any.

import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  currentCompletions,
  ifNotIn,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { localCompletionSource } from "@codemirror/lang-python";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** @typedef {import("@codemirror/autocomplete").CompletionContext} Context */

const BUILT_IN = `
  False None True break class continue elif else except from import return while with
  abs all any bool chr dict enumerate float input int isinstance len list max min open ord print range reversed round
  set sorted str sum tuple zip`.match(/\w+/g);
const METHODS = `
  add append capitalize choice copy count endswith extend find get index insert isalpha isdigit islower isupper items
  join keys lower pop randint read readline readlines remove replace reverse shuffle sleep sort split splitlines
  startswith strip title upper values write`.match(/\w+/g);
const SHORTEST = 2; // letters typed before any offer, unless Ctrl+Space asks

/** @param {Context} context @param {string[]} given */
function offers(context, given) {
  const word = context.matchBefore(/\w*/);
  if (!word) return null;
  const isMember = context.state.sliceDoc(word.from - 1, word.from) === ".";
  if (context.matchBefore(/\b(def|class|for|as) +\w*/) || (word.text.length < SHORTEST && !context.explicit))
    return null;
  const own = isMember
    ? (context.state.doc.toString().match(/\.[a-z_]\w*/gi) ?? []).map((member) => member.slice(1))
    : [...(localCompletionSource(context)?.options ?? []).map(({ label }) => label), ...given];
  const names = new Set([...own, ...((isMember ? METHODS : BUILT_IN) ?? [])]);
  const start = word.text.toLowerCase();
  const longer = [...names].filter((name) => name !== word.text && name.toLowerCase().startsWith(start));
  return { from: word.from, options: longer.map((label) => ({ label })), filter: false };
}

/** @param {EditorView} view */
function acceptFirst(view) {
  if (!currentCompletions(view.state).length) return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** Escape goes on to the editor, where it also lets Tab leave. @param {EditorView} view */
function dismiss(view) {
  closeCompletion(view);
  return false;
}

const theme = EditorView.theme({
  ".cm-tooltip.cm-tooltip": { border: "1px solid var(--edge)", borderRadius: "4px", background: "var(--card)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)", minWidth: "9rem" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "0.25rem 0.5rem" },
  ".cm-tooltip.cm-tooltip-autocomplete ul li[aria-selected]": {
    background: "var(--accent)",
    color: "var(--on-accent)",
  },
  ".cm-tooltip-autocomplete li:first-child::after": {
    content: '"Tab" / ""',
    float: "right",
    marginLeft: "1rem",
    fontSize: "0.8em",
  },
});

/** @param {() => string[]} givenNames those that the code may use without defining them */
export function completion(givenNames) {
  const source = ifNotIn(["String", "FormatString", "Comment"], (context) => offers(context, givenNames()));
  const keys = [
    { key: "Tab", run: acceptFirst },
    { key: "Escape", run: dismiss },
  ];
  return [
    Prec.highest(keymap.of(keys)),
    autocompletion({ override: [source], selectOnOpen: false, icons: false, interactionDelay: 0 }),
    theme,
  ];
}
