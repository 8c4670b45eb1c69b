"""What the history records."""

import random
from contextlib import suppress

import msgspec
import pytest

from gorefest_desktop.campaign import conditions, initiative
from gorefest_desktop.campaign.options import Call
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.records.changes import value_at, with_value
from gorefest_desktop.campaign.records.events import Die
from gorefest_desktop.campaign.records.history_text import values_of
from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.state import Condition, Member
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.common import Rating
from gorefest_desktop.games.gorefest.damage import direct_damage
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, hero, npc


def rebuilt(lines, kind):
    people = {}
    for change in (change for line in lines for event in line.events for change in event.changes):
        if change.path:
            assert value_at(people[change.member], change.path) == change.before
            people[change.member] = with_value(people[change.member], change.path, change.after)
        elif change.after:
            people[change.member] = msgspec.convert(change.after, kind)
        else:
            del people[change.member]
    return people


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_everyone_at_every_step_of_a_fight_can_be_rebuilt_from_the_stored_lines(game_id):
    fight, chooser = Fight(game=find_game(game_id)), random.Random(game_id)
    fight.do(fight.game.fill_sample)
    fight.do(initiative.roll_initiative)
    for _ in range(60):
        someone = chooser.choice(list(fight.state.members))
        calls = [each.call for each in fight.options()] or [
            initiative.next_turn,
            initiative.next_turn,
            Call(members.drop, [someone]),
            Call(members.set_status, [someone], "standing"),
            Call(conditions.add_condition, [someone], Condition("Wet", "round")),
        ]
        with suppress(Refusal):
            fight.do(chooser.choice(calls))
        stored = msgspec.json.decode(msgspec.json.encode(fight.history.log.lines), type=list[LogLine])
        assert rebuilt(stored, Member[fight.game.stats_type]) == fight.state.members
    assert stored == fight.history.log.lines


def test_a_hit_says_who_hit_whom_with_what_when_and_what_was_left():
    fight = Fight(hero("Vet", "veteran"), npc("Goon", count=2)).start(Vet=9, Goon=[2, 1])
    fight.do(direct_damage.deal_damage, fight.ids("Goon 2"), "lethal", attacker=fight.id("Vet"), faces=[3, 7])
    rolled, landed = fight.history.log.lines[-2:]
    (event,) = landed.events
    assert (event.kind, event.by, event.member, event.amount, event.what) == (
        "hit",
        *fight.ids("Vet", "Goon 2"),
        7,
        "lethal",
    )
    assert (values_of(landed), rolled.dice) == ("HP 10 → 3", (Die(20, 3, True), Die(20, 7, True)))
    assert (rolled.stamp.round, rolled.stamp.turn) == (1, "Vet")


def test_an_edit_a_change_of_side_and_a_reordered_tie_are_told_with_their_values():
    fight = Fight(npc("Ann"), npc("Bob")).start(Ann=5, Bob=5)
    fight.do(members.edit_member, replace(fight["Bob"], stats=replace(fight["Bob"].stats, hp=4, agility=8)))
    fight.do(members.edit_combatant, replace(fight.state.combatant_of(fight.id("Bob")), side="ally"))
    fight.do(initiative.shift_turn, fight.state.scene.order.turns[1].id, -1)
    assert fight.log[-3:] == [
        "Bob edited: HP 10 → 4 and agility 6 → 8",
        "Bob edited: side foe → ally",
        "Bob now goes before Ann",
    ]


def test_an_edit_names_the_skill_and_tells_each_value_once():
    game = find_game("d100-horror")
    fight = Fight(replace(game.blank(character=True), name="Ada"), game=game)
    stats = replace(fight["Ada"].stats, hp=4, skills=(Rating("Dodge", 40), Rating("Swim", 20)))
    fight.do(members.edit_member, replace(fight["Ada"], stats=stats))
    line = fight.history.log.lines[-1]
    assert (line.text, values_of(line)) == ("Ada edited: HP 10 → 4 and Dodge 25 → 40, Swim added", "")
