"""What an ability costs in play, in the book and in its tooltip."""

import pytest

from gorefest_desktop.games.gorefest.actions import rolling
from gorefest_desktop.games.gorefest.core.ability_text import ability_note, ability_notes
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.stats import Ability, Plan, Powers
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.stunts import command_underlings, ghosting, hunch, spends, stunt_shark
from tests.support.fight import Fight, hero, hit, npc


def acts(action, *args):
    return lambda fight: fight.do(action, fight.id("Ann"), *args)


def answers(option, target, kind="lethal"):
    def use(fight):
        hit(fight, target, 5, kind, by="Ann" if target == "Bob" else "Bob")
        fight.choose(option)

    return use


def gets_lucky(fight):
    fight.do(rolling.open_roll, fight.id("Bob"), Plan())
    fight.choose("luck-down")


def lends_three(fight):
    fight.do(stunt_shark.lend, fight.id("Ann"), fight.id("Bob"), 3)


def cancels_three(fight):
    fight.do(spends.adjust_sp, fight.ids("Bob"), -3)
    fight.choose("cancel")


# The ability, a class that has it (None for an NPC), one use, that use's price in the book, and the price in words.
PRICED = [
    (Ability("bounty-hunter", 2), "veteran", answers("bounty-hunter", "Bob"), 1, "1 SP"),
    (Ability("bounty-hunter"), "assassin", answers("bounty-hunter", "Bob"), 1, "1 SP"),
    (Ability("bounty-hunter", 3), None, answers("bounty-hunter", "Bob"), 1, "1 SP"),
    (Ability("expert-striking"), "martial-artist", answers("expert-striking", "Bob"), 1, "1 SP"),
    (Ability("damage-immunity", vulnerable="lethal"), None, answers("negate", "Ann", "explosive"), 1, "1 SP"),
    (Ability("ghosting"), "assassin", acts(ghosting.ghost), 2, "2 SP"),
    (Ability("ghosting", 2), None, acts(ghosting.ghost), 1, "1 SP"),
    (Ability("hunch"), "investigator", acts(hunch.ask_hunch), 1, "1 SP"),
    (Ability("punks-luck"), "punk", gets_lucky, 1, "1 SP"),
    (Ability("henshin"), "mask", acts(transformation.transform, Powers(strength=2, energy=1)), 3, "1 SP a level"),
    (Ability("command-underlings"), "kingpin", acts(command_underlings.call_underlings, "goons", 1), 1, "1–6 SP"),
    (Ability("command-underlings"), "kingpin", acts(command_underlings.call_underlings, "goons", 6), 6, "1–6 SP"),
    (Ability("stunt-cancellation"), "kingpin", cancels_three, 4, "their SP + 1"),
    (Ability("stunt-shark"), "expert", lends_three, 3, "any SP"),
]


@pytest.mark.parametrize(("ability", "class_id", "use", "price", "quoted"), PRICED, ids=[each[0].id for each in PRICED])
def test_the_price_paid_is_the_books_and_the_one_quoted(ability, class_id, use, price, quoted):
    ann = hero("Ann", class_id, awards=(8,)) if class_id else npc("Ann", ability, sp=10)
    fight = Fight(ann, hero("Bob", "veteran"))
    use(fight)
    assert (10 - fight["Ann"].stats.sp, ability_note(ability).price) == (price, quoted)


def test_no_other_ability_quotes_a_price():
    assert {each for each in TABLES.abilities if ability_note(Ability(each)).price} == {each[0].id for each in PRICED}


@pytest.mark.parametrize(("vulnerable", "promised"), [("non-lethal", False), ("lethal", True)])
def test_a_dodger_who_cannot_pay_against_non_lethal_damage_is_quoted_no_price_for_it(vulnerable, promised):
    (boss,) = npc("Boss", Ability("bounty-dodger"), Ability("damage-immunity", vulnerable=vulnerable)).members
    assert any("Non-lethal damage is negated" in note.text for note in ability_notes(boss.stats)) == promised
