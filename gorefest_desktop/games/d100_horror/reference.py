"""The rules reference, and the profile that sheets print."""

from gorefest_desktop.games.content import Fact, Profile, RuleNote, Table, Topic
from gorefest_desktop.games.d100_horror.rules.check import DIFFICULTIES, Check, success_chance
from gorefest_desktop.games.d100_horror.rules.sanity import daily_limit
from gorefest_desktop.games.d100_horror.state import Stats
from gorefest_desktop.games.d100_horror.tables import TABLES
from gorefest_desktop.wording import percent


def levels(rating: int) -> tuple[str, ...]:
    return tuple(str(Check("", rating, difficulty).needed) for difficulty in range(3))


def profile(stats: Stats) -> Profile:
    facts = [*(Fact(each.name, str(each.value)) for each in stats.characteristics), Fact("MOV", str(stats.mov))]
    if stats.san:
        facts.append(Fact("Day’s Sanity limit", str(daily_limit(stats))))
    if stats.sanity_loss:
        facts.append(Fact("Sanity loss", stats.sanity_loss))
    rules = [RuleNote(each.name, "/".join(levels(each.chance)), f"{each.damage} damage.") for each in stats.attacks]
    if vehicle := stats.vehicle:
        about = f"MOV {vehicle.mov}, build {vehicle.build}, HP {vehicle.hp} of {vehicle.max_hp}."
        rules.append(RuleNote(vehicle.name, "", about))
    rules += [RuleNote("Backstory", "", entry) for entry in stats.backstory]
    rows = tuple((each.name, *levels(each.value)) for each in stats.skills)
    tables = (Table("Skills", ("Skill", *DIFFICULTIES), rows),) if rows else ()
    return Profile(stats.occupation, tuple(facts), tuple(rules), tables)


def topics() -> tuple[Topic, ...]:
    grades = (
        ("Critical", "01"),
        ("Extreme", "A fifth of the skill or under"),
        ("Hard", "Half the skill or under"),
        ("Regular", "The skill or under"),
        ("Fumble", "100; 96–100 if under 50 was needed"),
    )
    chances = tuple(
        (str(skill), *(percent(float(success_chance(Check("", skill, 0, bonus)))) for bonus in range(-2, 3)))
        for skill in range(10, 100, 10)
    )
    speed = (("Extreme", "+1"), ("Other success", "No change"), ("Failure", "-1"))
    spending = (
        ("Move to the next node", "1"),
        ("Caution at an obstacle", "1 for each bonus die, up to 2"),
        ("Fail a hazard", "Lose 1d3"),
        ("Attack", "Once a turn"),
    )
    insanity = (
        ("Temporary", "5 or more from one source, then pass INT", "1d10 hours"),
        ("Indefinite", "A fifth of the day’s starting Sanity", "Until cured"),
        ("Permanent", "Sanity 0", "For good"),
    )
    return (
        Topic(
            "Rolling",
            "Roll d100 at or under the skill; fractions round down. A bonus or penalty die is one more tens die "
            "with the same units die: keep the best result, or the worst. Two is the limit, and 00 with 0 is 100.",
            (
                Table("Grades", ("Grade", "Roll"), grades),
                Table("With bonus dice", ("Skill", "-2", "-1", "0", "+1", "+2"), chances),
            ),
            on_screen=True,
        ),
        Topic(
            "Dodging and fighting back",
            "The target of an attack may roll Dodge, or fight back with an attack of their own. Neither uses their "
            "turn. The better level of success wins, and if both fail nobody is hurt.",
            (
                Table(
                    "Defences",
                    ("Defence", "Better", "Tie"),
                    (("Dodge", "Unhurt", "Unhurt"), ("Fight back", "Hits the attacker", "Is hit")),
                ),
            ),
            on_screen=True,
        ),
        Topic(
            "Chases",
            "Everyone first rolls CON, or Drive Auto at the wheel. Quarry faster than every pursuer escapes. Each "
            "round a runner has one movement action, and one more per point of MOV over the slowest. Turns go by "
            "DEX, highest first: move, attack once, cast a spell or do something else. No roll may be pushed. "
            "A driver may attack with the vehicle, on Drive Auto; here that does the damage of a ram.",
            (
                Table("Speed roll", ("Result", "MOV"), speed),
                Table("Movement actions", ("To", "Cost"), spending, "A ram does 1d10 per point of build."),
            ),
            on_screen=True,
        ),
        Topic(
            "Hazards and barriers",
            "Failing a hazard costs 1d3 movement actions, but you get through. A barrier holds until you pass its "
            "roll or break it. A vehicle rams for 1d10 per point of build; if the barrier gives way, the vehicle "
            "takes half the hit points it had.",
        ),
        Topic(
            "Damage",
            "Pick the tier that fits the fall, fire or crash.",
            (
                Table(
                    "Damage tiers",
                    ("Tier", "Dice", "Outlook"),
                    tuple((t.name, t.dice, t.outlook) for t in TABLES.tiers),
                ),
            ),
            on_screen=True,
        ),
        Topic(
            "Drowning and poison",
            "Without air, roll CON every round, Hard if straining. After one failure, each later round does damage "
            "until there is air, and 0 HP is death. Poison does half damage on an Extreme CON roll; the GM "
            f"may add any of these: {', '.join(TABLES.symptoms).lower()}.",
        ),
        Topic(
            "Sanity",
            "A loss of 1/1d6 costs 1 on a passed Sanity roll and 1d6 on a failed one, which also brings a moment "
            "without self-control. A fumble costs the most possible. Going insane starts a bout of madness: 1d10 "
            "rounds, and a change to the backstory.",
            (Table("Insanity", ("Kind", "Loss", "Lasts"), insanity, "Failing the INT roll buries the memory."),),
            on_screen=True,
        ),
    )
