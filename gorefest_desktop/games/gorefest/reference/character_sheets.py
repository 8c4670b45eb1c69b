"""What a player needs on paper beyond what runs an NPC: award dice, class rules, Henshin and psionics."""

from collections.abc import Iterator

from gorefest_desktop.games.content import Fact, Meter, RuleNote, Table
from gorefest_desktop.games.gorefest.characters.tables import NEVER_EASY, NEVER_EASY_TEXT, RULES, bonus_text
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.henshin import transformation
from gorefest_desktop.games.gorefest.model.character import Character
from gorefest_desktop.games.gorefest.model.psyche import Psyche
from gorefest_desktop.games.gorefest.model.state import GoreMember, HouseRules, State
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, Skill, Stats
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES
from gorefest_desktop.games.gorefest.psionics import psionic_actions
from gorefest_desktop.games.gorefest.psionics.astral_plane import ascent_plan, astral_stats
from gorefest_desktop.games.gorefest.psionics.psionic_rules import AWARENESS_DIE, points_left
from gorefest_desktop.games.gorefest.reference.powers import henshin_table
from gorefest_desktop.games.gorefest.reference.rule_tables import resolution_table
from gorefest_desktop.games.gorefest.resolution.action_table import column_of, simple_target
from gorefest_desktop.games.paper import Blank, Part, Sheet, facts_of
from gorefest_desktop.wording import counted, dice_text, title_of

_AWARD_BOXES = 5
_BLANK_METERS = (Meter("HP", 40, 40), Meter("SP", 25, 25))
_WHEN = {"always": "", "on-job": "on the job", "masked": "masked", "unmasked": "unmasked"}
_NEVER_EASY = RuleNote(NEVER_EASY, "", NEVER_EASY_TEXT)
_IMMEDIATE = RuleNote("Immediate action", f"{PRICES.immediate_action} SP", "Act now, even in another’s turn.")


def completed(state: State, person: GoreMember, sheet: Sheet) -> Sheet:
    stats, character = person.stats, person.stats.character
    skills = tuple(Fact(_skill_label(skill), dice_text(skill.dice)) for skill in stats.skills)
    sheet = sheet._replace(facts=skills + sheet.facts[len(skills) :], parts=tuple(_parts(state, person)))
    if (body := state.members.get(stats.body)) and body.stats.psyche:
        sheet = sheet._replace(facts=(Fact("Psionics", f"d{body.stats.psyche.die}"), *sheet.facts))
    if character is None:
        return sheet
    parts = (
        RuleNote(
            f"{title_of(part.kind)} d{part.die}", "", RULES.cybernetics[part.kind] + " Spent." * part.spent, "quirk"
        )
        for part in character.cybernetics
    )
    masked = character.masked_name and f"masked as {character.masked_name}"
    return sheet._replace(
        subtitle=" · ".join(filter(None, (sheet.subtitle, masked))),
        rules=(*sheet.rules, _IMMEDIATE, *[_NEVER_EASY] * character.never_easy, *parts),
    )


def one_of_each_class() -> list[Stats]:
    characters = map(Character, RULES.classes)
    return [Stats(1, 1, 0, 0, skills=traits.class_skills(each), character=each) for each in characters]


def left_blank(person: GoreMember, sheet: Sheet) -> Blank[Stats]:
    """What the class settles is printed, and what is rolled or chosen is left to write in."""
    character = person.stats.character
    assert character
    class_id, bonus = character.class_id, RULES.classes[character.class_id]
    rolled = [*map(str.title, ABILITY_DICE), *["Power Level"] * bonus.has_power_level]
    making = (
        f"Roll {RULES.hp} HP and {RULES.sp} SP. Share {dice_text(RULES.quick_pool)} among Agility, Speed, Perception "
        f"and Cool. Roll {RULES.quirks} quirks."
    )
    if text := bonus_text(class_id):
        making += f" Then: {text}."
    if versatile := TABLES.classes[class_id].versatile_skills:
        making += f" If versatile: {', '.join(f'{each.name} {dice_text(each.dice)}' for each in versatile)}."
    is_mask = transformation.is_mask(person)
    if bonus.has_power_level:
        ranks = (
            f"{number} {each.mask if is_mask else each.kingpin} (+{each.sp} SP)"
            for number, each in enumerate(RULES.power_levels, 1)
        )
        making += f" The GM sets that: {', '.join(ranks)}."
    lines = 2 if is_mask else 3  # to leave room for the powers
    parts = [
        Part("Making one", making),
        _awards(character),
        Part("Quirks", lines=lines),
        Part("Attacks and new skills", lines=lines),
    ]
    if is_mask:
        parts += Part("Loadouts", lines=lines), Part("Henshin", tables=(_powers_in_brief(),))
    sheet = sheet._replace(
        subtitle=bonus.pitch.rstrip("."),
        facts=(*sheet.facts[: len(person.stats.skills)], *(Fact(label, "") for label in rolled)),
        attacks=(),
        turns=("Speed",),
        parts=tuple(parts),
    )
    return Blank(title_of(class_id), person, _BLANK_METERS, sheet, ("Masked name",) * is_mask)


