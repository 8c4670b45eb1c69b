"""What 500 and 5,000 pages add to a key press, a search and the start, beside an empty notebook.

Keys and starts are timed by the clock, and searching, saving and renaming in CPU time.
"""

import os
import statistics
import tempfile
import time
from pathlib import Path

from gorefest_desktop.notebook import pages, search
from gorefest_ui.qt_application import application, has_display
from tests.benchmarks import bench_startup
from tests.benchmarks.bench_window import big_fight, p95, play, timed
from tests.support.gm import Gm
from tests.support.notebook import fill_notebook, titled

SIZES = (0, 500, 5000)
QUERIES = ("ninja 12", "cordenfil", "place 41", "hom gus lun", "nothing like it")
STARTS = 9


def show(name, times, target=""):
    print(f"  {name:44} median {statistics.median(times):6.1f} ms, p95 {p95(times):6.1f} ms {target}")


def searches(gm):
    """The very first gathers and folds everything. Each later opening of the palette gathers it again."""
    firsts, others = [], []
    for query in QUERIES:
        gm.press("Ctrl+K")
        for end in range(1, len(query) + 1):
            start = time.thread_time()
            gm.dialog.field.setText(query[:end])
            (others if end > 1 else firsts).append((time.thread_time() - start) * 1000)
        gm.press("Esc")
    print(f"  {'search: the first letter after a start':44} {firsts[0]:13.1f} ms")
    show("search: the first letter, later", firsts[1:], "(target 50 ms with 500 pages)")
    show("search: each further letter", others, "(target 50 ms with 500 pages)")


def writing(gm):
    gm.press("F4", "Home", "Right")
    show("turning to the next page", [timed(gm, "Down") for _ in range(20)])
    gm.press("Return")
    show("typing a letter", [timed(gm, "A") for _ in range(100)])
    editor, saves = gm.window.panel("notebook").view.editor, []
    for _ in range(20):
        timed(gm, "A")
        start = time.thread_time()
        editor.keep()
        saves.append((time.thread_time() - start) * 1000)
    show("saving at a pause in the typing", saves)
    gm.press("Esc")
    start = time.thread_time()
    gm.desk.do(pages.rename_page, titled(gm.state, "Place 7").id, "Elsewhere")
    print(f"  {'renaming a page, with its links':44} {(time.thread_time() - start) * 1000:13.1f} ms")


def in_the_window(size):
    print(f"{size:,} pages, with 50 mooks, 2,000 library NPCs and 5,000 log lines")
    with tempfile.TemporaryDirectory() as folder:
        search._remembered.cache_clear()  # or the smaller notebook's pages would be folded already
        gm = big_fight(Path(folder), 1, size)
        for front in ("combatants", "notebook"):
            gm.panel(front)
            gm.window.setFocus()
            show(f"a key in the fight, {front} in front", [each for some in play(gm).values() for each in some])
        searches(gm)
        if size:
            writing(gm)
        gm.close()


def starts():
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, **({} if has_display() else {"QT_QPA_PLATFORM": "offscreen"})}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for size in SIZES:
            gm = Gm(None, Path(folder, str(size)))
            gm.desk.do(fill_notebook, size)
            gm.close()
        bare, times = [], {size: [] for size in SIZES}
        for _ in range(STARTS):
            bare.append(bench_startup.seconds(bench_startup.BARE, environment))
            for size in SIZES:
                there = {**environment, "GOREFEST_DATA_DIR": str(Path(folder, str(size)))}
                times[size].append(bench_startup.seconds(bench_startup.APP, there))
    for size, each in times.items():
        ratio = statistics.median(each) / statistics.median(bare)
        print(f"Start-up with {size:,} pages: {statistics.median(each):.3f} s, {ratio:.2f}x a bare window")


def main():
    application()
    for size in SIZES:
        in_the_window(size)
    starts()


if __name__ == "__main__":
    main()
