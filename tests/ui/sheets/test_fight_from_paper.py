"""A GM with only the page in hand gets the tracker's results."""

import random
import re

import pytest

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.people import members
from gorefest_desktop.campaign.state import Member, Troop
from gorefest_desktop.dice.source import RandomDice
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.games.d100_horror import actions as horror
from gorefest_desktop.games.d100_horror.rules.check import Check
from gorefest_desktop.games.fang.rules import actions as fang
from gorefest_desktop.games.fang.rules import reading as fang_reading
from gorefest_desktop.games.frantic_adventure.rules import ratings as frantic
from gorefest_desktop.games.frantic_adventure.state import Deed
from gorefest_desktop.games.gorefest.damage import bounties
from gorefest_desktop.games.gorefest.encounters.generate import generate_troop
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.stats import DAMAGE_KINDS, Ability, Plan
from gorefest_desktop.games.gorefest.resolution.action_pool import action_pool
from gorefest_desktop.games.strike_rank.rules import actions as rank
from gorefest_desktop.games.strike_rank.rules import reading as rank_reading
from gorefest_desktop.structs import replace
from gorefest_ui.sheets import sources
from gorefest_ui.sheets.digest import Subject
from gorefest_ui.sheets.drawing.marks import Boxes, Text
from gorefest_ui.sheets.pages import lay_out, laying_out
from tests.support.fight import Fight, hit, npc
from tests.support.other_fight import OtherFight
from tests.support.paper import fullest, marks_of, subject_of, words_of

pytestmark = pytest.mark.usefixtures("qapp")

PRICES = r"[\d–] · [\d–] · [\d–]"


def page_of(troop, game="gorefest"):
    return words_of(lay_out(subject_of(troop, game=game), "a4", "encounter"))


def dice_in(text):
    return [int(sides) for count, sides in re.findall(r"(\d*)d(\d+)", text) for _ in range(int(count or 1))]


class Pencil:
    """A squad's page as read and ticked off at the table. It knows nothing but the page's words."""

    def __init__(self, page, names):
        table = re.search(r"Standing (.*?) Group dice (.*?) Turns ([\d ]+) INITIATIVE", page)
        self.columns = list(zip(*map(str.split, table.groups()), strict=True))
        self.pool = re.search(r"Group dice \+ Agility d\d+", page)[0]
        self.left = [int(each) for each in re.search(r"leaves (\d) · (\d) · (\d)", page).groups()]
        self.cap = re.search(r"No hit costs over (\d+) HP", page)
        rows = re.findall(rf"HP (\d+) (?:\d+ )*SP (\d+) (.*?)({PRICES}) ({PRICES})", page)
        self.rows = dict(zip(names, rows, strict=True))
        self.hp, self.sp = ({name: int(row[index]) for name, row in self.rows.items()} for index in (0, 1))

    def standing(self):
        return [name for name, hp in self.hp.items() if hp]

    def column(self):
        return next(each for each in self.columns if int(each[0].partition("–")[0]) <= len(self.standing()))

    def turns(self):
        own = (re.search(r"Own turn|(\d) own turns", self.rows[name][2]) for name in self.standing())
        counts = [int(each[1] or 1) if each else 0 for each in own]
        return int(self.column()[2]) + sum(counts), counts

    def dice(self, name, own_turn):
        agility = re.search(r"Agility \d*d\d+", self.rows[name][2] + self.pool)[0]
        return dice_in((self.columns[-1] if own_turn else self.column())[1]) + dice_in(agility)

    def price(self, name, kind, answer):
        price = self.rows[name][3 + (answer == "negate")].split(" · ")[DAMAGE_KINDS.index(kind)]
        return int(price) if price != "–" and int(price) <= self.sp[name] else None

    def harm(self, name, kind, amount, answer):
        amount = {"take": amount, "reduce": min(amount, self.left[DAMAGE_KINDS.index(kind)]), "negate": 0}[answer]
        return min(amount, self.hp[name], int(self.cap[1]) if "Super Durability" in self.rows[name][2] else amount)


