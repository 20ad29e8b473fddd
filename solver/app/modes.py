"""How each mode treats the address. The build writes these into the page, whose scripts name no mode."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mode:
    # No puzzle or worked example is carried into such a mode. Its link leads to where it was left.
    stands_apart: bool = False
    own_fields: tuple[str, ...] = ()  # they mean nothing in the other modes, whose links leave them out
    # A switch that shuts the visitor in. While it is on, it is a class of <body>, by which the style
    # sheets hide the ways out; and no link of the page leads back in.
    lock: str = ""


MODES = {
    "solve": Mode(),
    "explain": Mode(),
    # A puzzle whose answer has just been seen is no game.
    "play": Mode(
        stands_apart=True,
        own_fields=("panel", "month", "daily", "time", "resume"),
        lock="pupil",
    ),
    "code": Mode(stands_apart=True, lock="pupil"),
}
