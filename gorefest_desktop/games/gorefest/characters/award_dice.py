"""Giving award dice, passing them on, and the night's tally."""

from collections.abc import Sequence

from gorefest_desktop.campaign.records.events import WITHDRAWN
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.common import check_range
from gorefest_desktop.games.gorefest.characters.sheet import character_of, set_character, set_night
from gorefest_desktop.games.gorefest.characters.tables import RULES, ProvisionId
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.vitals import lose_award
from gorefest_desktop.games.gorefest.model.night import Award, Night
from gorefest_desktop.games.gorefest.model.resets import LAPSE
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text

LIMITS = {award.die: award.limit for award in RULES.awards}
_NEVER_DOUBLED = 20
TALLIED, PROVIDED, PASSED = "tallied", "provided", "passed"  # how a die came to someone


def tally(night: Night, die: int) -> int:
    return sum(award.die == die for award in night.awards)


def copies(person: GoreMember, die: int) -> int:
    """How many dice one award from the GM comes as."""
    return 2 if die != _NEVER_DOUBLED and traits.ability(person.stats, "double-awards") else 1


def give(move: GoreMove, member_ids: Sequence[str], die: int, reason: str = "") -> None:
    """An award each, counted toward the night's limit."""
    if die not in LIMITS:
        raise Refusal(f"A d{die} is no award die.")
    for member_id in member_ids:
        _from_gm(move, member_id, [die], f"for {reason}" if reason else "", TALLIED, reason)
        set_night(move, replace(move.own.night, awards=(*move.own.night.awards, Award(member_id, die))))
    given, limit = tally(move.own.night, die), LIMITS[die]
    if limit is not None and given > limit:
        move.warn(f"That makes {given} d{die} awards tonight, and the limit is {limit}.")


def provide(move: GoreMove, member_id: str, earned: dict[ProvisionId, int]) -> None:
    """Provisioning awards, each some number of times over. They stay out of the tally."""
    provisions = [(RULES.provisions[each], times) for each, times in earned.items() if times]
    for provision, times in provisions:
        check_range(provision.title, times, 1, provision.most)
    if provisions:
        dice = [die for provision, times in provisions for die in provision.dice * times]
        _from_gm(move, member_id, dice, f"({', '.join(provision.title for provision, _ in provisions)})")


def pass_on(move: GoreMove, giver: str, receiver: str, die: int) -> None:
    """Between players, so never doubled or counted."""
    members = move.state.members
    if giver == receiver:
        raise Refusal("An award die is passed to someone else.")
    for member_id in (giver, receiver):
        traits.require_present(move, members[member_id])
    move.say(f"{members[giver].name} passes a d{die} to {members[receiver].name}")
    with move.following(leading=True):
        receive(move, receiver, die, PASSED)
        lose_award(move, giver, die)


def cross_off(move: GoreMove, member_id: str, die: int) -> None:
    """Spent on a roll that the app did not see."""
    move.say(f"{move.member(member_id).name} spends a d{die}")
    lose_award(move, member_id, die)


def take_back(move: GoreMove, member_id: str, die: int) -> None:
    """Withdraw an award: it leaves the tally, and a Punk's extra copy goes with it."""
    person = move.member(member_id)
    count = max(1, min(copies(person, die), character_of(person).awards.count(die)))
    move.say(f"The GM takes back {dice_text([die] * count)} from {person.name}")
    for copy in range(count):
        lose_award(move, member_id, die, "" if copy else WITHDRAWN)
    awards = list(move.own.night.awards)
    if Award(member_id, die) in awards:
        awards.remove(Award(member_id, die))
        set_night(move, replace(move.own.night, awards=tuple(awards)))


def lapse(move: GoreMove, member_id: str) -> None:
    """The form that rested on them is the caller’s to end, as an event of its own."""
    person = move.member(member_id)
    with move.happening("reset", member_id, what=LAPSE):
        if held := character_of(person).awards:
            move.say(f"{person.name}’s unspent {dice_text(sorted(held))} lapse")
            set_character(move, member_id, replace(character_of(person), awards=()))


def _from_gm(
    move: GoreMove, member_id: str, dice: Sequence[int], why: str = "", how: str = PROVIDED, reason: str = ""
) -> None:
    person = move.member(member_id)
    received = sorted(die for die in dice for _ in range(copies(person, die)))
    character_of(person)  # refuses an NPC
    move.say(f"{person.name} is awarded {dice_text(received)} {why}".rstrip())
    for die in dice:
        receive(move, member_id, die, how, reason)


def receive(move: GoreMove, member_id: str, die: int, how: str, reason: str = "") -> None:
    person = move.member(member_id)
    held = (*character_of(person).awards, *[die] * (1 if how == PASSED else copies(person, die)))
    with move.happening("award", member_id, die, how=how, detail=reason or None, says=False):
        set_character(move, member_id, replace(character_of(person), awards=tuple(sorted(held))))
