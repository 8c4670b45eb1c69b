"""Reference topics for NPCs and encounters."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.gorefest.core.ability_text import ability_note
from gorefest_desktop.games.gorefest.encounters.table import ROWS, band, twin
from gorefest_desktop.games.gorefest.model.stats import NPC_ABILITIES, Ability, AbilityId
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES
from gorefest_desktop.wording import dice_text, listed

_BY_LEVEL: dict[AbilityId, str] = {
    "bounty-hunter": "Each use raises both bounties on this action’s damage by the level.",
    "damage-immunity": "Ignores a roll of either of two damage types, and can pay nothing against the third.",
    "life-draining": f"Whoever loses HP to them also loses SP: {', '.join(map(str, TABLES.life_draining))}, by level.",
    "multiple-actions": "One more initiative roll and turn per level.",
    "extra-normal-powers": "Two levels of Henshin powers per slot, always on.",
    "ghosting": f"Vanishes until the scene or phase changes. At level 2 it costs {PRICES.ghosting[1]} SP.",
}


def topics() -> list[Topic]:
    twins = [band(row) for row in ROWS if twin(row)]
    return [
        Topic(
            "Encounters",
            "Add up the party’s SP: what they have now, or their maximum for a climax. That picks the row. A mob "
            "shares its special abilities, and each member of a squad rolls their own."
            + (f" The book prints the same figures for {listed(twins)}." if twins else ""),
            (_encounter_table(),),
        ),
        Topic(
            "NPC special abilities",
            "Each d20 roll fills a slot. A repeat raises the level where there is one to raise, and is otherwise "
            "rolled again. Weak Spot gives a slot back. Damage Immunity’s weakness is a d6: 1–2 explosive, "
            "3–4 lethal, 5–6 non-lethal.",
            (Table("Special abilities", ("d20", "Ability", "Price", "Effect"), tuple(map(_row, NPC_ABILITIES))),),
        ),
    ]


def _encounter_table() -> Table:
    rows = []
    for row in ROWS:
        for kind, cell in (("Mob", row.mob), ("Squad", row.squad), ("Boss", row.boss)):
            more = f" {cell.more:+}".replace("-", "−") if cell.more else ""
            count = f"{cell.each} × party{more}".removeprefix("1 × ") if cell.each else str(cell.more)
            dice = (dice_text(cell.skill), f"d{cell.ability_die}")
            rows.append((band(row), kind, count, str(cell.hp), str(cell.sp), *dice, str(cell.slots)))
    return Table("Encounters", ("Party SP", "Type", "How many", "HP", "SP", "Skill", "Ability", "Slots"), tuple(rows))


def _row(ability_id: AbilityId) -> tuple[str, ...]:
    face, note = NPC_ABILITIES.index(ability_id) + 1, ability_note(Ability(ability_id))
    faces = f"{face}, {face + len(NPC_ABILITIES)}"
    return faces, TABLES.abilities[ability_id].title, note.price, _BY_LEVEL.get(ability_id, note.text)
