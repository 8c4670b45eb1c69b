"""Reference topics for Henshin, psionics and the Astral Plane."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.gorefest.core.ability_text import energy_text
from gorefest_desktop.games.gorefest.core.traits import DAMAGE_CAP, ENERGY_DIE, TOP_ENERGY
from gorefest_desktop.games.gorefest.henshin.transformation import RESERVE
from gorefest_desktop.games.gorefest.model.tables import PRICES, TABLES
from gorefest_desktop.games.gorefest.psionics.astral_plane import ASCENT_DIFFICULTY, AWARE_ASCENT_DIFFICULTY
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS
from gorefest_desktop.wording import title_of

_HENSHIN = (
    f"A Mask transforms as an action, paying {PRICES.henshin_level} SP for each level of power. "
    "It takes an award die in hand, which is not spent. "
    "The powers are fixed until the form ends, and no SP come back. The form ends with the scene, at a "
    f"change of phase, at 0 SP or with the last award die, so at least {RESERVE} SP must be left over."
)
_PSIONICS = (
    "A psionic action rolls the psionic die alone and costs SP by its difficulty; a wild talent is free. A coloured "
    "cell deals the psychic non-lethal damage. Award dice may join only with Psychic Training. After a game session "
    "with a psionic success, the die gets one improvement roll. Each power point buys a level of a power, up to 3, "
    "and adds 1 to maximum SP."
)
_ASCENT, _AWARE_ASCENT = (
    f"{TABLES.simple_targets[each]} for {TABLES.psionic_costs[each]} SP"
    for each in (ASCENT_DIFFICULTY, AWARE_ASCENT_DIFFICULTY)
)
_ASTRAL = (
    f"Ascending takes an hour and a psionic result of {_ASCENT}, or with Awareness {_AWARE_ASCENT}, paid win or lose. "
    "The astral body has twice the maximum HP and full SP. The real body is helpless and can be hurt; its death ends "
    "both. On the plane every action rolls the psionic die and is free, while bounties and immediate actions cost "
    "astral SP. At 0 astral HP or SP the real body dies. There are no phases, and initiative is optional. Returning "
    "takes an action. A shade only watches."
)


def topics() -> list[Topic]:
    costs = tuple((title_of(column), str(cost)) for column, cost in TABLES.psionic_costs.items())
    totals = tuple((f"d{die}", str(total)) for die, total in PSIONICS.points.items())
    points = Table("Psionic power points", ("Die", "In all"), totals)
    talents = tuple((str(face), each.title, each.text) for face, each in enumerate(PSIONICS.talents.values(), 1))
    powers = tuple(
        (f"{each.title} {level}", text)
        for each in PSIONICS.powers.values()
        for level, text in enumerate(each.levels, 1)
    )
    return [
        Topic("Henshin", _HENSHIN, (henshin_table(),)),
        Topic(
            "Psionics",
            _PSIONICS,
            (Table("Psionic actions", ("Difficulty", "SP"), costs), points),
        ),
        Topic(
            "Wild talents", "Each comes with a psionic d4.", (Table("Wild talents", ("d4", "Talent", "Rule"), talents),)
        ),
        Topic(
            "Psionic powers", "A power point buys one level.", (Table("Psionic powers", ("Power", "Effect"), powers),)
        ),
        Topic("The Astral Plane", _ASTRAL),
    ]


def henshin_table() -> Table:
    rows = (
        ("Super Strength", "A d20 per level replaces the skill die on feats of strength."),
        ("Super Speed", "A d20 per level replaces the speed die, with a turn for each."),
        ("Super Durability", f"No hit costs over {DAMAGE_CAP} HP. Each level after the first doubles HP."),
        ("Super Agility", "A d20 per level replaces the agility die."),
        *((f"Energy Projection {level}", energy_text(level)) for level in range(1, TOP_ENERGY + 1)),
    )
    return Table("Henshin powers", ("Power", "Effect"), rows, f"Energy shots are free, with a d{ENERGY_DIE} skill die.")
