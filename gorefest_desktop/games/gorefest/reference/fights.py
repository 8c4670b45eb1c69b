"""Reference topics for actions, damage, stunt points and turns."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.gorefest.damage.damage_rolls import damage_dice
from gorefest_desktop.games.gorefest.damage.direct_damage import FIAT_LIMIT
from gorefest_desktop.games.gorefest.model.state import HouseRules
from gorefest_desktop.games.gorefest.model.tables import PRICES, RINGS, TABLES, UNDERLING_HP
from gorefest_desktop.games.gorefest.reference.rule_tables import catches_text, resolution_table, spans, underling_table
from gorefest_desktop.games.gorefest.stunts.dodging import USUAL_DIFFICULTY
from gorefest_desktop.wording import listed, title_of


def topics(house: HouseRules) -> list[Topic]:
    reading = (
        f"An attack hits nobody under {house.hit_threshold}%, and otherwise that share of its declared targets, at "
        "least one: to the nearest under 100% (halves up), and rounded down over it, so 150% of two is three."
        + " At 200% with nobody else to hit, each takes two damage rolls." * house.double_damage
        + " Orange cell: non-lethal damage to the actor. Red cell: lethal."
    )
    return [
        Topic(
            "Complex actions",
            "The player says what they do and what should come of it, then rolls one skill die with one or more "
            "ability dice, plus any cybernetic and award dice. The highest die picks the row. 100% is just as "
            "described, less falls short and 200% is twice as good.",
            (resolution_table()._replace(note=reading),),
            on_screen=True,
        ),
        Topic(
            "Difficulty, resistance, range and cover",
            "Pick the column by judgement, by range, by cover, or by a resistance roll from the target (Agility "
            "unless you say otherwise; award dice may join it, and it never fumbles). The hardest that applies counts.",
            (_difficulty_table(),),
            on_screen=True,
        ),
        Topic(
            "Simple actions and Cool rolls",
            "One skill or ability die, plus any award dice, must reach the target. A Cool roll is a simple action "
            "that decides whether a boast about the character’s past or preparations is true. Anything that could "
            "draw blood belongs on the complex table.",
        ),
        Topic(
            "Dangerous actions and coloured cells",
            "When the only one at risk is the actor, an orange cell deals them non-lethal damage and a red one "
            f"lethal. On an attack, that damage {'applies too' if house.attacks_backfire else 'is up to the GM'}. "
            "The colours are a reconstruction from the book’s description of each difficulty.",
        ),
        Topic(
            "Fumbles",
            "A fumble is a mishap on top of the result: the action’s percentage still stands.",
            (_fumble_table(house),),
            on_screen=True,
        ),
        Topic(
            "Damage and bounties",
            "Damage is rolled for each target, who may pay a bounty in SP to reduce or negate it. Bounty Hunter "
            "raises both prices. Martial Artists, Punks and other Bounty Dodgers pay less. At 0 HP a character dies. "
            f"Damage dealt by fiat, with no action roll, should be a d{FIAT_LIMIT} at most.",
            (_bounty_table(house),),
            on_screen=True,
        ),
        Topic(
            "Explosions",
            "Each target rolls for the ring they stand in. Every ring is explosive damage.",
            (_explosion_table(),),
            on_screen=True,
        ),
        Topic(
            "Healing",
            "Healing stops at maximum HP. Wounds carry over from one game session to the next.",
            (Table("Healing", ("Remedy", "HP"), tuple((each.name, str(each.roll)) for each in TABLES.healing)),),
            on_screen=True,
        ),
        Topic(
            "Stunt points and immediate actions",
            "SP come back only when a game session starts. An immediate action cuts in at any moment, in any phase; "
            "its taker gets no other until a turn has passed or someone else has cut in. Whoever has the turn may "
            "block it before it is rolled. It can also answer a hit, as a roll to dodge.",
            (_stunt_table(house),),
            on_screen=True,
        ),
        Topic(
            "Phases of play",
            "Out of scene, months can pass in a sentence. In scene, play runs in about real time. In an action scene "
            "it goes turn by turn. A new phase or scene ends Ghosting, knock-outs and a Mask’s form.",
        ),
        Topic(
            "Initiative and groups",
            "Everyone rolls Speed and the highest goes first. Ties act at once, so one who falls on that count still "
            f"acts. The order {'is rolled afresh each round' if house.reroll_initiative else 'stands until re-rolled'}"
            ".\nA group takes a turn on each of its rolls, and acts with several skill dice and one ability die. "
            "Losses shrink its pool from the next count and its turns from the next round.",
            (_group_table(),),
            on_screen=True,
        ),
        Topic(
            "Underlings",
            f"Command Underlings buys a group with the skill die shown, {UNDERLING_HP} HP each, d6 abilities "
            "and no SP. They stay until dismissed or dead.",
            (underling_table(house),),
            on_screen=True,
        ),
    ]


def _difficulty_table() -> Table:
    resisted = spans([rules.resistance for rules in TABLES.columns.values()])
    rows = (
        (
            title_of(column),
            f"{TABLES.simple_targets[column]}+" if column in TABLES.simple_targets else "–",
            resistance,
            TABLES.ranges.get(column, "–"),
            TABLES.covers.get(column, "–"),
        )
        for column, resistance in zip(TABLES.columns, resisted, strict=True)
    )
    return Table("Difficulty", ("Column", "Simple", "Resisted", "Range", "Cover"), tuple(rows))


def _fumble_table(house: HouseRules) -> Table:
    until = "their next turn" if house.footing_until == "own-turn" else "the next turn"
    effects = {
        "reload": ("Reload!", "Weapon out of use until an action fixes it"),
        "footing": ("Loss of Footing", f"No bounties until {until}"),
        "minor": ("Minor Catastrophe", "Non-lethal damage to the actor"),
        "major": ("Major Catastrophe", "Lethal damage to the actor"),
    }
    kinds = list(dict.fromkeys(TABLES.fumbles))
    faces = spans([TABLES.fumbles.index(kind) + 1 for kind in kinds], len(TABLES.fumbles))
    rows = ((face, *effects[kind]) for face, kind in zip(faces, kinds, strict=True))
    note = f"At Challenging or harder, when {'any die shows' if house.fumble_on_any_die else 'the result is'} a 1."
    return Table("Fumbles", (f"d{len(TABLES.fumbles)}", "Fumble", "Effect"), tuple(rows), note)


def _bounty_table(house: HouseRules) -> Table:
    rows = (
        (
            kind.capitalize(),
            "by ring" if kind == "explosive" else str(damage_dice(house, kind)),
            f"{bounty.reduce} ({bounty.dodger_reduce or '–'}), take {bounty.reduced_to}",
            f"{bounty.negate} ({bounty.dodger_negate})",
        )
        for kind, bounty in TABLES.bounties.items()
    )
    header = ("Damage", "Roll", "Reduce", "Negate")
    note = (
        "Prices are in SP; a Bounty Dodger’s are in brackets. An NPC pays rather than fall, unless they are in a "
        f"group and have under {TABLES.bounties['lethal'].negate} maximum SP."
    )
    return Table("Bounties", header, tuple(rows), note)


def _explosion_table() -> Table:
    rows = (
        (title_of(size), *(f"{ring.roll}, {ring.feet} ft" for ring in rings), catches_text(size))
        for size, rings in TABLES.explosions.items()
    )
    return Table(
        "Explosions",
        ("Size", *RINGS, "Catches"),
        tuple(rows),
        "Those caught, ring by ring, stand for its declared targets.",
    )


def _stunt_table(house: HouseRules) -> Table:
    rows = [
        ("Immediate action", str(PRICES.immediate_action)),
        ("Block one, on your turn", str(PRICES.block)),
        ("Dodge a hit", str(PRICES.immediate_action)),
    ]
    needs = listed([f"{TABLES.simple_targets[column]}+ for {kind}" for kind, column in USUAL_DIFFICULTY.items()])
    note = f"A dodge is an Agility roll that makes the hit miss: usually {needs} damage."
    return Table("Stunts", ("Anyone may", "SP"), (*rows, *[("Re-roll", str(PRICES.reroll))] * house.rerolls), note)


def _group_table() -> Table:
    sizes = spans([row.least for row in TABLES.groups])
    rows = (
        (size, str(row.action_dice), str(row.initiative_rolls)) for size, row in zip(sizes, TABLES.groups, strict=True)
    )
    note = (
        "Members take it in turns to act for the group: that one’s abilities and SP are used, and a fumble is theirs. "
        "A shrinking group loses its lowest turn."
    )
    return Table("Groups", ("Standing", "Skill dice", "Turns"), tuple(rows), note)
