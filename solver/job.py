"""Code to be run apart from ours: in the page's sandbox, or in a child process."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Job:
    text: str  # for runner.run_job
    patience: float  # seconds to wait for each line, before ending the runner by force
    fresh: bool = False  # whether it needs an interpreter that earlier code has not touched
