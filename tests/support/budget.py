"""The budget of keys: each of its rows, played through the window with every key press and click counted."""

import random
import re
from functools import partial

from gorefest_desktop.campaign import initiative, waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.gorefest.damage.direct_damage import deal_damage
from gorefest_desktop.structs import replace
from tests.support.fight import change_stats, hero, npc
from tests.support.gm import Gm


class CountingGm(Gm):
    """A chord such as Shift+F is one press. What a player calls out is counted apart, a number at a time."""

    inputs = numbers = 0

    def press(self, *keys):
        self.inputs += len(keys)
        super().press(*keys)

    def click(self, target, within=None):
        self.inputs += 1
        super().click(target, within)

    def select(self, *names):
        self.inputs += len(names)
        super().select(*names)

    def choose(self, *path):
        self.inputs += len(path)
        super().choose(*path)

    def click_history(self, text):
        self.inputs += 1
        super().click_history(text)

    def type(self, text):
        self.numbers += len(re.findall(r"\d+", text))
        super().type(text)

    def stage(self, *people, first):
        """A new fight, on the turn of the one named, with nothing counted yet."""
        self.new_campaign()
        for each in people:
            self.desk.do(members.enlist if isinstance(each, Troop) else members.add_character, each)
        self.desk.do(initiative.roll_initiative)
        while self.state.combatants[initiative.whose_turn(self.state).owner].name != first:
            self.desk.do(initiative.next_turn)
        self.panel("action")
        self.inputs = self.numbers = 0

    def lost(self, *names):
        return [self.member(name).stats.max_hp - self.member(name).stats.hp for name in names]


PLAYERS = (hero("Vet", "veteran"), hero("Fist", "martial-artist"), hero("Doc", "expert"), hero("Shade", "assassin"))
MOB = npc("Goon", count=30, hp=40)


def a_mooks_turn(gm):
    gm.stage(*PLAYERS, MOB, first="Goon")
    gm.script(9, 2, 2, 2, 2, 2, 2, 14)
    turn = gm.state.scene.order.current
    gm.press("Return", "Return", "Return", "N")
    assert sum(gm.lost("Vet")) and gm.state.scene.order.current != turn


def an_attack_at_one(gm):
    gm.stage(*PLAYERS, MOB, first="Vet")
    gm.call("9")
    gm.call("14")
    gm.press("N")
    assert gm.lost("Goon 1", "Goon 2") == [14, 0]


def an_attack_at_five(gm):
    gm.stage(*PLAYERS, MOB, first="Vet")
    gm.call("9x5")
    gm.call("15 9 18 12 7")
    gm.press("N")
    assert gm.lost(*(f"Goon {number}" for number in range(1, 7))) == [15, 9, 18, 12, 7, 0]


def a_setting(key, digit, field, value, gm):
    gm.stage(*PLAYERS, MOB, first="Vet")
    gm.press(key, digit)
    assert getattr(gm.panel("action").draft.plan, field) == value


def cool_for_someone_else(gm):
    gm.stage(*PLAYERS, MOB, first="Vet")
    gm.select("Doc")
    gm.press("Z")
    gm.call("5")
    assert gm.log[-2:] == ["Cool check", "Doc: 5 against 4, success"]


def everyone_rolls_perception(gm):
    gm.stage(*PLAYERS, MOB, first="Vet")
    gm.press("Shift+Z")
    gm.type("4")
    for face in "361":
        gm.press("Tab")
        gm.type(face)
    gm.press("Return")
    assert [line.split()[1] for line in gm.log[-5:]] == ["check", "4", "3", "6", "1"]


def an_expert_pays(gm):
    gm.stage(*PLAYERS, MOB, first="Goon")
    gm.desk.do(change_stats, gm.member("Vet").id, sp=0)
    gm.desk.do(deal_damage, [gm.member("Vet").id], "lethal", [19], attacker=gm.member("Goon 1").id)
    gm.press("L")
    assert (gm.pools("Vet"), gm.pools("Doc")) == ((20, 0), (20, 6))


def a_grenade(gm):
    gm.stage(*PLAYERS, MOB, first="Vet")
    gm.press("Shift+K", "3")
    gm.call("9")
    gm.call("27 14 5")
    gm.press("N")
    assert gm.lost(*(f"Goon {number}" for number in range(1, 8))) == [27, 14, 14, 5, 5, 5, 0]


def moving_an_old_hit(gm):
    gm.stage(*PLAYERS, MOB, first="Vet")
    gm.desk.do(deal_damage, [gm.member("Goon 3").id], "lethal", [12], attacker=gm.member("Vet").id)
    for _ in range(3):
        gm.desk.do(initiative.next_turn)
    gm.click_history("Goon 3 takes 12")
    gm.choose("Move to", "Goon 4")
    assert gm.lost("Goon 3", "Goon 4") == [0, 12]


ROWS = (
    ("A mook's turn, Next turn included", 4, a_mooks_turn),
    ("A player's attack with real dice, at one target", 3, an_attack_at_one),
    ("The same at five targets", 3, an_attack_at_five),
    ("Changing the action type", 2, partial(a_setting, "Shift+T", "3", "kind", "dangerous")),
    ("Changing the difficulty", 2, partial(a_setting, "Shift+F", "5", "difficulty", "hard")),
    ("Changing the damage type", 2, partial(a_setting, "Shift+K", "1", "damage", "non-lethal")),
    ("A Cool roll for someone else", 3, cool_for_someone_else),
    ("Everyone rolls Perception, four players", 7, everyone_rolls_perception),
    ("An Expert pays someone's bounty", 1, an_expert_pays),
    ("A grenade with three rings", 5, a_grenade),
    ("Moving an old hit to the right target", 3, moving_an_old_hit),
)
FIGHT_TARGET = 6


def four_against_thirty(gm, seed):
    """The turns that it takes. Each player declares five targets, and calls a damage roll for each one hit."""
    table = random.Random(seed)
    gm.new_campaign(sample=True)
    gm.desk.dice = RandomDice(seed)
    state = gm.state
    mook = state.members_of(state.scene.combatants[-1])[0]
    for gone in (state.scene.combatants[-1], state.party[-1]):
        gm.desk.do(members.discard, gone)
    gm.desk.do(members.enlist, Troop("Mooks", members.numbered(replace(mook, id="", name="Mook", group=""), 30)))
    gm.press("I")
    panel = gm.panel("action")
    gm.inputs = gm.numbers = turns = 0
    while len({each.side for each in gm.state.in_scene() if gm.state.standing(each.id)}) == 2:
        turns += 1
        actor = panel.draft.actor
        if actor.stats.character:
            faces = [table.randint(1, die.sides) for die in panel.result.card.tray.dice]
            gm.call(f"{max(faces)}{' 1' * (min(faces) == 1 < max(faces))}{'x5' * (panel.draft.plan.targets != 5)}")
            while step := waiting.top(gm.state):
                rolls = 1 + (step.attacker == actor.id and actor.stats.character.class_id == "veteran")
                sides = 20 if step.hits[0].kind == "lethal" else 6
                gm.call(" ".join(str(max(table.randint(1, sides) for _ in range(rolls))) for _ in step.hits))
        else:
            gm.press("Return")
            while waiting.top(gm.state):
                gm.press("Return")
        gm.press("N")
    return turns
