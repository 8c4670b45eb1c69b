"""A virtual screen with a window manager, worked from outside with real keys."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from build_scripts import system_packages
from build_scripts.project import Argument, run

_TOOLS = {
    "import": "imagemagick",
    "openbox": "openbox",
    "setxkbmap": "x11-xkb-utils",
    "xdotool": "xdotool",
    "xprop": "x11-utils",
    "Xvfb": "xvfb",
}
_PATIENCE_SECONDS = 120


class Screen:
    def __init__(self, display: str) -> None:
        self.display = display
        self.env = os.environ | {"DISPLAY": display}

    def run(self, *command: Argument) -> str:
        return run(*command, env=self.env, capture=True)

    def window(self, title: str) -> str:
        """The id of a visible window whose title matches this pattern, or nothing."""
        search = ("xdotool", "search", "--onlyvisible", "--name", title)
        return subprocess.run(search, env=self.env, capture_output=True, text=True).stdout.partition("\n")[0]

    def press(self, *keys: str) -> None:
        """By X's names for them."""
        self.run("xdotool", "key", "--delay", "400", *keys)

    def picture(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        time.sleep(2)  # nothing says when another program has finished painting
        self.run("import", "-window", "root", file)


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    """It is outside any chroot, so that none of its libraries can stand in for a forgotten dependency."""
    system_packages.install(system_packages.missing_programs(_TOOLS))
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            screen = Screen(f":{server.stdout.readline().strip()}")
            manager = subprocess.Popen(["openbox"], env=screen.env, stderr=subprocess.DEVNULL)
            try:
                yield screen
            finally:
                manager.terminate()
                manager.wait()
        finally:
            server.terminate()


def comes_true(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.5)
    return True
