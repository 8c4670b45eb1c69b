"""Which Pythons work, and finding one. Run by itself, this exits with 0 if the one running it does."""

import os
import shutil
import subprocess
import sys

MINOR_VERSIONS = range(11, 15)  # PySide6 6.11 has no wheels for a later one


def suits() -> bool:
    threaded_freely = "t" in getattr(sys, "abiflags", "")
    return (
        sys.version_info[0] == 3
        and sys.version_info[1] in MINOR_VERSIONS
        and sys.maxsize > 2**32
        and not threaded_freely
    )


def hand_over(arguments: "list[str]") -> "int | str":
    """Run a script again with the newest Python that suits. Gives its exit status, or the reason why not."""
    wanted = f"a 64-bit Python 3.{MINOR_VERSIONS[0]} to 3.{MINOR_VERSIONS[-1]}"
    this = f"this is {sys.version.split()[0]}"
    for python in _installed():
        # A name on the path may be only a version manager's stub.
        if subprocess.call([*python, __file__], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0:
            print(f"==> Using {' '.join(python)}: {wanted} is needed, and {this}", file=sys.stderr, flush=True)
            if os.name == "posix":
                os.execv(python[0], [*python, *arguments])
            return subprocess.call([*python, *arguments])
    return f"dev.py: {wanted} is needed; {this}, and no other was found. Install one from python.org, and try again."


def _installed() -> "list[list[str]]":
    launcher = shutil.which("py") if os.name == "nt" else None
    found = []
    for minor in reversed(MINOR_VERSIONS):
        if launcher:
            found.append([launcher, f"-3.{minor}"])
        program = shutil.which(f"python3.{minor}")
        if program:
            found.append([program])
    return found


if __name__ == "__main__":
    sys.exit(not suits())
