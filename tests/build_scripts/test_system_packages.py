import io
import platform
import shutil
import sys

import pytest

from build_scripts import system_packages
from build_scripts.project import BuildError

MISSING = {"libxcb-icccm.so.4": "libxcb-icccm4", "a font": "fonts-dejavu-core"}


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def ran(monkeypatch):
    """The commands that an ordinary user's Debian would have been given."""
    commands = []
    monkeypatch.setattr(system_packages, "run", lambda *words: commands.append(words))
    monkeypatch.setattr(system_packages, "is_debian_like", lambda: True)
    monkeypatch.setattr(system_packages, "is_root", lambda: False)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    return commands


def test_a_library_that_does_not_load_and_a_lack_of_fonts_are_found(monkeypatch, tmp_path):
    monkeypatch.setattr(platform, "system", lambda: "Linux")
    monkeypatch.setattr(system_packages, "QT_LIBRARIES", {"libabsent.so.9": "libabsent9"})
    monkeypatch.setattr(system_packages, "FONT_FOLDERS", [tmp_path])
    assert list(system_packages.missing_for_qt()) == ["libabsent.so.9", "a font"]
    (tmp_path / "Sans.ttf").touch()
    assert system_packages.missing_for_qt() == {"libabsent.so.9": "libabsent9"}


def test_root_installs_without_asking(ran, monkeypatch):
    monkeypatch.setattr(system_packages, "is_root", lambda: True)
    system_packages.install(MISSING)
    assert ran[-1][-2:] == ("fonts-dejavu-core", "libxcb-icccm4")
    assert "sudo" not in ran[-1]


def test_a_user_who_agrees_installs_through_sudo(ran, monkeypatch):
    monkeypatch.setattr(sys, "stdin", Terminal("y\n"))
    system_packages.install(MISSING)
    assert ran[-1][0] == "sudo"


@pytest.mark.parametrize("answer", [Terminal("n\n"), Terminal("\n"), io.StringIO("y\n")], ids=["no", "enter", "pipe"])
def test_without_consent_nothing_is_installed_and_the_command_is_given(ran, monkeypatch, answer):
    monkeypatch.setattr(sys, "stdin", answer)
    with pytest.raises(BuildError, match="apt-get install fonts-dejavu-core libxcb-icccm4"):
        system_packages.install(MISSING)
    assert not ran


def test_other_distributions_are_told_what_is_missing(ran, monkeypatch):
    monkeypatch.setattr(system_packages, "is_debian_like", lambda: False)
    with pytest.raises(BuildError, match=r"libxcb-icccm\.so\.4, a font"):
        system_packages.install(MISSING)
    assert not ran
