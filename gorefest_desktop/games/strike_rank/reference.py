"""Strike Rank's topics for the Rules panel and the GM screen."""

from gorefest_desktop.games.content import Table, Topic
from gorefest_desktop.games.strike_rank.rules.ranks import ranks
from gorefest_desktop.games.strike_rank.state import HouseRules
from gorefest_desktop.games.strike_rank.tables import TABLES, short


def topics(house: HouseRules) -> list[Topic]:
    return [_levels(), _ranks(), _combat(house), _luck(house), _DAMAGE, _MANA, _experience(), _tasks()]


def _levels() -> Topic:
    levels = TABLES.levels
    ends = [f"–{level.least - 1}" for level in levels[1:]] + ["+"]
    rows = tuple((f"{level.least}{ends[index]}", str(index + 1), level.name) for index, level in enumerate(levels))
    return Topic(
        "Success levels",
        "Add a stat, a skill and a d10. After a 10, add a d4, or a d6 within a specialisation. After a 1, subtract "
        "another d10 from stat + skill; if that is a 1 too, the roll is a botch.",
        (
            Table(
                "Success levels", ("Total", "Successes", "Grade"), rows, "10: add d4 (specialised d6). 1: subtract d10."
            ),
        ),
        on_screen=True,
    )


def _ranks() -> Topic:
    rows = tuple((str(levels), *map(str, ranks(levels, 4))) for levels in range(len(TABLES.levels) + 1))
    note = "DEX + Alertness + 2 per Combat Reflexes. A 1 starts on rank 5; a botch goes last there, with no attacks."
    return Topic(
        "Initiative and strike ranks",
        "Every round, roll DEX + Alertness + 2 per level of Combat Reflexes. The first action falls on rank 5 less the "
        "successes, and each later one 3 ranks on; the lowest rank goes first. Movement is free, but only on the "
        "first rank.",
        (Table("Strike ranks", ("Successes", "1st", "2nd", "3rd", "4th"), rows, note),),
        on_screen=True,
    )


def _combat(house: HouseRules) -> Topic:
    rows = (
        ("Each earlier attack, or defence, this round", f"−{TABLES.repeat_penalty}"),
        ("Defending in an ambush or from behind (house rule)", f"−{house.ambush_penalty}"),
        ("Dodging a bullet, unless a vampire", f"−{TABLES.bullet_penalty}"),
        ("Throwing (Melee)", f"−{TABLES.throw_penalty}"),
        ("Aiming: one attack, last in the round", "+ successes of PER + Firearms"),
        ("Dodging a spell", "Usually impossible"),
    )
    return Topic(
        "Attacks and defences",
        "Actions is the number of attacks in a round, and also the number of defences. The game does not say how the "
        "two rolls compare; here an attack needs a success and "
        f"{'at least as many successes as' if house.ties_hit else 'more successes than'} the defence. Nor does it "
        "give the penalty for an ambush, which is a house rule.",
        (Table("Combat modifiers", ("Case", "Modifier"), rows),),
        on_screen=True,
    )


def _luck(house: HouseRules) -> Topic:
    limit = "" if house.cinematic else f", at most {TABLES.realistic_luck_healing}"
    rows = (
        ("A wound", "Halve it"),
        ("Life lost so far", f"Heal half{limit}"),
        ("The next roll", f"+{TABLES.luck_bonus}"),
        ("An attack’s damage", f"+{TABLES.luck_bonus}"),
    )
    setting = "Cinematic" if house.cinematic else "Realistic"
    text = f"Each use costs one point. This campaign is {setting}; the house rules change that."
    return Topic("Luck Points", text, (Table(f"Luck ({setting})", ("Spent on", "Effect"), rows),), on_screen=True)


_DAMAGE = Topic(
    "Damage, bleeding and healing",
    "Lethal damage is multiplied by 1.5. Whoever has lost half their Life Points to it bleeds d10 an hour until "
    "bandaged. Medicine heals 2 Bashing per success. Supernatural creatures heal CON of Bashing or Lethal a day. "
    "Regeneration works at half strength on Aggravated damage; neither it nor a potion touches Karmic damage.",
    (
        Table(
            "Damage types",
            ("Type", "From", "Heals"),
            tuple(
                (
                    harm.title(),
                    cause,
                    f"CON/{rate.divisor} {'a day' if rate.days == 1 else f'in {rate.days} days'}"
                    + (f" (hospital CON/{rate.in_hospital})" if rate.in_hospital else ""),
                )
                for (harm, rate), cause in zip(
                    TABLES.healing.items(),
                    ("Blows, shocks", "Cuts, piercing; × 1.5", "Fire, acid, magic, curses", "Rare powers"),
                    strict=True,
                )
            ),
            "Half of all Life lost to Lethal: bleed d10 an hour.",
        ),
    ),
    on_screen=True,
)

_MANA = Topic(
    "Mana",
    "Running low on Mana tells on the caster.",
    (
        Table(
            "Mana",
            ("Mana", "Effect"),
            (
                ("Under half", "−2 to Occultism, −1 to INT rolls"),
                ("Zero", "Must rest 8 − WILL hours"),
                ("Negative", f"Out cold until {TABLES.waking_mana_percent}% is back"),
            ),
        ),
    ),
    on_screen=True,
)


def _experience() -> Topic:
    costs = (
        ("A skill", f"New level × {TABLES.skill_cost}"),
        ("A Quick Learner’s first level", str(TABLES.quick_first_level)),
        ("A primary stat", f"New level × {TABLES.stat_cost}"),
    )
    return Topic(
        "Experience",
        f"A human can raise each primary stat {TABLES.human_raises} times at most.",
        (
            Table("Awards", ("For", "XP"), tuple((each.name, str(each.points)) for each in TABLES.awards)),
            Table("Costs", ("Raising", "XP"), costs),
        ),
    )


def _tasks() -> Topic:
    rows = tuple(
        (task.name, f"{short(task.stat)} + {task.skill}{f' − {-task.modifier}' if task.modifier else ''}")
        for task in TABLES.tasks
    )
    return Topic(
        "Tasks",
        "Archery and Torture are Wild Card skills. Successes with Academics add to the next Research or "
        "identification roll. Attractiveness adds to charming someone.",
        (Table("Tasks", ("Task", "Roll"), rows),),
    )
