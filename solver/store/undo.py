"""The one undo. Each step is a saved value that lasts as long as its tab, so it outlives a reload."""

from collections.abc import Mapping
from dataclasses import dataclass

from solver.store import people
from solver.store.kind import TAB, Kind
from solver.store.store import Store, Writes, checksum

STEPS_KEPT = 100
_CHARACTERS_KEPT = 1_000_000  # in all steps but the latest; a tab's storage takes about five times that


@dataclass(frozen=True)
class Step:
    """What one reply changed. None stands for nothing."""

    screen: str  # only this screen can take it back
    written: dict[str, str]  # the checksum of each entry as the reply left it
    saved_before: dict[str, str | None]
    fields_before: dict[str, str | None]
    person: str = people.FIRST_PERSON  # and only this person


STEPS = Kind(f"{TAB}undo:", Step)


def recorded(
    store: Store, screen: str, writes: Mapping[str, str | None], fields_before: dict[str, str | None]
) -> Writes:
    """What else to store, so that these writes can be taken back."""
    written = {key: checksum(text or "") for key, text in writes.items()}
    saved_before = {key: store.entries.get(key) for key in writes}
    step = Step(screen, written, saved_before, fields_before, people.current(store))
    keys = _keys_latest_first(store)
    number = int(STEPS.name(keys[0])) + 1 if keys else 0
    return _forgotten(store, keys) | store.put(STEPS, f"{number:09}", step)


def latest(store: Store, screen: str) -> tuple[str, Step] | None:
    """A screen's last step and its key, unless taking it back would lose later work, as from another tab."""
    for key in _keys_latest_first(store):
        step = store.get(STEPS, STEPS.name(key))
        if step and step.screen == screen and step.person == people.current(store):
            now = {written: checksum(store.entries.get(written, "")) for written in step.written}
            return (key, step) if now == step.written else None
    return None


def earlier_text(store: Store, key: str) -> str | None:
    """What an entry held before the last step that changed it, on whichever screen."""
    steps = (store.get(STEPS, STEPS.name(each)) for each in _keys_latest_first(store))
    return next((step.saved_before[key] for step in steps if step and key in step.saved_before), None)


def _keys_latest_first(store: Store) -> list[str]:
    return sorted((key for key in store.entries if key.startswith(STEPS.prefix)), reverse=True)


def _forgotten(store: Store, keys: list[str]) -> Writes:
    """Delete the oldest steps, to make room for one more."""
    characters = 0
    for count, key in enumerate(keys):
        characters += len(store.entries[key])
        if count + 1 >= STEPS_KEPT or characters > _CHARACTERS_KEPT:
            return dict.fromkeys(keys[count:])
    return {}