@pytest.mark.parametrize("seed", range(12))
def test_a_squad_is_fought_to_the_last(seed):
    troop = generate_troop(RandomDice(seed), "squad", 5, 54, 10)
    # So that prices differ, and are in the rows.
    dodger = replace(troop.members[0].stats, abilities=(Ability("bounty-dodger"),))
    troop = replace(troop, members=(replace(troop.members[0], stats=dodger), *troop.members[1:]))
    paper = Pencil(page_of(troop), [each.name for each in troop.members])
    fight, chance = Fight(troop), random.Random(seed)
    while standing := paper.standing():
        fight.start()
        turns, own = paper.turns()
        if not all(own):  # the page says in words what becomes of a turn that all have
            assert len(fight.counts(troop.name)) == turns
        name, kind, amount = chance.choice(standing), chance.choice(DAMAGE_KINDS), chance.randint(1, 20)
        turn = fight.state.scene.order.current_turn
        pool = action_pool(fight.state, fight[name], fight[name].stats.attacks[0])
        assert [die.sides for die in pool] == paper.dice(name, bool(turn) and turn.member == fight.id(name))

        answer = chance.choice(("take", "take", "reduce", "negate"))
        saves = paper.harm(name, kind, amount, answer) < paper.harm(name, kind, amount, "take")
        if saves and (price := paper.price(name, kind, answer)) is not None:
            paper.sp[name] -= price
        else:
            answer = "take"
        paper.hp[name] -= paper.harm(name, kind, amount, answer)
        hit(fight, name, amount, kind)
        if fight.state.scene.waiting:
            fight.do(bounties.answer, answer)
        assert (fight[name].stats.hp, fight[name].stats.sp) == (paper.hp[name], paper.sp[name])
    assert not fight.state.standing(fight.group(troop.name))


def test_one_members_extra_action_is_his_own():
    nine, quick = npc("Goon", count=9, speed=8), npc("Ash", Ability("multiple-actions"), speed=8)
    page = page_of(Troop("Goons", (*nine.members, *quick.members)))
    assert "Standing 10 5–9 2–4 1 Group dice 4d10 3d10 2d10 d10 Turns 4 3 2 1" in page
    assert page.count("Own turn, d8") == 1 and page.index("Ash") < page.index("Own turn, d8")


def test_a_members_card_keeps_his_own_turns_apart_from_the_groups():
    nine, quick = npc("Goon", count=9, speed=8), npc("Ash", Ability("multiple-actions", 2), speed=8)
    cards = words_of(lay_out(subject_of(Troop("Goons", (*nine.members, *quick.members))), "a4", "cards"))
    assert cards.count("GROUP’S TURNS: 4 × d8") == 10
    assert cards.count("OWN TURNS: 2 × d8") == cards.count("as a group of one") == 1


def test_in_mid_fight_the_page_has_the_counts_the_round_and_who_stands():
    fight = Fight(npc("Goon", count=9, hp=3, sp=0), npc("Boss"))
    fight.start()
    hit(fight, "Goon 2", 5, "lethal")
    scene, name = fight.state.scene, fight.state.combatant_of(fight.id("Goon 1")).name
    state = replace(fight.state, scenes={scene.id: replace(scene, order=replace(scene.order, round=3))})
    pages = lay_out(Subject(find_game("gorefest"), state, [sources.scene_npcs(state)]), "a4", "encounter")
    for who in (name, "Boss"):
        assert f" {' '.join(map(str, fight.counts(who)))} INITIATIVE" in words_of(pages)
    assert "8 OF 9 STANDING" in words_of(pages)
    assert [each.text for each in marks_of(pages, Text) if each.style.struck] == ["Goon 2"]
    assert [each.empty for each in marks_of(pages, Boxes) if each.total == 1 and each.side > 10][:4] == [0, 0, 1, 1]


def test_the_first_panel_of_the_screen_has_what_the_tracker_rules():
    panel = words_of([next(laying_out(subject_of(), "a4", "screen"))])
    rulings = ("(halves up)", "two damage rolls", "loses its lowest turn", "10+ for lethal", "d6, 30 ft 1 / 2 / 3")
    assert [each for each in rulings if each not in panel] == []


def test_a_kept_attack_has_its_dice_difficulty_range_and_resistance():
    page = page_of(
        npc("Sniper", attacks=(Plan("Rifle", abilities=("perception",), range="hard", resistance="agility"),))
    )
    assert "Rifle Skill d10 + Perception d6 Hard, Extreme range, resisted by Agility Lethal d20 1" in page


def test_a_free_attack_among_psychics_is_said_to_be_free():
    psychics = npc("Seer", count=2, psyche=Psyche(12), attacks=(Plan("Zap", force="psionic"),))
    assert "Price: none" in page_of(Troop("Cult", (*psychics.members, *npc("Thug").members)))


def duel(game):
    """The page of a foe who is unhurt and unhampered, and a fight with them."""
    found = find_game(game)
    foe = replace(found.rested(fullest(game)[0]), name="Foe", conditions=())
    troop = Troop("Foe", (foe,))
    return page_of(troop, game), OtherFight(found, Member("", "Hero", found.blank(character=True).stats), troop)


