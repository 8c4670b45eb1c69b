"""A Mask's transformation, and the loadouts kept for it."""

from contextlib import suppress
from functools import lru_cache

import msgspec

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.initiative import whose_turn
from gorefest_desktop.campaign.records.log import Log
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.ability_text import power_notes
from gorefest_desktop.games.gorefest.core.forms import end_form, set_form
from gorefest_desktop.games.gorefest.core.groups import mark_acted
from gorefest_desktop.games.gorefest.core.validation import check_powers
from gorefest_desktop.games.gorefest.core.vitals import pay
from gorefest_desktop.games.gorefest.henshin import best_attack
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.model.stats import Loadout, Powers, Stats
from gorefest_desktop.games.gorefest.model.steps import Revert
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.names import checked_name
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted

RESERVE = 1  # the SP that must be left over, since the form ends at 0


def is_mask(person: GoreMember) -> bool:
    return traits.ability(person.stats, "henshin") is not None


def masks(state: State) -> list[GoreMember]:
    npcs = (person for person in state.standing_in_scene() if person.stats.npc_class)
    return [person for person in (*state.characters(), *npcs) if is_mask(person)]


def masked_name(person: GoreMember) -> str:
    character = person.stats.character
    return (character and character.masked_name) or "the Mask"


def budget(stats: Stats) -> int:
    return max(0, stats.sp - RESERVE) // PRICES.henshin_level


def price_of(powers: Powers) -> int:
    return powers.total * PRICES.henshin_level


@lru_cache(maxsize=64)
def powers_text(powers: Powers) -> str:
    return ", ".join(note.title for note in power_notes(powers))


def obstacles(person: GoreMember, powers: Powers) -> list[str]:
    """Every rule that stands between this Mask and this form."""
    stats, name = person.stats, person.name
    found = []
    if person.status != "standing":
        found.append(f"{name} is in no state to transform.")
    if stats.form is not None:
        found.append(f"{name} is already transformed, and the powers are fixed until the form ends.")
    if stats.character and not stats.character.awards:
        found.append(f"{name} needs an award die in hand to transform. It is not spent.")
    if powers.total > budget(stats):
        most = counted(budget(stats), "level")
        found.append(f"The form ends at 0 SP, so {name}’s {stats.sp} SP can buy at most {most}, not {powers.total}.")
    return found


def transform(move: GoreMove, member_id: str, powers: Powers) -> None:
    """An override pays what it can, and still leaves the SP that the form lives on."""
    person = move.member(member_id)
    if not is_mask(person):
        raise Refusal(f"{person.name} is not a Mask.")
    _check_form(powers)
    if not person.stats.sp:
        raise Refusal(f"{person.name} has no SP, and the form ends at 0.")
    traits.require_present(move, person)
    waiting.require_settled(move)
    for obstacle in obstacles(person, powers):
        move.forbid(obstacle)
    price = min(powers.total, budget(person.stats)) * PRICES.henshin_level
    move.label = f"transform {person.name}"
    move.say(f"Henshin! {person.name} pays {price} SP and becomes {masked_name(person)}: {powers_text(powers)}")
    turn = whose_turn(move.state)
    if turn and turn.owner != person.group:
        move.warn(f"Transforming takes an action, and this is not {person.name}’s turn.")
    with move.following(leading=True):
        set_form(move, member_id, powers)
        move.own = replace(move.own, form_scenes={**move.own.form_scenes, member_id: move.state.scene_of(member_id)})
        mark_acted(move, person)
        best_attack.take_up(move, member_id)
        pay(move, member_id, price, "Henshin!", Revert())


def last_form(log: Log, member_id: str) -> Powers | None:
    """The one that they took most lately, from the history."""
    for number in reversed(range(log.length)):
        for event in log.lines[number].events:
            if event.kind == "form" and event.member == member_id and event.detail:
                with suppress(msgspec.ValidationError, Refusal):  # a log that was edited by hand
                    check_powers(powers := msgspec.convert(event.detail, Powers))
                    return powers
    return None


def unmask(move: GoreMove, member_id: str) -> None:
    """End the form early. The SP stay spent."""
    move.label = "end the form"
    end_form(move, member_id, "by choice")


def keep_loadout(move: GoreMove, member_id: str, name: str, powers: Powers) -> None:
    """It takes the place of any loadout of that name."""
    _check_form(powers)
    name = checked_name(name)
    loadouts = {each.name: each for each in move.stats(member_id).loadouts}
    loadouts[name] = Loadout(name, powers)
    move.label = f"keep the loadout {name}"
    move.set_stats(member_id, replace(move.stats(member_id), loadouts=tuple(loadouts.values())))


def forget_loadout(move: GoreMove, member_id: str, name: str) -> None:
    loadouts = move.stats(member_id).loadouts
    move.label = f"forget the loadout {name}"
    move.set_stats(
        member_id, replace(move.stats(member_id), loadouts=tuple(each for each in loadouts if each.name != name))
    )


def _check_form(powers: Powers) -> None:
    check_powers(powers)
    if not powers.total:
        raise Refusal("A form needs at least one level of a power.")
