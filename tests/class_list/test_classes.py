"""Classes kept on this device."""

from pathlib import Path

from solver import score_names
from solver.class_list.classes import CLASSES, KeptClass
from solver.class_list.current_list import fields_for
from solver.web.protocol import address
from tests.tab import Tab

KEPT_1 = Path(__file__).with_name("kept-class-1.json").read_bytes()


def test_a_class_of_version_1_opens_whole():
    saved = Tab("#/saved/solve").import_file(KEPT_1).saved
    kept = CLASSES.decode(saved[CLASSES.key("7B")])
    assert kept == KeptClass(("Zoë", "Lee, Ann", "Bo"))
    tab = Tab(address("names", "solve", fields_for(kept.names)), saved)
    assert tab.text.startswith(f"{score_names(kept.names).total} ")
    assert "Kept on this device as 7B" in tab.text
