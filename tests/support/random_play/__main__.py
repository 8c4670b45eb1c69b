"""`dev.py trial rules`: STEPS over all five games, or GAME SEED to replay one night with its log."""

import gc
import multiprocessing
import os
import sys
import textwrap
import time
from collections import Counter, defaultdict

from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from tests.support.random_play.night import STEPS_A_NIGHT, Fault, play_night, reachable

_ROTA = ("gorefest", *GAME_TITLES)  # twice, since it has the most rules
_MOST_FAULTS = 10


def nights(steps):
    """Each as its game, seed and length."""
    seeds = Counter()
    for number, start in enumerate(range(0, steps, STEPS_A_NIGHT)):
        game_id = _ROTA[number % len(_ROTA)]
        seeds[game_id] += 1
        yield game_id, seeds[game_id], min(STEPS_A_NIGHT, steps - start)


def _play(night):
    game_id, seed, steps = night
    try:
        return night, play_night(find_game(game_id), seed, steps), ""
    except Fault as fault:
        return night, Counter(), str(fault)


def trial(steps):
    started, played, reached, faults = time.monotonic(), Counter(), defaultdict(Counter), 0
    with multiprocessing.Pool(os.cpu_count(), gc.set_threshold, (100_000,)) as pool:
        for (game_id, seed, length), counts, fault in pool.imap(_play, nights(steps)):
            if fault:
                print(f"FAILED: {fault[:400]}\n  To replay it: dev.py trial rules {game_id} {seed}", flush=True)
                if (faults := faults + 1) == _MOST_FAULTS:
                    break
            else:
                played[game_id] += length
                reached[game_id] += counts
    for game_id, count in played.items():
        wanted, counts = reachable(find_game(game_id)), reached[game_id]
        print(
            f"\n{GAME_TITLES[game_id]}: {count:,} steps, reaching {len(wanted & counts.keys())} of {len(wanted)} kinds"
        )
        told = ", ".join(f"{name.replace(' ', '_')}={counts[name]}" for name in sorted(wanted))
        print(textwrap.fill(told, 120, initial_indent="  ", subsequent_indent="  ", break_on_hyphens=False))
    verdict = f"FAILED: {faults} nights" if faults else "ok: every rule held"
    print(f"\n{verdict}, over {played.total():,} steps in {time.monotonic() - started:.0f} s")
    return 1 if faults else 0


def replay(game_id, seed):
    def tell(number, played):
        print(f"{number}. {played.name}{', overridden' * played.overridden}")
        for line in played.lines:
            print(f"      {line.text}")

    play_night(find_game(game_id), seed, watch=tell)
    print("ok: every rule held")
    return 0


def main(arguments):
    if not __debug__:
        return "The rules are checked by assertions, which Python’s -O switches off."
    match arguments:
        case []:
            return trial(1_000_000)
        case [steps] if steps.isdecimal() and int(steps):
            return trial(int(steps))
        case [game_id, seed] if game_id in GAME_TITLES and seed.isdecimal():
            return replay(game_id, int(seed))
    return f"trial rules takes a number of steps, or a game and a seed. The games: {', '.join(GAME_TITLES)}."


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
