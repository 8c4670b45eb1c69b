#!/usr/bin/env python3
"""Runs, tests, measures and packages Gore Fest Desktop, in an environment of its own making."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    # Nothing in a newer syntax than these two files' is imported until the interpreter is known to suit.
    from build_scripts.pythons import hand_over, suits

    if not suits():
        sys.exit(hand_over(sys.argv))

    from build_scripts.commands import main

    sys.exit(main(sys.argv[1:]))
