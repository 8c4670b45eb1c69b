"""The rules reference, and the profile that sheets print."""

from collections.abc import Iterable

from gorefest_desktop.games.content import Fact, Profile, RuleNote, Table, Topic
from gorefest_desktop.games.frantic_adventure.rules.check import panic_chance, pass_chance
from gorefest_desktop.games.frantic_adventure.state import ROLLED, GameState, Stats, Weapon
from gorefest_desktop.games.frantic_adventure.tables import SKILLS, TABLES, find_weapon, loss_text
from gorefest_desktop.wording import percent

MAKING_A_HERO = (
    "Roll 8d6. Each pair of a 1 and a 6 becomes a 2 and a 5. Share the best six among the attributes, with HITS 3 or "
    "more. Every 6 rolled earns a special skill."
)


def ratings_text(stats: Stats) -> str:
    if not stats.hero:
        return f"Extra, rating {stats.fists}"
    return " ".join(f"{attribute.upper()} {stats.left(attribute)}" for attribute in ROLLED)


def profile(stats: Stats) -> Profile:
    facts = [Fact(each.upper(), str(stats.left(each))) for each in ROLLED] if stats.hero else []
    facts = facts or [Fact("Rating", str(stats.fists))]
    facts.append(Fact("Actions", "3" if stats.hero else "2"))
    rules = [RuleNote(SKILLS[each].name, "", SKILLS[each].text) for each in stats.skills]
    rules += [RuleNote(each.name, "", f"{each.bonus:+} {each.attribute.upper()}.") for each in stats.knacks]
    weapons = dict.fromkeys((*([find_weapon(stats, stats.weapon)] if stats.weapon else []), *stats.gadgets))
    tables = (_weapon_table(weapons),) if weapons else ()
    return Profile("Hero" if stats.hero else "Extra", tuple(facts), tuple(rules), tables)


def _weapon_table(weapons: Iterable[Weapon]) -> Table:
    rows = tuple(
        (w.name, f"{w.short}″", f"{w.long}″", str(w.dice), f"{w.modifier:+}" if w.modifier else "–", str(w.actions))
        for w in weapons
    )
    return Table("Weapons", ("Weapon", "Short", "Long", "Dice", "GATS", "Actions"), rows)


def topics(own: GameState) -> tuple[Topic, ...]:
    odds = tuple(
        (f"{n}{'+' * (n == 6)}", percent(float(pass_chance(n))), percent(float(panic_chance(n)))) for n in range(1, 7)
    )
    shots = tuple((name, str(count), str(-count or "–")) for count, name in enumerate(TABLES.shots))
    lows = (1, *(wound.most + 1 for wound in TABLES.wounds))
    wounds = tuple(
        (f"{low}–{wound.most}" if low < wound.most else str(low), wound.name, loss_text(wound.loss) or "–")
        for low, wound in zip(lows, TABLES.wounds, strict=False)
    )
    after_a_hit = (
        ("5 or 6", "Wounded; an extra is out", "Hit; an extra is out"),
        ("Pass", "Unharmed", "Unharmed"),
        ("Fail", "Dives 3″, loses an action", "Down, or back 3″"),
    )
    fear = (
        ("Pass", "No effect"),
        ("Fail", "Shaken: no advancing, -2 to every rating"),
        ("A 6, or fail by 3", "Runs; or faints, or dies of fright"),
    )
    movement = (
        ("Walk", "4″ an action"),
        ("Run", "4″ + d6"),
        ("Rough ground", "Half"),
        ("Vehicle", "Up to 48″, changing by 2d6″ once a turn"),
        ("Bend", "STUNTS for each full 6″ over its safe speed"),
    )
    beating = (
        "rolls on the wound table and keeps their GUTS"
        if own.house.brawl_table
        else "loses d6 from FISTS and GATS, and is finished if the roll beats the higher of the two"
    )
    return (
        Topic(
            "Rolling",
            "A d6 at or under the modified rating passes. From 6 up, only a 6 and then a 4, 5 or 6 fails.",
            (Table("Chances", ("Rating", "Pass", "Panic on a fear roll"), odds),),
            on_screen=True,
        ),
        Topic(
            "Turns and actions",
            "The Director picks the order. Heroes have three actions a turn and extras two. In a tight spot the "
            "Director may allow everyone just one, and hand the heroes extra turns.",
        ),
        Topic(
            "Shooting",
            "Each die that passes GATS is a hit, and the target rolls GUTS for each. Give extras one-die weapons.",
            (
                _weapon_table(TABLES.weapons),
                Table(
                    "Shots", ("Shot", "Hindrances", "GATS"), shots, f"Count: {', '.join(TABLES.hindrances).lower()}."
                ),
            ),
            on_screen=True,
        ),
        Topic(
            "Close combat",
            "Roll FISTS, with about +1 for a clearly better weapon. Up to three may set on one opponent. A hero who "
            "is missed hits back at once. Half the extras put out this way can be taken alive. A hero who is hit "
            f"is knocked out or, if the attacker means to kill, {beating}.",
        ),
        Topic(
            "Hits and wounds",
            "The target of a hit rolls GUTS. A wounded hero then rolls d6. Losing more HITS than are left"
            f"{', or rolling above them,' * own.house.roll_kills} means death, or months out of the story. Whoever is "
            f"knocked down gets up on their turn, {'for an action' if own.house.rising_costs else 'at no cost'}.",
            (
                Table("GUTS after a hit", ("Roll", "Shot", "Hand to hand"), after_a_hit),
                Table("Wounds", ("d6", "Wound", "Loss"), wounds, "Grave: half speed with 2 HITS left, else prone."),
            ),
            on_screen=True,
        ),
        Topic(
            "Fear and Get a Grip",
            "Roll GUTS, less 1 or 2 for worse horrors. The shaken may spend an action on GUTS -2 to recover. After "
            "one failure, each new try needs a slap from someone else.",
            (Table("Fear", ("GUTS roll", "Result"), fear),),
            on_screen=True,
        ),
        Topic(
            "Moving and driving",
            "A failed roll on a bend is a crash, as bad as the Director likes.",
            (Table("Movement", ("How", "Distance"), movement),),
            on_screen=True,
        ),
        Topic(
            "Cut and Interrupt",
            "Once a scene a hero may call Cut to have the last turn played over, and once a scene may act in an "
            "opponent’s turn. The Director may grant more.",
        ),
        Topic(
            "Special skills",
            "Invent more in the editor.",
            (Table("Special skills", ("Skill", "Effect"), tuple((s.name, s.text) for s in SKILLS.values())),),
        ),
        Topic(
            "Making characters",
            f"{MAKING_A_HERO} An extra has one rating: 2 for a pushover, 3 for the usual thug, 4 for an elite, more "
            "for a monster.",
        ),
    )
