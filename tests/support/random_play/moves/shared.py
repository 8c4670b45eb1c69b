"""The actions of every game. `own` is the game's module here, which supplies `newcomer`, `troop` and `edited`."""

from functools import partial
from typing import get_args

from gorefest_desktop.campaign import conditions, initiative
from gorefest_desktop.campaign.encounters import prepared, troops
from gorefest_desktop.campaign.people import members, regrouping, secrecy
from gorefest_desktop.campaign.rolls import free_roll
from gorefest_desktop.campaign.staging import casting, scenes
from gorefest_desktop.campaign.state import Condition, Encounter, Expiry, Troop
from gorefest_desktop.campaign.undo.corrections import Correction, correct, lead_of, thread_now
from gorefest_desktop.dice.line import Line
from gorefest_desktop.games import checks, house_rules
from gorefest_desktop.games.game import rename_campaign
from gorefest_desktop.structs import replace
from tests.support.random_play.table import Row


def rows(game, own):
    return (*_TURNS, *_HOLDING * game.holds_turns, *_SCENES, *_people(own), *_preparation(own), *_OTHERS)


def house_rule(t, setting=None):
    setting = setting or t.pick(t.game.settings)
    if setting.choices:
        return setting, t.pick(setting.choices)[0]
    usual = house_rules.setting_value(t.game.own_type(), setting)
    return setting, t.of(usual, usual, setting.minimum, t.number(setting.minimum, setting.maximum))


def copies(t, member):
    name = t.fresh_name()
    return Troop(name, members.numbered(replace(member, name=name), t.of(1, 1, 2, 3)))


def _initiative(t):
    t.require(not t.state.scene.order.current or t.chance(0.05))
    return ({t.group(): [t.number(2, 4)]} if t.chance(0.3) else None,)


def _turn(t):
    return t.pick(t.state.scene.order.turns).id


def _count(t):
    """Often another turn's, to make ties."""
    return _turn(t), t.of(t.pick(t.state.scene.order.turns).count, t.number(1, 12))


def _ending(t):
    t.require(initiative.beaten_side(t.state) or not t.state.standing_in_scene() or t.chance(0.2))
    return ()


def _pausing(t):
    t.require(len(t.state.scenes) < 3)
    return ()


def _sending(t):
    t.room()
    return t.pick(t.state.prepared), t.of("foe", "foe", "ally")


def _condition(t):
    expiry = t.pick(get_args(Expiry))
    return t.some(), Condition(t.of("Dazed", "Blind"), expiry, rounds=t.number(0, 3) * (expiry == "round"))


def _lifting(t):
    member = t.who(lambda each: each.conditions)
    return [member], t.pick(t.state.members[member].conditions).text


def _regrouped(t):
    group = t.state.combatants[t.group()]
    t.require(group.id not in t.state.party and group.side != "party")
    return (replace(group, side=t.of("foe", "foe", "ally"), alias=t.of("", "A stranger")),)


def _check(t):
    kinds, asked = t.game.checks(), t.some()
    name = t.pick(kinds.names([t.state.members[each] for each in asked]))
    dials = tuple(t.pick(dial.choices)[0] for dial in kinds.dials(t.state.own))
    lines = {each: Line((t.number(2, 4),) * t.chance(0.2)) for each in asked}
    return kinds, checks.Asked(name, dials, keep_open=bool(kinds.keeping_open) and t.chance()), lines


def _correction(t):
    thread = t.pick(event.thread for line in t.log[-40:] for event in line.events if event.leads or event.instead)
    corrector, lead = t.game.corrector(), lead_of(thread_now(t.log, thread)[0])
    changes = [{}, {}, {"member": lead.member}, {"member": t.one()}, {"amount": t.of(0, 1, 3, 6, 8, 10, 25)}]
    changes += ({"answer": each} for each in corrector.answers(lead))
    return corrector, t.log, Correction(thread, **t.pick(changes))