def _powers_in_brief() -> Table:
    """With one row for all the levels of Energy Projection."""
    table, top = henshin_table(), traits.TOP_ENERGY
    energy = ("Energy Projection", f"Level 1 is non-lethal, 2 lethal, and 3–{top} ever larger explosions.")
    return table._replace(title="", rows=(*table.rows[:-top], energy))


def how_to_roll(house: HouseRules) -> Part:
    text = (
        "Say what you do, then roll one skill die and your ability dice. The highest die is your result, and with the "
        "difficulty it gives a percentage: 100% is just as you said, and 200% twice as good. At Challenging or harder, "
        f"{'a 1 on any die' if house.fumble_on_any_die else 'a result of 1'} is a fumble."
    )
    return Part(
        "How to roll", text, tables=(resolution_table()._replace(title="Results", note="A shaded cell can hurt you."),)
    )


def _skill_label(skill: Skill) -> str:
    when = _WHEN[skill.when]
    says_so = when.startswith(skill.name.lower().partition(" ")[0])  # as "Mask" and "On the Case" do
    return f"{skill.name} ({when})" if when and not says_so else skill.name


def _parts(state: State, person: GoreMember) -> Iterator[Part]:
    stats = person.stats
    if stats.character:
        yield _awards(stats.character)
    if transformation.is_mask(person):
        yield _henshin(stats)
    if stats.psyche and not stats.astral:
        yield _psionics(stats.psyche)
        yield _astral_body(state, person, stats.psyche)


def _awards(character: Character) -> Part:
    held = tuple(Fact("", f"d{die}") for die in sorted(character.awards))
    spare = (Fact("", ""),) * (_AWARD_BOXES - len(held) % _AWARD_BOXES)
    return Part("Award dice", "Add one to a roll once it is made. The highest die counts.", held + spare)


def _henshin(stats: Stats) -> Part:
    rows = tuple(
        (each.name, transformation.powers_text(each.powers), str(transformation.price_of(each.powers)))
        for each in stats.loadouts
    )
    loadouts = (Table("", ("Loadout", "Powers", "SP"), rows),) if rows else ()
    text = (
        f"Budget: {counted(transformation.budget(stats), 'level')} with {stats.sp} SP, since "
        f"{transformation.RESERVE} SP must be left over."
    )
    return Part("Henshin", text, tables=loadouts, reference=(henshin_table()._replace(title=""),))


def _psionics(psyche: Psyche) -> Part:
    costs = ", ".join(f"{title_of(column)} {cost}" for column, cost in TABLES.psionic_costs.items())
    facts = facts_of(("Power points to spend", points_left(psyche)))
    facts += (Fact("Awareness", f"d{AWARENESS_DIE}"),) * psyche.awareness_dice
    return Part("Psionics", f"Roll the psionic die alone. A wild talent is free; a power costs SP: {costs}.", facts)


def _astral_body(state: State, person: GoreMember, psyche: Psyche) -> Part:
    body, plan = astral_stats(person), ascent_plan(state.own.house, psyche)
    column = column_of(person, plan)
    price = psionic_actions.price(person, plan, column) or "no"
    text = (
        f"Ascend with {simple_target(column)} or more, for {price} SP. There every action rolls the psionic "
        f"d{psyche.die} and is free. At 0 astral HP or SP the real body dies."
    )
    return Part("Astral body", text, meters=(Meter("HP", body.hp, body.max_hp), Meter("SP", body.sp, body.max_sp)))
