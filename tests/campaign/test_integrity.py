from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from gorefest_desktop.campaign.encounters.prepared import save_encounter
from gorefest_desktop.campaign.integrity import Unsound, check_campaign
from gorefest_desktop.campaign.people import members, regrouping
from gorefest_desktop.campaign.state import Encounter, Troop
from gorefest_desktop.games.catalogue import GAME_TITLES, find_game
from gorefest_desktop.games.gorefest.stunts.spends import adjust_sp
from gorefest_desktop.storage.campaign_index import CampaignIndex
from gorefest_desktop.storage.format.database import read_database
from gorefest_desktop.storage.mending import fresh_mends
from gorefest_desktop.structs import replace
from tests.support.fight import Fight, hero, npc
from tests.support.waiting import waiting_fight

FIXTURES = Path(__file__).parents[1] / "fixtures"
GONE = object()
# In a waiting fight Ada is member 2 of combatant 1, and Thug is member 4 of combatant 3. The scene is 0.
ORDER, STEP = "scenes/0/order", "scenes/0/waiting/0"


def edited(game_id, **edits):
    """A waiting fight as it was, and with the value at each path replaced."""
    fight = waiting_fight(game_id)
    fight.do(save_encounter, Encounter("Reserves", (fight.state.troop("3"),)))
    document = msgspec.json.decode(msgspec.json.encode(fight.state))
    for path, value in edits.items():
        *way, last = path.split("/")
        holder = document
        for key in way:
            holder = holder[int(key)] if isinstance(holder, list) else holder.setdefault(key, {})
        last = int(last) if isinstance(holder, list) else last
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value
    return fight.game, fight.state, msgspec.json.decode(msgspec.json.encode(document), type=fight.game.campaign_type)


@pytest.mark.parametrize(
    ("game_id", "path", "value", "place"),
    [
        ("gorefest", "members/4/group", "1", 'members["4"].group'),
        ("gorefest", "members/4/name", " ", 'members["4"].name'),
        ("gorefest", "members/4", GONE, 'combatants["3"].members[0]'),
        ("gorefest", "combatants/3", GONE, 'members["4"].group'),
        ("gorefest", "combatants/3/members", ["4", "2"], 'combatants["3"].members[1]'),
        ("gorefest", "combatants/3/members", ["4", "4"], 'combatants["3"].members[1]'),
        ("gorefest", "party", ["1", "77"], "party[1]"),
        ("gorefest", "party", ["1", "1"], "party"),
        ("gorefest", "party", ["1", "3"], 'combatants["3"].side'),
        ("gorefest", "party", GONE, "party"),
        ("gorefest", "scenes", {}, "scenes"),
        ("gorefest", "scenes/0/combatants", ["1", "3", "77"], 'scenes["0"].combatants[2]'),
        ("gorefest", f"{ORDER}/turns/0/owner", "2", 'scenes["0"].order.turns[0].owner'),
        ("gorefest", f"{ORDER}/turns", [{"id": "5", "owner": "1", "count": 1}] * 2, 'scenes["0"].order.turns[1].id'),
        ("gorefest", f"{ORDER}/current", "77", 'scenes["0"].order.current'),
        ("gorefest", f"{ORDER}/round", GONE, 'scenes["0"].order.round'),
        ("gorefest", f"{ORDER}/turns/0/count", 10**30, 'scenes["0"].order.turns[0].count'),
        ("gorefest", f"{ORDER}/interrupts", [{"owner": "7", "member": "2"}], 'scenes["0"].order.interrupts[0].owner'),
        ("gorefest", "prepared/0/troops/0/members", [], "prepared[0].troops[0].members"),
        ("gorefest", "prepared/0/troops/0/members/0/stats/speed", 0, "prepared[0].troops[0].members[0].stats.speed"),
        ("gorefest", "members/2/stats/character/awards", [6, 0], 'members["2"].stats.character.awards[1]'),
        ("gorefest", "members/2/stats/hp_factor", 0, 'members["2"].stats.hp_factor'),
        ("gorefest", "members/2/stats/body", "77", 'members["2"].stats.body'),
        ("gorefest", "own/house/lethal_die", 0, "own.house.lethal_die"),
        ("gorefest", "own/debts", [{"debtor": "2", "expert": "77", "amount": 1}], "own.debts[0].expert"),
        ("gorefest", f"{STEP}/actor", "77", 'scenes["0"].waiting[0].actor'),
        ("gorefest", f"{STEP}/dice", [], 'scenes["0"].waiting[0].dice'),
        ("gorefest", f"{STEP}/dice", [[6, 7]], 'scenes["0"].waiting[0].dice[0]'),
        ("fang", f"{STEP}/challenge/target", GONE, 'scenes["0"].waiting[0].challenge.target'),
        ("fang", f"{ORDER}/turns/0/tag", "two", 'scenes["0"].order.turns[0].tag'),
        ("fang", "members/2/stats/dexterity", 99_999, 'members["2"].stats.dexterity'),
        ("fang", "members/2/stats/hp", 21, 'members["2"].stats.hp'),
        ("strike-rank", f"{STEP}/weapon/damage", "d0", 'scenes["0"].waiting[0].weapon.damage'),
        ("strike-rank", "members/2/stats/actions", 0, 'members["2"].stats.actions'),
        ("frantic-adventure", "members/2/stats/skills", ["flying"], 'members["2"].stats.skills[0]'),
        ("frantic-adventure", "members/2/stats/lost", {"luck": 1}, 'members["2"].stats.lost["luck"]'),
        ("frantic-adventure", f"{STEP}/count", 0, 'scenes["0"].waiting[0].count'),
        ("d100-horror", f"{STEP}/dice", "lots", 'scenes["0"].waiting[0].dice'),
        ("d100-horror", f"{STEP}/kind", "speed", 'scenes["0"].waiting[0].member'),
        ("d100-horror", "own/chase/runners", {"2": {"fleeing": True, "node": 8}}, 'own.chase.runners["2"].node'),
        ("d100-horror", "own/chase/nodes", [], "own.chase.nodes"),
    ],
)
def test_a_flaw_is_refused_by_place_but_salvaged_in_the_gms_own_campaign(game_id, path, value, place):
    game, _, state = edited(game_id, **{path: value})
    with pytest.raises(Unsound) as refusal:
        check_campaign(game, state)
    assert refusal.value.place == place
    salvaged, notes = check_campaign(game, state, salvaging=True)
    assert notes[0].startswith(f"{place} ")
    assert salvaged.members.keys() == state.members.keys()
    assert check_campaign(game, salvaged) == (salvaged, [])


