#!/usr/bin/env python3
"""Runs, tests, measures and packages Gore Fest Desktop, in an environment of its own making."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # Nothing newer than this file's syntax is imported until the interpreter is known to understand it.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("dev.py: Python 3.11 or newer is needed; this is " + sys.version.split()[0] + ".")
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

    from build_scripts.commands import main

    sys.exit(main(sys.argv[1:]))