def test_a_fang_attack_rolls_the_printed_dice():
    page, fight = duel("fang")
    plan = fang_reading.attack_plan(fight.state, fight.stats("Foe").weapons[0])
    dice = int(re.search(r"Sword Melee (\d+)d 4d, ×3 from hiding", page)[1])
    fight.do(fang.roll, fight.id("Foe"), plan, fight.id("Hero"), faces=[2] * dice + [3, 3])  # then a Dodge of 2d
    assert fang_reading.verdict(fight.state, fang_reading.latest(fight.state)) == "hit"


def test_a_strike_rank_attack_adds_the_printed_rating():
    page, fight = duel("strike-rank")
    fight.do(rank.roll, fight.id("Foe"), rank_reading.attack_plan(fight.stats("Foe").weapons[0]), fight.id("Hero"))
    assert f"Knife Melee {fight.state.own.latest[fight.state.focus].test.rating} + d10 d6+1 Lethal × 1.5" in page


def test_defences_and_initiative_are_worked_out():
    page, fight = duel("strike-rank")
    dexterity = fight.stats("Foe").dexterity  # with Melee 2 and no Dodge
    assert f"{dexterity} + d10 TO DODGE {dexterity + 2} + d10 TO PARRY" in page and page.count("INITIATIVE") == 1
    page, fight = duel("fang")
    dexterity = fight.stats("Foe").dexterity
    assert (
        f"{dexterity}d TO DODGE" in page and f"INITIATIVE: {dexterity}d" in page and f"Melee {dexterity + 2}d" in page
    )
    assert "50/25/10 STR" in duel("d100-horror")[0]


def mixed_gang(game, *dexterities):
    found = find_game(game)
    usual = found.blank(character=False)
    people = (replace(usual, name=f"Dex{each}", stats=replace(usual.stats, dexterity=each)) for each in dexterities)
    return OtherFight(found, Troop("Gang", tuple(people)))


def page_in(fight):
    return words_of(lay_out(Subject(fight.game, fight.state, [sources.scene_npcs(fight.state)]), "a4", "encounter"))


@pytest.mark.parametrize(
    ("game", "whose", "before", "fallen", "after"),
    [("fang", "best", "5d", "Dex5", "3d"), ("strike-rank", "first", "2 + d10", "Dex2", "5 + d10")],
)
def test_a_mixed_group_rolls_for_initiative_as_in_the_tracker(game, whose, before, fallen, after):
    fight = mixed_gang(game, 2, 5, 3)
    page = page_in(fight)
    assert f"INITIATIVE: {before}" in page and f"as the {whose} of those standing" in page
    assert f"Own initiative {after}" in page
    fight.do(members.set_status, fight.ids(fallen), "dead")
    assert f"INITIATIVE: {after}" in page_in(fight)


def test_a_group_that_is_all_alike_has_its_initiative_once():
    assert page_in(mixed_gang("fang", 3, 3)).lower().count("initiative") == 1


@pytest.mark.parametrize(
    ("game", "line"), [("fang", "Unarmed Brawl 3d 2d"), ("strike-rank", "Unarmed Brawl 3 + d10 d4 Bashing")]
)
def test_someone_with_no_weapon_has_the_trackers_bare_handed_attack(game, line):
    assert line in page_in(mixed_gang(game, 3))


def test_a_strike_rank_card_has_the_roll_beside_the_weapon():
    pages = lay_out(subject_of(Troop("", tuple(fullest("strike-rank"))), game="strike-rank"), "a4", "cards")
    assert "Melee 4 + d10" in [each.text for each in marks_of(pages, Text) if each.style.bold]


def test_a_frantic_shot_needs_the_printed_rating():
    page, fight = duel("frantic-adventure")
    shot = Deed("shoot", (fight.id("Foe"),), (fight.id("Hero"),), weapon="Pistol, aimed")
    assert (
        f"Pistol, aimed 1d6 {frantic.needed(fight.state, shot, fight['Foe'], fight['Hero'])} or less 8″ 24″ 1" in page
    )
    assert "Fists 1d6 4 or less" in page


def test_a_machine_gunners_skill_is_in_his_printed_roll():
    hero = fullest("frantic-adventure")[0]
    hero = replace(hero, stats=replace(hero.stats, skills=("gunner",), weapon="Thompson gun", shaken=False))
    assert "Thompson gun 6d6, automatic 3 or less" in page_of(Troop("", (hero,)), "frantic-adventure")


def test_a_horror_attack_hits_up_to_the_printed_chance():
    page, fight = duel("d100-horror")
    chance, axe = int(re.search(r"Axe (\d+) 22 9 1d8", page)[1]), fight.stats("Foe").attacks[0]
    for roll in (chance + 1, chance):
        fight.do(
            horror.attack, fight.id("Foe"), fight.id("Hero"), Check(axe.name, axe.chance), axe.damage, line=str(roll)
        )
        assert bool(waiting.in_order(fight.state)) == (roll == chance)
