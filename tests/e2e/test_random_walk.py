"""A seeded walk over every screen finds no error and no lost work.

Starting Python takes seconds, so only a few screens get each mishap that needs it. LETTERBENCH_WALK=SEED
takes another walk, in which every screen gets one.
"""

import os
from datetime import UTC, datetime
from itertools import cycle
from random import Random

import pytest

from tests.e2e.screens import SCREENS
from tests.e2e.walk import Walker

SEED = os.environ.get("LETTERBENCH_WALK")
CONTROLS_PER_SCREEN = 8
MISHAPS = len(SCREENS) if SEED else 6


@pytest.fixture
def log():
    lines = []
    yield lines
    print(*lines[-25:], sep="\n")  # pytest shows it after a failure


def test_a_random_walk_over_every_screen(new_app, log):
    random = Random(SEED or "letterbench")
    app = new_app()
    app.page.context.clock.set_fixed_time(datetime(2027, 1, 15, 12, tzinfo=UTC))  # the same daily puzzles
    walker = Walker(app, random, log).open("#/")

    def use_a_second_tab():
        log.append("open a second tab")
        saved = walker.saved()
        other = Walker(new_app(beside=app), random, log).open("#" + app.page.url.partition("#")[2])
        assert saved.items() <= other.saved().items()
        for _ in range(CONTROLS_PER_SCREEN // 2):
            other.use_a_control()
        saved = other.saved()
        other.page.close()
        walker.leave_and_go_back()
        assert saved.items() <= walker.saved().items()

    def survive(mishap):
        work, words = walker.work(), walker.words()
        mishap()
        assert walker.work() == work
        assert walker.words() == words

    mishaps = cycle(
        [lambda: survive(walker.reload), lambda: survive(walker.restart_the_worker), use_a_second_tab]
    )
    unlucky = random.sample(SCREENS, MISHAPS)
    for tool, mode in random.sample(SCREENS, len(SCREENS)):
        walker.open(f"#/{tool}/{mode}")
        for _ in range(CONTROLS_PER_SCREEN):
            walker.use_a_control()
            if app.page.evaluate("document.body.dataset.tool") != tool:  # a link led away
                app.page.go_back()
                walker.check()
        work = walker.work()
        walker.leave_and_go_back()
        assert walker.work() == work
        if (tool, mode) in unlucky:
            next(mishaps)()
    assert walker.saved(), "The walk made nothing, so it could lose nothing."
