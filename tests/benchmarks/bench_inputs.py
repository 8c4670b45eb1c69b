"""Key presses and clicks for each row of the budget, counted while it is played through the window."""

import tempfile
from pathlib import Path

from gorefest_ui.qt_application import application
from tests.support.budget import FIGHT_TARGET, ROWS, CountingGm, four_against_thirty

SEEDS = range(20)


def main():
    application()
    with tempfile.TemporaryDirectory() as folder:
        gm = CountingGm(None, Path(folder))
        print("Key presses and clicks, not counting the numbers called out")
        for title, target, play in ROWS:
            play(gm)
            print(f"  {title:50} {gm.inputs} (target at most {target})")
        fights = [(four_against_thirty(gm, seed), gm.inputs, gm.numbers) for seed in SEEDS]
        gm.close()
    turns, inputs, numbers = map(sum, zip(*fights, strict=True))
    each = [(keys + called) / length for length, keys, called in fights]
    print(f"Four characters against 30 mooks, to the finish, numbers included: {len(fights)} fights, {turns} turns")
    print(f"  {(inputs + numbers) / turns:.1f} a turn (target at most {FIGHT_TARGET})")
    print(f"  {numbers / turns:.1f} of them are numbers; single fights range from {min(each):.1f} to {max(each):.1f}")


if __name__ == "__main__":
    main()
