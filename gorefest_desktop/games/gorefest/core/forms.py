"""Putting Henshin powers on and taking them off."""

from collections.abc import Iterable

from gorefest_desktop.games.gorefest.core.traits import hp_factor, powers_of
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Ability, Powers, Stats
from gorefest_desktop.games.gorefest.model.steps import EndedForm
from gorefest_desktop.structs import replace


def with_powers_applied(stats: Stats) -> Stats:
    """HP scaled to the present level of Super Durability, rounding up."""
    old, new = stats.hp_factor, hp_factor(powers_of(stats))
    if old == new:
        return stats
    return replace(stats, hp=-(-stats.hp * new // old), max_hp=-(-stats.max_hp * new // old), hp_factor=new)


def in_form(stats: Stats, form: Powers | None) -> Stats:
    return with_powers_applied(replace(stats, form=form))


def lasting_powers(before: Iterable[Ability], after: Iterable[Ability], powers: Powers) -> Powers:
    """Powers go when the Extra-Normal Powers that bought them do. Those the GM gave without it stay."""
    had, has = (any(each.id == "extra-normal-powers" for each in abilities) for abilities in (before, after))
    return Powers() if had and not has else powers


def set_form(move: GoreMove, member_id: str, form: Powers | None) -> None:
    with move.happening("form", member_id, detail=form, says=False):
        move.set_stats(member_id, in_form(move.stats(member_id), form))


def end_form(move: GoreMove, member_id: str, why: str) -> None:
    stats = move.stats(member_id)
    if stats.form is not None:
        with move.happening("form", member_id):
            set_form(move, member_id, None)
            person = move.member(member_id)
            move.warn(f"{person.name}’s masked form ends ({why}): {person.stats.hp} of {person.stats.max_hp} HP")
    elif stats.character and stats.character.class_id == "mask":
        set_form(move, member_id, None)  # on record, so that a form which a correction brings back still ends here


def resume_form(move: GoreMove, member_id: str, ended: EndedForm) -> None:
    """As if a spend had not just ended it."""
    lost_since = ended.unmasked_hp - move.stats(member_id).hp
    move.set_stats(member_id, replace(in_form(move.stats(member_id), ended.powers), hp=ended.masked_hp - lost_since))
