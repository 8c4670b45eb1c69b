"""Putting Henshin powers on and taking them off."""

from collections.abc import Iterable

from gorefest_desktop.games.gorefest.core.traits import POWER_DIE, hp_factor, powers_of
from gorefest_desktop.games.gorefest.model.resets import RESUMING
from gorefest_desktop.games.gorefest.model.state import GoreMove
from gorefest_desktop.games.gorefest.model.stats import Ability, Powers, Stats
from gorefest_desktop.games.gorefest.model.steps import EndedForm
from gorefest_desktop.structs import replace

NO_DICE_LEFT = "no award dice left"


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
    character = move.stats(member_id).character
    with move.happening("form", member_id, what=character.masked_name if character else "", detail=form, says=False):
        move.set_stats(member_id, in_form(move.stats(member_id), form))


def end_form(move: GoreMove, member_id: str, why: str) -> None:
    stats = move.stats(member_id)
    if stats.form is not None:
        with move.happening("form", member_id):
            set_form(move, member_id, None)
            person = move.member(member_id)
            move.warn(f"{person.name}’s masked form ends ({why}): {person.stats.hp} of {person.stats.max_hp} HP")
        if stats.form.speed > person.stats.powers.speed:
            _drop_speed_turns(move, member_id)
    elif stats.class_id == "mask":
        set_form(move, member_id, None)  # on record, so that a form which a correction brings back still ends here


def resume_form(move: GoreMove, member_id: str, ended: EndedForm) -> None:
    """As if a spend had not just ended it."""
    with move.happening("reset", member_id, what=RESUMING, detail=ended, says=False):
        lost_since = ended.unmasked_hp - move.stats(member_id).hp
        move.set_stats(
            member_id, replace(in_form(move.stats(member_id), ended.powers), hp=ended.masked_hp - lost_since)
        )


def _drop_speed_turns(move: GoreMove, member_id: str) -> None:
    """Those still to come, but for one if they have had no turn this round. The next round counts them afresh."""
    group = move.member(member_id).group
    for scene in list(move.state.scenes.values()):
        order = scene.order
        theirs = [turn for turn in order.turns if turn.owner == group and turn.member in ("", member_id)]
        due = [turn.id for turn in theirs if order.is_due(turn) and turn.tag == f"d{POWER_DIE}"]
        if lost := frozenset(due[len(due) == len(theirs) :]):
            move.put_scene(replace(scene, order=replace(order, taken=order.taken | lost, held=order.held - lost)))
