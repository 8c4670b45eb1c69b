"""What follows when the GM changes someone by hand."""

from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.core import traits, vitals
from gorefest_desktop.games.gorefest.core.forms import NO_DICE_LEFT, end_form, lasting_powers, with_powers_applied
from gorefest_desktop.games.gorefest.core.groups import habit_of, set_habit
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove
from gorefest_desktop.structs import replace


def after_edit(move: GoreMove, before: GoreMember) -> None:
    person = move.member(before.id)
    powers = lasting_powers(before.stats.abilities, person.stats.abilities, person.stats.powers)
    stats = with_powers_applied(replace(person.stats, powers=powers))
    if stats.max_sp < before.stats.max_sp:
        stats = replace(stats, sp=min(stats.sp, stats.max_sp))
    stats = replace(stats, hp=min(stats.hp, stats.max_hp))
    if before.stats.hp == 0 and person.status != before.status:
        stats = replace(stats, hp=max(1, stats.hp))  # stood up by hand
    if stats.psyche is None and vitals.astral_body(move.state, person.id):
        raise Refusal(f"{person.name} is on the Astral Plane, and needs a psionic die there.")
    revived = before.stats.hp == 0 < stats.hp and person.status in ("dead", "knocked-out")
    status = vitals.waking_status(move.state, person.id) if revived or person.status == "standing" else person.status
    move.put_member(replace(person, stats=stats, status=status))
    if edited := {plan.name for plan in before.stats.attacks if plan not in stats.attacks}:
        habit = habit_of(move.state, person.group)  # or Enter would go on making the attack as it was
        set_habit(move, person.group, replace(habit, plans=tuple(p for p in habit.plans if p.name not in edited)))
    if not traits.ability(stats, "henshin"):
        end_form(move, person.id, "no longer a Mask")
    if stats.character and not stats.character.awards:
        end_form(move, person.id, NO_DICE_LEFT)
    vitals.check_vitals(move, person.id)
