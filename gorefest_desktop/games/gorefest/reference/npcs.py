"""Reference topics for NPCs and encounters."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.gorefest.notes import ability_note
from gorefest_desktop.games.gorefest.stats import NPC_ABILITIES, Ability, AbilityId
from gorefest_desktop.games.gorefest.tables import TABLES

_BY_LEVEL: dict[AbilityId, str] = {
    "bounty-hunter": "Each SP raises both bounties on this action’s damage by the level.",
    "damage-immunity": "Ignores a roll of either of two damage types, and can pay nothing against the third.",
    "life-draining": f"Whoever loses HP to them also loses SP: {', '.join(map(str, TABLES.life_draining))}, by level.",
    "multiple-actions": "One more initiative roll and turn per level.",
    "extra-normal-powers": "Two levels of Henshin powers per slot, always on.",
    "ghosting": "Vanishes until the scene or phase changes. At level 2 it costs 1 SP.",
}


def topics() -> list[Topic]:
    return [
        Topic(
            "NPC special abilities",
            "Each d20 roll fills a slot. A repeat raises the level where there is one to raise, and is otherwise "
            "rolled again. Weak Spot gives a slot back. Damage Immunity’s weakness is a d6: 1–2 explosive, "
            "3–4 lethal, 5–6 non-lethal.",
            (Table("Special abilities", ("d20", "Ability", "Price", "Effect"), tuple(map(_row, NPC_ABILITIES))),),
        ),
    ]


def _row(ability_id: AbilityId) -> tuple[str, ...]:
    face, note = NPC_ABILITIES.index(ability_id) + 1, ability_note(Ability(ability_id))
    faces = f"{face}, {face + len(NPC_ABILITIES)}"
    return faces, TABLES.abilities[ability_id].title, note.price, _BY_LEVEL.get(ability_id, note.text)
