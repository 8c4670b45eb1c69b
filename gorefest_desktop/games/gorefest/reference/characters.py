"""Reference topics for making characters, and for each class."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.gorefest.characters.quirks import QUIRKS, QuirkRow
from gorefest_desktop.games.gorefest.characters.tables import RULES, bonus_text
from gorefest_desktop.games.gorefest.core.ability_text import ability_note
from gorefest_desktop.games.gorefest.model.character import ClassId
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.stats import Skill
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.reference.rule_tables import power_level_table, spans
from gorefest_desktop.wording import dice_text, title_of


def topics(house: HouseRules) -> list[Topic]:
    faces = spans([1, *(row.last + 1 for row in QUIRKS[:-1])], QUIRKS[-1].last)
    quirks = tuple((face, row.name, _effect(row)) for face, row in zip(faces, QUIRKS, strict=True))
    parts = tuple((str(face), title_of(kind), text) for face, (kind, text) in enumerate(RULES.cybernetics.items(), 1))
    injuries = tuple((str(face), injury) for face, injury in enumerate(TABLES.injuries, 1))
    return [
        Topic(
            "Creating a character",
            f"Roll {RULES.hp} HP and {RULES.sp} SP. Share {dice_text(RULES.quick_pool)} among Agility, Speed, "
            f"Perception and Cool. Roll {RULES.quirks} quirks, then pick a class.\n"
            f"For advanced ability dice, roll {dice_text(RULES.advanced_pool)} and set aside the die that shows "
            "least (the biggest, on a tie). Do that four times and share out those four.",
        ),
        Topic(
            "Quirks and the Cyberpunk rule",
            "Roll a repeat again, unless it is a cybernetic. Under the Cyberpunk rule, which is "
            f"{'on' if house.cyberpunk else 'off'} in this campaign, any quirk can be traded for a cybernetic or for "
            "a wild talent. Nobody has two wild talents.",
            (Table("Quirks", (f"d{QUIRKS[-1].last}", "Quirk", "Effect"), quirks),),
        ),
        Topic(
            "Cybernetics",
            f"For a part’s die, roll {dice_text(RULES.cybernetic_pool)} and take the die that shows least (the "
            "biggest, on a tie).",
            (Table("Cybernetics", (f"d{len(parts)}", "Part", "Effect"), parts),),
        ),
        *map(_class_topic, RULES.classes),
        Topic(
            "Power Levels",
            "The GM sets a Power Level for each Mask and Kingpin, which adds to their SP.",
            (power_level_table(),),
        ),
        Topic(
            "Investigator injuries",
            "An Investigator knocked out on a case comes round with 1 HP and one of these.",
            (Table("Injuries", (f"d{len(injuries)}", "Injury"), injuries),),
        ),
    ]


def _effect(row: QuirkRow) -> str:
    if row.grants:
        return "A cybernetic part" if row.grants == "cybernetic" else "A psionic die and a talent"
    return f"+{row.hp} HP" if row.hp else f"+{row.sp} SP" if row.sp else ""


def _class_topic(class_id: ClassId) -> Topic:
    rules = TABLES.classes[class_id]
    lines = [RULES.classes[class_id].pitch, f"Skills: {_skills(rules.skills)}."]
    if rules.versatile_skills:
        lines.append(f"If versatile: {_skills(rules.versatile_skills)}.")
    if bonus := bonus_text(class_id):
        lines.append(f"At creation: {bonus}.")
    abilities = Table(
        "Abilities", ("Ability", "Price", "Effect"), tuple(ability_note(each)[:3] for each in rules.abilities)
    )
    return Topic(f"Class: {title_of(class_id)}", "\n".join(lines), (abilities,))


def _skills(skills: tuple[Skill, ...]) -> str:
    return ", ".join(f"{skill.name} {dice_text(skill.dice)}" for skill in skills)
