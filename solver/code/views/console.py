"""A run as a terminal shows it, with a place to type. static/js/code/console.js plays its pauses."""

import re
from dataclasses import replace

from solver.code.judge.transcript import Span, Transcript, read_transcript
from solver.code.views.attempts import Attempt
from solver.web.markup import Child, Element, el
from solver.web.widgets import action_button

_MOST_SHOWN = 20_000  # characters
_MOST_SPANS = 3000
_READS_TO_THE_END = re.compile(r"stdin|EOFError|open\(0|fileinput")
_STATES = {
    "running": "Running…",
    "waiting": "Waiting for you to type",
    "finished": "Finished",
    "stopped": "Stopped",
}


def transcript_of(attempt: Attempt) -> Transcript:
    whole = read_transcript(attempt.outcome.printed if attempt.outcome else "")
    if attempt.state != "stopped":
        return whole
    return whole.at(whole.duration if attempt.stopped_at is None else attempt.stopped_at)


def console(attempt: Attempt, transcript: Transcript, *afterwards: Child) -> Element:
    """`afterwards` is shown below the output, once all of that has been played."""
    end = transcript.duration
    is_open = attempt.state == "waiting" or (attempt.state == "running" and attempt.outcome is not None)
    top = el(
        "div.console-top",
        el("h3", "Console"),
        bool(end) and el("p", _STATES["running"], data_erased_at=end),
        el("p", "Stopped" if attempt.verdict else _STATES[attempt.state], data_shown_at=end or None),
        attempt.state == "waiting"
        and bool(_READS_TO_THE_END.search(attempt.source))
        and action_button("End input", "end-input", "quiet"),
        _stop_button(attempt, end),
    )
    output: Child = terminal(transcript, is_open and _line(transcript))
    if attempt.state == "finished" and not transcript.spans:
        has_result = attempt.verdict or (attempt.outcome and attempt.outcome.returned is not None)
        output = not has_result and terminal(transcript, el("span.nothing", "Nothing was printed."))
    return el(
        "div.console",
        top,
        output,
        el("div.console-after", afterwards, data_shown_at=end or None),
        id="console",
    )


def terminal(transcript: Transcript, last: Child = None) -> Element:
    spans, is_cut = _last_spans(transcript)
    text = el("span", is_cut and el("span.nothing", "Earlier output is not shown.\n"), map(_span, spans))
    return el("div.code-screen", text, last, tabindex=0, role="group", aria_label="Output")


def _last_spans(transcript: Transcript) -> tuple[list[Span], bool]:
    kept, room = [], _MOST_SHOWN
    for span in reversed(transcript.spans[-_MOST_SPANS:]):
        kept.append(replace(span, text=span.text[-room:]))
        room -= len(span.text)
        if room <= 0:
            break
    return kept[::-1], room < 0 or len(kept) < len(transcript.spans)


def _span(span: Span) -> Child:
    if span == Span(span.text):
        return span.text
    name = ".".join(["span", *span.styles])
    return el(name, span.text, data_shown_at=span.shown_at or None, data_erased_at=span.erased_at)


def _line(transcript: Transcript) -> Element:
    """It stays while the program thinks, so that a phone keeps its keyboard up and no key is lost."""
    prompt = transcript.text.rstrip().rpartition("\n")[2][-200:]
    field = el(
        "input",
        name="line",
        id="console-line",
        aria_label=f"{prompt} Type, then press Enter.".strip(),
        enterkeyhint="send",
        spellcheck="false",
        autocorrect="off",
        autocapitalize="none",
        data_paste="type",
    )
    return el("form", field, data_action="type", autocomplete="off", id="console-form")


def _stop_button(attempt: Attempt, end: int) -> Child:
    if attempt.state == "running":
        return el("button.quiet", "Stop", type="button", id="stop", data_stop=True)
    if attempt.state == "waiting":
        label = "Step through so far" if attempt.is_traced else "Stop"
        return action_button(label, "stopped", "quiet", id="stop-playing")
    return bool(end) and action_button("Stop", "stopped", "quiet", id="stop-playing", data_erased_at=end)
