"""Taking turns at one browser. Only the current person's work is under its usual keys.

Everyone else's is parked: moved to a key that starts with their name, where no view looks. So a view need not
know that there is anybody else.
"""

from collections import defaultdict
from dataclasses import dataclass

from solver.store.kind import Kind
from solver.store.store import Entries, Store, Writes, origin_of, set_aside

FIRST_PERSON = ""  # whoever used the browser before anyone gave a name
LONGEST_NAME = 60

_PARKED = "parked:"


@dataclass(frozen=True)
class Person:
    name: str


CURRENT = Kind("person", Person, title=lambda _name, person: f"Whose turn it is: {person.name}")


def current(store: Store) -> str:
    person = store.get(CURRENT)
    return person.name if person else FIRST_PERSON


def tidy_name(typed: str) -> str:
    """A name that can be part of a key.

    >>> tidy_name("  Zoë:  Ng ")
    'Zoë Ng'
    """
    return " ".join(typed.replace(":", " ").split())[:LONGEST_NAME].strip()


def known_as(store: Store, name: str) -> str:
    """The name of someone who is here already, if it differs only in case; or else the name itself."""
    known = [current(store), *parked(store)]
    return next((each for each in known if each.casefold() == name.casefold()), name)


def is_parked(key: str) -> bool:
    return key.startswith(_PARKED) and key.count(":") >= 2


def parked_key(name: str, key: str) -> str:
    return f"{_PARKED}{name}:{key}"


def is_personal(store: Store, key: str) -> bool:
    kind = store.kind_of(origin_of(key))
    return kind is not None and kind.is_personal


def current_work(store: Store) -> Entries:
    """The entries that belong to the current person, and not to the browser."""
    return {key: text for key, text in store.lasting().items() if is_personal(store, key)}


def parked(store: Store) -> dict[str, dict[str, str]]:
    """Each other person's work by their name, with the keys that it will have when they come back."""
    work: dict[str, dict[str, str]] = defaultdict(dict)
    for key in sorted(filter(is_parked, store.entries)):
        _, name, usual_key = key.split(":", 2)
        work[name][usual_key] = store.entries[key]
    return dict(work)


def switched(store: Store, name: str, *, leaving: str | None = None) -> Writes:
    """Park the current person's work, under their own name or else `leaving`, and bring out `name`'s."""
    if name == current(store):
        return {}
    owner, others = leaving or current(store), parked(store)
    writes: Writes = {}
    for key, text in current_work(store).items():
        writes |= {key: None, parked_key(owner, key): text}
        if key in others.get(owner, {}):  # only if the record of whose turn it is was damaged
            for aside, kept in set_aside(key, others[owner][key]).items():
                writes[parked_key(owner, aside)] = kept
    for key, text in others.get(name, {}).items():
        writes |= {key: text, parked_key(name, key): None}
    return writes | store.put(CURRENT, "", Person(name))
