"""How far any game has got."""

from enum import StrEnum


class Stage(StrEnum):
    NEW = "new"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"

    @property
    def is_unfinished(self) -> bool:
        return self in (Stage.PLAYING, Stage.PAUSED)
