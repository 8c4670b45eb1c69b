"""Fang's topics for the Rules panel and the GM screen."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.fang.rules.wild import at_least
from gorefest_desktop.games.fang.state import DIFFICULTIES, HouseRules
from gorefest_desktop.games.fang.tables import TABLES, difficulty
from gorefest_desktop.wording import percent

_POOLS = (2, 3, 4, 5, 6, 8)


def topics(house: HouseRules) -> list[Topic]:
    return [
        _rolling(house),
        _INITIATIVE,
        _STANCES,
        _executions(house),
        _HARM,
        _HEALING,
        _running(),
        _scale(),
        *_people(),
    ]


def _rolling(house: HouseRules) -> Topic:
    numbers = {each.title(): difficulty(house, each) for each in DIFFICULTIES}
    rows = tuple(
        (name, str(number), *(percent(float(at_least(size, number))) for size in _POOLS))
        for name, number in numbers.items()
    )
    return Topic(
        "Rolling and difficulty",
        "Sum attribute + skill in d6 and meet the difficulty. One die is wild: a 6 adds and rolls again, without "
        "limit; a 1 counts as 1 and is rolled once more, and a 6 then is a critical fumble. A Cinema Point adds a d6 "
        "after the roll. In a challenge the higher total wins and the defender takes a tie. An attack is a challenge "
        "against Dodge.",
        (
            Table(
                "Difficulty ratings",
                ("Rating", "Needs", *(f"{size}d" for size in _POOLS)),
                rows,
                "Only Complex has a number in the game. The others are this campaign’s house rules.",
            ),
        ),
        on_screen=True,
    )


_INITIATIVE = Topic(
    "Initiative and leveraging",
    "Dexterity is rolled every round, by each combatant or by the best pool on each side (a house rule). The winning "
    "side may hold its actions until any point in the round. The winner may leverage the total: it stands for the "
    "next round, while the others roll afresh. If you approve the plan, Tactics is rolled against an opponent’s; "
    "here the margin of a win adds to the next initiative.",
)

_STANCES = Topic(
    "Multiple Actions, Full Attack and Full Dodge",
    "Each is declared before acting in the round, and each rules out the other two.",
    (
        Table(
            "Declarations",
            ("Declared", "Gain", "Price"),
            (
                ("Multiple Actions", "More actions after everyone’s first", "−1d each; stop at 1d or a fumble"),
                ("Full Attack", "+1d to attack", "No defence, nothing else"),
                ("Full Dodge", "Dodge +1d, to beat all round", "No other action"),
            ),
        ),
    ),
    on_screen=True,
)


def _executions(house: HouseRules) -> Topic:
    margin = f"wins by {TABLES.execution_margin}+"
    rows = (
        ("From hiding", f"{house.easy}+", "Normal damage"),
        ("From hiding, melee weapon", f"{house.moderate}+", "Damage × Sneak multiplier"),
        ("From hiding", f"{TABLES.complex}+", "Execution"),
        ("Melee, Brawl or Grapple against Dodge or Grapple", margin, "Execution"),
        ("Grappling over a weapon", f"either {margin}", "The loser is executed"),
    )
    return Topic(
        "Sneaking and executions",
        "Sneak is rolled against Search, and a tie is rolled again. It holds for that round, and here costs "
        f"{house.hasty_sneak}d at more than half Move. Nobody defends against an attack from hiding. "
        "Firing a gun gives the sneak away unless the gun is built for stealth.",
        (Table("Executions", ("Attack", "Total", "Result"), rows),),
        on_screen=True,
    )


_HARM = Topic(
    "Damage, falling, fire and drowning",
    f"The victim rolls Strength (at most {TABLES.most_absorbing_strength}d) plus armour to absorb, and loses the "
    "rest in Hit Points.",
    (
        Table(
            "Hazards",
            ("Hazard", "Damage"),
            (
                ("Falling", f"1d per {TABLES.metres_per_die} m (15 ft)"),
                ("Fire", f"{TABLES.fire_dice}d, and {TABLES.fire_dice}d more each round"),
                ("Drowning", f"{TABLES.drowning_dice}d a round, once Stamina fails"),
            ),
        ),
    ),
    on_screen=True,
)

_HEALING = Topic(
    "Healing and kits",
    "A kit is used up by one attempt. Emergency treatment takes the doctor’s Medicine and the patient’s Stamina, at "
    "a difficulty you set, and if both succeed the patient is stable. Advanced technology gives the doctor +1d.",
    (
        Table(
            "Kits",
            ("Kit", "Roll", "Heals"),
            (("First Aid Kit", "First Aid, Easy", "1"), ("Emergency Kit", "First Aid, Moderate; Medicine, Easy", "1d")),
        ),
    ),
    on_screen=True,
)


def _running() -> Topic:
    rows = tuple(
        (name.title(), f"×{pace.times}", pace.stamina.title(), ("–", "every round", "every other round")[pace.every])
        for name, pace in TABLES.paces.items()
        if not pace.halved
    )
    note = "One rating harder under fire, and one harder while firing."
    return Topic(
        "Movement and running",
        "Move is the number of squares covered in a round of about six seconds. Climbing and swimming halve it.",
        (Table("Running", ("Pace", "Move", "Stamina", "Checked"), rows, note),),
        on_screen=True,
    )


def _scale() -> Topic:
    rows = tuple((each.title, f"+{each.dice}d") for each in TABLES.scales.values() if each.dice)
    return Topic(
        "Scale",
        "Dice are added across scales, counted from Character scale. Here the smaller side adds the difference to "
        "hit and to defend, and the larger adds it to damage and to absorbing.",
        (Table("Scale", ("Scale", "Dice"), rows),),
        on_screen=True,
    )


def _people() -> list[Topic]:
    rows = tuple((attribute.title(), ", ".join(skills)) for attribute, skills in TABLES.skills.items())
    return [
        Topic(
            "Attributes and skills",
            "A skill’s dice add to its attribute’s. Without the skill, roll the attribute alone. Where study "
            "would help, you may add the dice placed in Academics to another skill. A vehicle’s Maneuverability adds "
            "to Piloting, which also dodges fire, and its Fire Control adds to Gunnery.",
            (Table("Skills", ("Attribute", "Skills"), rows),),
        ),
        Topic(
            "Kinds and courts",
            f"A character is one of: {', '.join(TABLES.kinds.values())}. A Vampire belongs to one of four courts: "
            f"{', '.join(TABLES.courts.values())}. The game gives none of them numbers, so enter any power as a "
            "skill of your own naming, with its whole pool.",
        ),
    ]
