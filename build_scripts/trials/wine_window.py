"""Uses the installed Windows program in a visible window, by real keys on a German keyboard."""

import json
from pathlib import Path
from typing import Any

from build_scripts.project import BUILD, SUFFIX, TITLE, say
from build_scripts.trials import expect
from build_scripts.trials.screen import Screen, comes_true
from build_scripts.trials.wine_system import Prefix, windows_path

SCREENSHOTS = BUILD / "trial-wine"
_SCENE_TITLE = ("200", "42")  # where a click does nothing


class Sitting:
    """What the window has done is read from its saved campaign, by the other executable."""

    def __init__(self, prefix: Prefix, installed: Path, screen: Screen) -> None:
        self._prefix, self._installed, self._screen = prefix, installed, screen
        self._window = ""

    def play(self) -> None:
        say("Playing in a visible window")
        screen = self._screen
        screen.run("setxkbmap", "de")
        self._prefix.show_on(screen.display)
        app = self._prefix.start(self._installed / f"{TITLE}.exe")
        expect(comes_true(lambda: screen.window(TITLE)), "a window opens")
        self._window = screen.window(TITLE)
        screen.picture(SCREENSHOTS / "start.png")
        self._take_a_turn()
        self._type_with_altgr()
        self._show_the_players()
        self._look_around()
        self._open_a_file()
        self._come_back()
        screen.press("ctrl+q")
        expect(comes_true(lambda: app.poll() is not None) and not app.returncode, "Ctrl+Q ends it")
        expect(not list(self._installed.parents[1].rglob("errors.log")), "it met no error")
        print(f"The screenshots are in {SCREENSHOTS}")

    def _saved(self) -> Any:
        return json.loads(self._prefix.run(self._installed / "gorefest.exe", "show", "--json"))

    def _take_a_turn(self) -> None:
        self._screen.press("i")
        expect(comes_true(lambda: self._saved()["round"] == 1), "I rolls initiative")
        before = self._saved()
        self._screen.press("Return")
        self._screen.press("ctrl+plus")
        self._screen.picture(SCREENSHOTS / "roll-with-larger-text.png")
        self._screen.press("ctrl+0")
        expect(len(self._saved()["log"]) > len(before["log"]), "Enter rolls an action")

        def passed() -> bool:
            self._screen.press("n")  # refused while a step waits, which Enter then answers
            if self._saved()["turn"] != before["turn"]:
                return True
            self._screen.press("Return")
            return False

        expect(comes_true(passed), "Enter settles it, and N passes the turn")

    def _type_with_altgr(self) -> None:
        """Outside a field, [ spends a point of whoever is selected."""
        before = self._saved()["members"]
        self._screen.press("p", "slash", "2", "d", "6", "space", "bracketleft", "at", "EuroSign", "bracketright")
        self._screen.picture(SCREENSHOTS / "altgr.png")
        self._screen.press("Return", "Escape", "Escape")
        expect(comes_true(lambda: "@€" in self._saved()["log"][-1]), "AltGr types [, @, € and ] in a field")
        expect(self._saved()["members"] == before, "and runs no command there")

    def _show_the_players(self) -> None:
        screen = self._screen
        screen.press("F8")
        expect(comes_true(lambda: screen.window("Player display")), "F8 opens the player display")
        owner = screen.run("xprop", "-id", screen.window("Player display"), "WM_TRANSIENT_FOR")
        expect("window id" not in owner, "no window owns it")
        screen.picture(SCREENSHOTS / "display-behind.png")
        lines = len(self._saved()["log"])
        screen.press("ctrl+z")
        expect(comes_true(lambda: len(self._saved()["log"]) < lines), "the keys stay with the GM")
        screen.run("xdotool", "windowminimize", "--sync", self._window)
        screen.picture(SCREENSHOTS / "display.png")
        expect(screen.window("Player display"), "it stays when the GM's window is minimised")
        screen.run("xdotool", "windowactivate", "--sync", screen.window("Player display"), "sleep", "2")
        screen.press("F9")
        screen.picture(SCREENSHOTS / "display-full.png")
        screen.press("F8")
        expect(comes_true(lambda: not screen.window("Player display")), "F8 in it closes it")

    def _look_around(self) -> None:
        screen = self._screen
        self._open("shift+F1", "Manual", "manual")
        screen.press("Escape")
        self._open("ctrl+p", "Print:", "print")
        screen.press("Return")
        expect(comes_true(lambda: screen.window("^Save as PDF")), "with no printer, Print offers a PDF")
        screen.picture(SCREENSHOTS / "no-printer.png")
        screen.press("Escape")
        expect(comes_true(lambda: not screen.window("^Save as PDF")), "Esc leaves the system's file dialog")
        screen.run("xdotool", "windowactivate", "--sync", screen.window("^Print:"), "sleep", "2")
        screen.press("Escape")

    def _open(self, key: str, title: str, name: str) -> None:
        self._come_back()
        self._screen.press(key)
        expect(comes_true(lambda: self._screen.window(f"^{title}")), f"the {name} window opens")
        self._screen.picture(SCREENSHOTS / f"{name}.png")

    def _come_back(self) -> None:
        """To the GM's window. Wine loses track of the keyboard as windows close, until one is clicked."""
        self._screen.run("xdotool", "windowactivate", "--sync", self._window, "sleep", "2")
        self._screen.run("xdotool", "mousemove", "--window", self._window, *_SCENE_TITLE, "click", "1", "sleep", "2")

    def _open_a_file(self) -> None:
        file = self._prefix.folder / f"drive_c/Zoë’s game{SUFFIX}"
        self._prefix.run(self._installed / "gorefest.exe", "export", windows_path(file))
        # Windows lays the user's file types over the machine's. Wine looks only at the machine's.
        self._prefix.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        before = self._campaigns()
        self._prefix.run("start", "/wait", windows_path(file))
        expect(comes_true(lambda: self._campaigns() > before), f"opening a {SUFFIX} file imports it")
        expect(self._screen.window(TITLE) == self._window, "in the window that was open")
        self._screen.picture(SCREENSHOTS / "opened-file.png")

    def _campaigns(self) -> set[Path]:
        return set(self._installed.parents[1].glob("gorefest/campaigns/*/"))