@pytest.mark.parametrize(
    ("game_id", "path", "value", "place"),
    [
        ("gorefest", "next_id", GONE, "next_id"),
        ("gorefest", "next_id", 4, "next_id"),
        ("gorefest", "focus", "9", "focus"),
        ("gorefest", "members/4/group", GONE, 'members["4"].group'),
        ("gorefest", "combatants/3/leader", "77", 'combatants["3"].leader'),
        ("gorefest", f"{ORDER}/taken", ["77"], 'scenes["0"].order.taken'),
        ("gorefest", "own/habits/77", {"answer": "negate"}, 'own.habits["77"]'),
        ("gorefest", "own/spends", [{"member": "77", "amount": 1, "reason": ""}], "own.spends[0].member"),
        ("fang", "own/aims/77", "2", 'own.aims["77"]'),
        ("strike-rank", f"{ORDER}/direction", GONE, 'scenes["0"].order.direction'),
    ],
)
def test_what_is_beyond_doubt_is_mended_with_a_note_and_nothing_else_changes(game_id, path, value, place):
    game, before, state = edited(game_id, **{path: value})
    mended, (note,) = check_campaign(game, state)
    assert mended == before
    assert note.startswith(f"{place} ")


def test_without_next_id_those_sent_in_do_not_replace_the_party():
    game, _, state = edited("gorefest", next_id=GONE)
    fight = Fight()
    fight.history.state = check_campaign(game, state).state
    fight.add(npc("Mook", count=3))
    assert [each.name for each in fight.state.members.values()] == ["Ada", "Thug", "Mook 1", "Mook 2", "Mook 3"]


def test_a_repeated_id_among_the_prepared_is_replaced():
    game, before, _ = edited("gorefest")
    mended, (note,) = check_campaign(game, replace(before, prepared=before.prepared * 2))
    assert note == "prepared[1].id is used twice; it has a new one."
    assert mended.prepared == (before.prepared[0], replace(before.prepared[0], id=str(before.next_id)))


def test_a_lost_combatant_is_rebuilt_around_its_members():
    game, before, state = edited("gorefest", combatants={})
    salvaged = check_campaign(game, state, salvaging=True).state
    assert (salvaged.members, salvaged.party, salvaged.scenes) == (before.members, before.party, before.scenes)
    assert [(each.name, each.side) for each in salvaged.combatants.values()] == [("Ada", "party"), ("Thug", "foe")]


def test_a_stray_number_moves_to_the_nearest_that_it_may_be():
    game, _, state = edited("gorefest", **{"members/4/stats/speed": 0})
    salvaged, notes = check_campaign(game, state, salvaging=True)
    assert salvaged.members["4"].stats.speed == 2
    assert notes == ['members["4"].stats.speed is 0, and must be from 2 to 1,000; it is now 2.']


def test_play_may_pass_the_limits_of_the_editor():
    fight = Fight(hero("Ada", "veteran", sp=9999))
    fight.do(adjust_sp, fight.ids("Ada"), 5)
    assert check_campaign(fight.game, fight.state) == (fight.state, [])


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_what_a_merged_or_departed_group_leaves_behind_is_no_flaw(game_id):
    fight = waiting_fight(game_id)
    fight.do(members.edit_combatant, replace(fight.state.combatants["3"], side="ally"))
    fight.do(members.enlist, Troop("Pal", (replace(fight.state.members["4"], name="Pal"),)), "ally")
    fight.do(regrouping.merge_groups, [fight.state.combatant_of(fight.id("Pal")).id, "3"])
    assert check_campaign(fight.game, fight.state) == (fight.state, [])
    fight.do(members.delete_character, "2")
    assert check_campaign(fight.game, fight.state) == (fight.state, [])


@pytest.mark.parametrize(
    "path",
    sorted([*FIXTURES.glob("format-*/*/campaign.gorefest"), *FIXTURES.glob("waiting-*/*.gorefest")]),
    ids=lambda path: f"{path.parent.parent.name}/{path.parent.name}/{path.stem}",
)
def test_every_fixture_imports_with_nothing_to_mend(path, tmp_path):
    assert fresh_mends(CampaignIndex(tmp_path, find_game).imported(read_database(path, limited=True)).lines) == []


@pytest.mark.parametrize("game_id", GAME_TITLES)
def test_every_bound_names_a_field_and_takes_in_its_default(game_id):
    """Bounds name fields as text, which mypy cannot check."""
    for kind, bounds in find_game(game_id).integrity().bounds.items():
        defaults = {field.name: field.default for field in inspect.type_info(kind).fields}
        assert bounds.keys() <= defaults.keys()
        assert [name for name in bounds if type(defaults[name]) is int and defaults[name] not in bounds[name]] == []
