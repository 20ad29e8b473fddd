"""Classes that the user asked to keep on this device: their names only, never a file's other columns."""

from dataclasses import dataclass

from solver.letters import fold
from solver.prose import counted
from solver.store import Kind, Store


@dataclass(frozen=True)
class KeptClass:
    names: tuple[str, ...]

    def __post_init__(self) -> None:
        if not self.names:
            raise ValueError("A class has at least one name.")


CLASSES = Kind(
    "class:",
    KeptClass,
    title=lambda name, kept: f"The class {name}, of {counted(len(kept.names), 'name')}",
    heading="Classes",
)


def kept_classes(store: Store) -> dict[str, KeptClass]:
    """Every class that can be read, by its name, from A to Z."""
    classes = store.all(CLASSES)
    return {name: classes[name] for name in sorted(classes, key=fold)}
