// CodeMirror, set up for a beginner's Python. This module is a chunk of its own, fetched when Code first opens.
// It lives in a shadow root, since the page's policy allows its styles only there. Colours come from code.css.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, isolateHistory } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { completion } from "./completion.js";
import { mending } from "./mending.js";

const INDENT = "    ";
const DEEPEST_HANG = 12; // columns
const fromSaved = Annotation.define();
/** @type {import("@codemirror/state").StateEffectType<number>} */
const markLine = StateEffect.define();

/** The line of an error, until the code next changes. */
const errorLine = StateField.define({
  create: () => 0,
  update: (line, change) => change.effects.find((each) => each.is(markLine))?.value ?? (change.docChanged ? 0 : line),
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => {
      const line = state.field(field);
      const mark = Decoration.line({ class: "cm-error-line" });
      return Decoration.set(line ? mark.range(state.doc.line(line).from) : []);
    }),
});

/** A line that wraps goes on further in than it began, so that the code's indentation can still be read. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, index) => doc.line(index + 1));
  return Decoration.set(
    lines.map(({ text, from }) => {
      const columns = Math.min(text.length - text.trimStart().length, DEEPEST_HANG) + 2;
      const style = `padding-left: calc(${columns}ch + 8px); text-indent: -${columns}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
});

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--keyword)", fontWeight: "700" },
  { tag: [tags.string, tags.number], color: "var(--literal)" },
  { tag: tags.comment, color: "var(--soft)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), color: "var(--accent)", fontWeight: "700" },
]);

const theme = EditorView.theme({
  "&": { flex: "1 1 auto", minHeight: "0" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": {
    flex: "1 1 auto",
    overflow: "auto",
    fontFamily: "var(--mono)",
    fontVariantLigatures: "none",
    lineHeight: "1.45",
  },
  ".cm-content.cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters.cm-gutters": { border: "0", background: "var(--card)", color: "var(--soft)" },
  ".cm-activeLineGutter.cm-activeLineGutter": { background: "none" },
  "&.cm-focused .cm-activeLineGutter": { color: "var(--ink)", fontWeight: "700" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "3ch" },
  ".cm-error-line": { background: "var(--bad-wash)", boxShadow: "inset 4px 0 var(--bad)" },
  "&.cm-focused .cm-matchingBracket": { background: "var(--accent-wash)", outline: "1px solid var(--edge)" },
});

const events = EditorView.domEventHandlers({
  // The page opens a dropped file, as its Open button does.
  drop: (event) => Boolean(event.dataTransfer?.files.length),
  // Typing over several lines makes Chromium write a style attribute, which the page's policy refuses.
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** @param {EditorView} view */
function indentOrInsert(view) {
  const { from, empty } = view.state.selection.main;
  const before = view.state.sliceDoc(view.state.doc.lineAt(from).from, from);
  if (!empty || before.trim()) return indentMore(view);
  view.dispatch(view.state.replaceSelection(INDENT.slice(before.length % INDENT.length)), { userEvent: "input" });
  return true;
}

/**
 * @typedef {object} Listeners
 * @property {(code: string, before: string) => void} onChange
 * @property {(length: number) => boolean} allows whether the code may grow to this length
 * @property {() => string[]} givenNames the names that the code may use without defining them
 * @property {(message: string) => void} tell
 */

export class Editor {
  /** The caret and undo history for each key, for as long as the page is open. @type {Map<string, EditorState>} */
  #states = new Map();
  #key = "";
  /** @type {EditorView | undefined} */
  #view;
  #extensions;

  /** @param {Listeners} listeners */
  constructor({ onChange, allows, givenNames, tell }) {
    this.#extensions = [
      lineNumbers(),
      highlightActiveLineGutter(),
      history(),
      pythonLanguage,
      indentUnit.of(INDENT),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(colours),
      EditorView.lineWrapping,
      hangingIndent,
      errorLine,
      theme,
      events,
      mending(INDENT, tell),
      closeBrackets(),
      completion(givenNames),
      keymap.of([
        ...closeBracketsKeymap,
        { key: "Tab", run: indentOrInsert, shift: indentLess },
        ...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"),
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({
        "aria-label": "Your code. To leave, press Escape and then Tab.",
        tabindex: "0",
      }),
      EditorState.transactionFilter.of((change) => {
        const isTypedLonger = !change.annotation(fromSaved) && change.newDoc.length > change.startState.doc.length;
        return isTypedLonger && !allows(change.newDoc.length) ? [] : change;
      }),
      EditorView.updateListener.of(({ transactions, state, startState }) => {
        const isTyped = transactions.some((each) => each.docChanged && !each.annotation(fromSaved));
        if (isTyped) onChange(state.doc.toString(), startState.doc.toString());
      }),
    ];
  }

  /**
   * Show a task's code in `host`. If that changes the text, the editor's own undo brings the old text back.
   * @param {HTMLElement} host
   * @param {string} key
   * @param {string} code
   * @param {number} line an error's line, or 0
   */
  show(host, key, code, line) {
    const root = host.shadowRoot ?? host.attachShadow({ mode: "open", delegatesFocus: true });
    this.#view ??= new EditorView({ root });
    const view = this.#view;
    const isNewPlace = !root.contains(view.dom) || key !== this.#key;
    if (!root.contains(view.dom)) {
      root.append(view.dom);
      view.setRoot(root);
    }
    if (key !== this.#key) {
      this.#states.set(this.#key, view.state);
      view.setState(this.#states.get(key) ?? EditorState.create({ doc: code, extensions: this.#extensions }));
      this.#key = key;
    }
    if (!view.state.doc.eq(view.state.toText(code))) {
      const annotations = [fromSaved.of(true), isolateHistory.of("full")];
      view.dispatch({
        changes: difference(view.state.doc.toString(), view.state.toText(code).toString()),
        annotations,
      });
    }
    if (isNewPlace) revealCaret(view);
    markError(view, Math.min(line, view.state.doc.lines));
  }
}

/** Go back to where the pupil was in their code, without scrolling the page. @param {EditorView} view */
function revealCaret(view) {
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.selection.main.head).top - view.scrollDOM.clientHeight / 2,
    write: (top) => view.scrollDOM.scrollTo(0, top),
  });
}

/** @param {EditorView} view @param {number} line */
function markError(view, line) {
  if (line === view.state.field(errorLine)) return;
  const reveal = line ? [EditorView.scrollIntoView(view.state.doc.line(line).from, { yMargin: 60 })] : [];
  view.dispatch({ effects: [markLine.of(line), ...reveal] });
}

/** The one change that turns `before` into `after`, so that the caret keeps its place in what stays. */
function difference(/** @type {string} */ before, /** @type {string} */ after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (end < shorter && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  while (start + end < shorter && before[start] === after[start]) start += 1;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
