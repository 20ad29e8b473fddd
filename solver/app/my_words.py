"""The My words page: load a list, add and ban single words, and undo each."""

from dataclasses import replace

from solver.app.my_words_reading import SWITCHES, read_again, read_list, reading_view
from solver.errors import InputError
from solver.letters import read_letters
from solver.lists.files import check_size
from solver.prose import counted
from solver.store import Writes
from solver.web.markup import Child, Element, el
from solver.web.own_words import OWN_LIST, WORD_EDITS, OwnList, OwnWords, WordEdits, own_words_of
from solver.web.protocol import Reply, Request
from solver.web.widgets import action_button, disclosure

MAX_SINGLE_WORDS = 2_000
_LONGEST_WORD = 50
_LONGEST_NAME = 60


def solve(request: Request) -> Reply:
    own, error = own_words_of(request), None
    try:
        save, done, focus = _act(request, own)
    except InputError as refusal:
        if request.action:  # the page stays as it is, with whatever was typed
            return Reply(error=refusal)
        save, done, focus, error = {}, "", "", refusal
    is_loss = bool(request.action and OWN_LIST.key() in save and (own.own_list or own.unreadable))
    return Reply(
        _page(request, own_words_of(request.after(save))),
        error=error,
        fields={switch: None for switch in SWITCHES if switch in request.fields},
        save=save,
        toast="" if is_loss else done,
        undo=done if is_loss else "",
        focus=focus,
    )


def _act(request: Request, own: OwnWords) -> tuple[Writes, str, str]:
    """What to store, what to tell the user, and where the focus goes."""
    store, changes = request.store, own.changes
    if request.action == "reset":
        return {OWN_LIST.key(): None, WORD_EDITS.key(): None}, "Removed.", "#own-file"
    if own.unreadable:
        return {}, "", ""
    match request.action:
        case "load":
            own_list = _read_list(request)
            save = store.put(OWN_LIST, "", own_list)
            save |= store.put(WORD_EDITS, "", replace(changes, list_set_aside=False))
            replaced = f", in place of {own.own_list.name}" if own.own_list else ""
            return save, f"{counted(own_list.count, 'word')} read{replaced}.", "#own-toggle"
        case "" if own.own_list and (own_list := read_again(request, own.own_list)) is not own.own_list:
            return store.put(OWN_LIST, "", own_list), f"{counted(own_list.count, 'word')} read.", ""
        case "toggle":
            changes = replace(changes, list_set_aside=not changes.list_set_aside)
            done = "The built-in lists are in use." if changes.list_set_aside else "Your list is in use."
            return store.put(WORD_EDITS, "", changes), done, "#own-toggle"
        case "remove":
            return {OWN_LIST.key(): None}, "Removed. The built-in lists are in use.", "#own-file"
        case "add" | "ban" as verb:
            words = _read_single_words(request.inputs.get(verb, ""), verb)
            done = f"{counted(len(words), 'word')} {'added' if verb == 'add' else 'banned'}."
            return store.put(WORD_EDITS, "", _with(changes, words, verb)), done, f"[name={verb}]"
        case "undo":
            word = request.inputs.get("value", "")
            box = "add" if word in changes.added else "ban"
            return store.put(WORD_EDITS, "", _without(changes, {word})), "Undone.", f"#own-{box}"
    return {}, "", ""


def _read_list(request: Request) -> OwnList:
    upload = request.uploads.get("list")
    try:
        if upload:
            check_size(upload.size)
            return read_list(request, upload.name[:_LONGEST_NAME], upload.read(), {})
        return read_list(request, "the pasted list", request.inputs.get("pasted", ""), {})
    except InputError as error:
        raise InputError(str(error), "list" if upload else "pasted") from None


def _read_single_words(typed: str, field: str) -> set[str]:
    """The words typed into a box, with spaces, commas or semicolons between them."""
    words = set()
    for entry in typed.replace(",", " ").replace(";", " ").split():
        try:
            words.add(read_letters(entry, field, limit=_LONGEST_WORD))
        except InputError:
            shown = entry[:_LONGEST_WORD]
            raise InputError(
                f"“{shown}” is not a word of up to {_LONGEST_WORD} letters from A to Z.", field
            ) from None
    if not (words := words - {""}):
        raise InputError(f"Type a word to {field}.", field)
    return words


def _with(changes: WordEdits, words: set[str], verb: str) -> WordEdits:
    """A word is added or banned, never both: whichever was asked for last."""
    changes = _without(changes, words)
    if len(changes.added) + len(changes.banned) + len(words) > MAX_SINGLE_WORDS:
        raise InputError(
            f"The limit is {MAX_SINGLE_WORDS:,} added and banned words. Load a list instead.", verb
        )
    if verb == "add":
        return replace(changes, added=tuple(sorted(words.union(changes.added))))
    return replace(changes, banned=tuple(sorted(words.union(changes.banned))))


def _without(changes: WordEdits, words: set[str]) -> WordEdits:
    return replace(
        changes,
        added=tuple(word for word in changes.added if word not in words),
        banned=tuple(word for word in changes.banned if word not in words),
    )


def _page(request: Request, own: OwnWords) -> Element:
    if own.unreadable:
        problem = "The words kept in this browser are damaged, or were saved by a newer Letterbench."
        return el(
            "div", el("p.banner.problem", problem), action_button("Remove them and start again", "reset")
        )
    return el(
        "div.own-words",
        el("h2", "Your own list"),
        _list_status(request, own),
        _list_forms(),
        _single_words("add", "Words to add", "They count at every level.", own.changes.added),
        _single_words(
            "ban", "Words to ban", "They never count. Ban each form that you mean.", own.changes.banned
        ),
    )


def _list_status(request: Request, own: OwnWords) -> Child:
    if own.own_list is None:
        return el("p", "The built-in lists are in use.")
    state = ": in use, in place of the built-in lists." if own.list_in_force else ": kept, but not in use."
    return el(
        "div.banner",
        el("p", el("strong", own.own_list.name), state),
        reading_view(request, own.own_list),
        el(
            "div.row",
            action_button(
                "Use the built-in lists" if own.list_in_force else "Use this list", "toggle", id="own-toggle"
            ),
            action_button("Remove this list", "remove"),
        ),
    )


def _list_forms() -> Child:
    chooser = el("input", type="file", name="list", id="own-file", data_action="load")
    pasted = el("label.wide", "Words", el("textarea", name="pasted", rows=5, spellcheck="false"))
    return [
        el("div.row", el("label.button.file", "Choose a file", chooser), el("span.note", "or drop one here")),
        el(
            "p.note",
            "Words in lines or columns, with or without scores or definitions; a Hunspell .dic; a workbook. "
            "What we know about forms, slang and offensive words still applies.",
        ),
        disclosure(
            "paste",
            "Or paste a list",
            el("form", el("div.fields", pasted, el("button", "Use these words")), data_action="load"),
        ),
    ]


def _single_words(verb: str, title: str, hint: str, words: tuple[str, ...]) -> Child:
    box = el(
        "input", name=verb, aria_label=title, spellcheck="false", autocorrect="off", autocapitalize="none"
    )
    submit = el("button", verb.capitalize(), id=f"own-{verb}")
    undo = [
        el(
            "li",
            action_button([word, el("span", "×")], "undo", value=word, aria_label=f"Undo: {verb} {word}"),
        )
        for word in words
    ]
    return [
        el("h2", title),
        el("p.note", hint),
        el("form", el("div.fields", el("label.wide", box), submit), data_action=verb, autocomplete="off"),
        bool(undo) and el("ul.chips", undo),
    ]