def _people(own):
    def reinforcements(t):
        t.room()
        t.require(t.chance(0.1) or not any(e.side == "foe" and t.state.standing(e.id) for e in t.state.in_scene()))
        return own.troop(t), t.of("foe", "foe", "foe", "ally")

    def newcomer(t):
        t.require(len(t.state.party) < 6 and sum(each.status != "dead" for each in t.state.characters()) < 4)
        return (replace(own.newcomer(t), name=t.fresh_name()),)

    def edit(t):
        member = t.state.members[t.one()]
        return (replace(member, stats=own.edited(t, member.stats)),)

    def deleted(t):
        member = t.character()
        t.require(t.state.members[member].status == "dead" or t.chance(0.1))
        return (member,)

    def removed(t):
        group = t.group()
        t.require(not t.state.standing(group) or t.chance(0.3))
        return (group,)

    return (
        Row(6, members.enlist, reinforcements),
        Row(2, members.add_character, newcomer),
        Row(1, members.edit_member, edit, by_hand=True),
        Row(1.5, members.delete_character, deleted),
        Row(2, members.remove_from_fight, removed),
        Row(0.5, members.edit_combatant, _regrouped),
        Row(0.6, members.drop, lambda t: (t.some(2),)),
        Row(1, members.set_status, lambda t: (t.some(2), t.of(*["standing"] * 4, "fled", "surrendered")), by_hand=True),
        Row(0.5, casting.bring_in, lambda t: ([t.character()],)),
        Row(0.6, regrouping.split_group, lambda t: ([t.one()],)),
        Row(1.5, regrouping.merge_groups, lambda t: ([t.group(), t.group()],)),
        Row(1.5, conditions.add_condition, _condition),
        Row(0.3, conditions.remove_condition, _lifting, by_hand=True),
        Row(0.6, secrecy.toggle_hidden, lambda t: (t.some(),)),
    )


def _preparation(own):
    def new(t):
        t.require(len(t.state.prepared) < 2)
        return (Encounter("Later", (own.troop(t),)),)

    def copied(t):
        t.require(len(t.state.prepared) < 3)
        return (t.pick(t.state.prepared),)

    def resized(t):
        encounter = t.pick(t.state.prepared)
        return encounter, troops.resized(t.pick(encounter.troops), t.number(1, 3))

    def thinned(t):
        encounter = t.pick(t.state.prepared)
        return encounter, [t.pick(t.pick(encounter.troops).members).id]

    return (
        Row(0.4, prepared.save_encounter, new),
        Row(0.4, prepared.delete_encounter, lambda t: (t.pick(t.state.prepared).id,)),
        Row(0.2, troops.duplicate_encounter, copied),
        Row(0.2, troops.add_troop, lambda t: (t.pick(t.state.prepared), own.troop(t))),
        Row(0.2, troops.replace_troop, resized),
        Row(0.2, troops.remove_members, thinned),
    )


_TURNS = (
    Row(16, initiative.next_turn),
    Row(8, initiative.roll_initiative, _initiative),
    Row(1, initiative.set_count, _count),
    Row(0.4, initiative.shift_turn, lambda t: (_turn(t), t.of(-1, 1))),
    Row(0.2, initiative.set_real_initiative, lambda t: (t.chance(0.3),)),
)
_HOLDING = (
    Row(1.5, initiative.hold_turn),
    Row(5, initiative.take_held_turn, lambda t: (t.pick(sorted(t.state.scene.order.held)),)),
)
_SCENES = (
    Row(2, scenes.end_scene, _ending),
    Row(0.4, scenes.pause_scene, _pausing),
    Row(1.2, scenes.focus_scene, lambda t: (t.pick(t.state.scenes),)),
    Row(0.1, scenes.rename_scene, lambda t: (t.fresh_name(),)),
    Row(0.4, scenes.send_encounter, _sending),
    Row(0.2, partial(scenes.send_encounter, new_fight=True), _sending),
    Row(0.5, casting.choose_cast, lambda t: ([each for each in t.state.party if t.chance(0.8)],)),
    Row(0.4, casting.split_party, lambda t: (*_pausing(t), [t.character()])),
    Row(0.3, casting.set_free_for_all, lambda t: (t.chance(),)),
    Row(0.25, casting.retire, lambda t: ([t.character()],), everywhere=True),
    Row(2, casting.bring_back, lambda t: (t.pick(e for e in t.state.party if t.state.combatants[e].retired),)),
)
_OTHERS = (
    Row(1, checks.ask, _check),
    Row(3, correct, _correction, by_hand=True, everywhere=True),
    Row(0.3, house_rules.change_setting, house_rule),
    Row(0.15, secrecy.set_secret_rolls, lambda t: (t.chance(0.3),)),
    Row(0.2, free_roll.roll_line, lambda t: (t.of("2d6", "fall = 3d6", "fall = 4d6"),)),
    Row(0.4, free_roll.forget_roll, lambda t: (t.pick(t.state.named_rolls).name,)),
    Row(0.1, rename_campaign, lambda t: (t.fresh_name(),)),
)
