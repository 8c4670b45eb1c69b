"""Exact odds beside icepool's, in CPU time. With --estimates, the cost estimates beside the clock instead.

Both sides go from nothing to every outcome's integer weight, and the results are checked to be equal. Each timing
is of a freshly imported icepool, since it remembers dice and sums; ours remembers nothing and includes parsing.
Both first work the same problem on d2s, so that neither is timed running its code for the first time.
"""

import gc
import importlib
import re
import subprocess
import sys
import time
from fractions import Fraction
from statistics import geometric_mean, median

from gorefest_desktop.dice import fraction_text, odds
from gorefest_desktop.dice.exact.planning import estimated_seconds

REPEATS = 5
TARGET = 10

# Where icepool has several spellings, each is timed and the quickest counts.
CASES = {
    "pools": {
        "pool(d8, d10, 2d12)": [lambda i, d: i.highest(d(8), d(10), d(12), d(12))],
        "pool(5d10, d8, d20)": [lambda i, d: i.highest([d(10)] * 5 + [d(8), d(20)])],
        "pool(20d10, 6d12, 3d20)": [
            lambda i, d: i.highest([d(10)] * 20 + [d(12)] * 6 + [d(20)] * 3),
            lambda i, d: i.highest(d(10).highest(20), d(12).highest(6), d(20).highest(3)),
        ],
        "max(4d20, 4d20)": [lambda i, d: i.highest(4 @ d(20), 4 @ d(20))],
    },
    "sums": {
        "3d6+2": [lambda i, d: 3 @ d(6) + 2],
        "8d10": [lambda i, d: 8 @ d(10)],
        "10d6+10d8": [lambda i, d: 10 @ d(6) + 10 @ d(8)],
        "100d6": [lambda i, d: 100 @ d(6)],
    },
    "keep-highest": {
        "2d20kh1": [lambda i, d: d(20).highest(2)],
        "4d6kh3": [lambda i, d: d(6).highest(4, 3)],
        "10d10kh5": [lambda i, d: d(10).highest(10, 5)],
        "30d20kh10": [lambda i, d: d(20).highest(30, 10)],
    },
    "exploding": {
        "d6!": [lambda i, d: d(6).explode(depth=9)],
        "3d6!": [lambda i, d: 3 @ d(6).explode(depth=9)],
        "10d10!": [lambda i, d: 10 @ d(10).explode(depth=9)],
        "4d6!kh3": [lambda i, d: d(6).explode(depth=9).highest(4, 3)],
    },
}

HEAVY = [
    "1000d20",
    "100d1000",
    "500d6+500d8",
    "5d1000!",
    "200d6!",
    "20d20!+20d12!",
    "pool(300d100!)",
    "pool(300d1000, 300d999, 300d998)",
    "200d100kh100",
    "1000d6kh500",
    "1000d1000kh3",
    "20d20!kh10",
    "300d6!kh3",
    "d500*d500",
    "40d20*40d20",
    "d300*d300*" + "9" * 450,
    "max(50d1000, 50d1000)",
]


def timed(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def fresh_icepool():
    for name in [name for name in sys.modules if name.partition(".")[0] == "icepool"]:
        del sys.modules[name]
    icepool = importlib.import_module("icepool")
    gc.collect()
    return icepool


def compare(text, spellings):
    """Median seconds, ours and icepool's."""
    ours, theirs = [], [[] for _ in spellings]
    for _ in range(REPEATS):
        odds(re.sub(r"d\d+", "d2", text))
        seconds, distribution = timed(odds, text)
        ours.append(seconds)
        for times, spelling in zip(theirs, spellings, strict=True):
            icepool = fresh_icepool()
            spelling(icepool, lambda _, d2=icepool.d2: d2)
            seconds, die = timed(spelling, icepool, icepool.d)
            times.append(seconds)
            assert distribution == {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items()}, text
    return median(ours), min(map(median, theirs))


def first_answer(statements):
    script = f"import time; start = time.process_time(); {statements}; print(time.process_time() - start)"
    return float(subprocess.check_output([sys.executable, "-c", script]))


def main():
    print(f"{'Exact odds':28}{'ours, ms':>10}{'icepool, ms':>13}{'ratio':>9}")
    ratios = {}
    for family, cases in CASES.items():
        for text, spellings in cases.items():
            ours, theirs = compare(text, spellings)
            ratios[text] = theirs / ours
            print(f"  {text:26}{ours * 1000:10.3f}{theirs * 1000:13.3f}{ratios[text]:8.1f}x")
        print(f"{family + ', geometric mean':51}{geometric_mean(ratios[text] for text in cases):8.1f}x")
    worst = min(ratios, key=ratios.get)
    print(f"Geometric mean: {geometric_mean(ratios.values()):.1f}x icepool (target {TARGET}x)")
    print(f"Worst case: {ratios[worst]:.1f}x, {worst} (target 1x)")
    ours = first_answer("from gorefest_desktop.dice import odds; odds('3d6+2')")
    theirs = first_answer("import icepool; 3 @ icepool.d6 + 2")
    print(f"Imports and a first 3d6+2 in a new process: {ours * 1000:.0f} ms, icepool {theirs * 1000:.0f} ms")


def check_estimates():
    print(f"{'Odds and every fraction':36}{'estimate, s':>12}{'taken, s':>10}")
    for text in HEAVY:
        taken, _ = timed(lambda text: [fraction_text(chance) for chance in odds(text).values()], text)
        print(f"  {text[:33]:34}{estimated_seconds(text):12.2f}{taken:10.2f}")


if __name__ == "__main__":
    check_estimates() if "--estimates" in sys.argv else main()
