"""Which Chromium tools/check.py installs."""

import os
import platform

import pytest

from tools import check


@pytest.mark.parametrize(
    ("system", "uses_apt"),
    [({"ID": "debian"}, True), ({"ID": "ubuntu", "ID_LIKE": "debian"}, False), ({"ID": "fedora"}, False)],
)
def test_only_debian_gets_its_chromium_from_apt(monkeypatch, system, uses_apt):
    commands = []
    monkeypatch.setattr(check, "find_chromium", lambda: None)
    monkeypatch.setattr(check.subprocess, "run", lambda command, **_: commands.append(command))
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: system)
    monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
    check.install_chromium()
    assert commands[-1][-1] == "chromium"
    assert (commands[-1][0] == "apt-get") == uses_apt
