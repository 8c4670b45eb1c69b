from collections.abc import Mapping

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Struct

from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.journal.patches import Misfit, diff, patched
from tests.support.fight import Fight, change_stats, npc


class Cat(Struct, frozen=True, tag="cat", omit_defaults=True):
    lives: int = 9
    toys: frozenset[str] = frozenset()


class Dog(Struct, frozen=True, tag="dog"):
    tricks: tuple[int, ...] | None = None


class Home(Struct, frozen=True):
    pets: Mapping[str, Cat | Dog]
    queue: tuple[Cat | Dog, ...]
    guest: Cat | None
    code: tuple[int, str, int, str, int, str]


NUMBERS, WORDS = st.integers(0, 3), st.sampled_from("abcde")
CATS = st.builds(Cat, NUMBERS, st.frozensets(WORDS))
PETS = CATS | st.builds(Dog, st.none() | st.lists(NUMBERS, max_size=8).map(tuple))
HOMES = st.builds(
    Home,
    st.dictionaries(WORDS, PETS),
    st.lists(PETS, max_size=7).map(tuple),
    st.none() | CATS,
    st.tuples(*[NUMBERS, WORDS] * 3),
)


@given(HOMES, HOMES)
def test_a_patch_leads_both_ways_and_keeps_the_order_of_keys(before, after):
    patch = diff(before, after)
    for start, end, backwards in ((before, after, False), (after, before, True)):
        reached = patched(start, Home, patch, backwards=backwards)
        assert (reached, list(reached.pets)) == (end, list(end.pets))


def test_one_wound_among_many_is_one_edit_beside_its_log_line_and_shares_everyone_else():
    fight = Fight(npc("Goon", count=50, hp=30))
    before, hurt = fight.state, fight.id("Goon 7")
    fight.do(lambda move: change_stats(move, hurt, hp=12))
    patch = diff(before, fight.state)
    assert msgspec.json.decode(patch) == [
        [["members", hurt, "stats", "hp"], 30, 12, None],
        [["log_length"], 1, 2, None],
    ]
    reached = patched(before, find_game("gorefest").campaign_type, patch)
    assert [key for key, member in reached.members.items() if member is not before.members[key]] == [hurt]


@pytest.mark.parametrize(
    "patch", [b'[[["lives"],8,7]]', b'[[["lives"],9,"many"]]', b'[[["tail"],1,2]]', b'[[["toys"],["ball"],[],0]]', b"{"]
)
def test_a_patch_that_does_not_fit_is_refused(patch):
    with pytest.raises(Misfit):
        patched(Cat(), Cat, patch)
