"""A Strike Rank member described for rows, cards and sheets."""

from gorefest_desktop.games.content import Fact, Profile, RuleNote
from gorefest_desktop.games.strike_rank.rules import reading
from gorefest_desktop.games.strike_rank.rules.harm import is_tired
from gorefest_desktop.games.strike_rank.rules.ranks import initiative_rating
from gorefest_desktop.games.strike_rank.state import HARMS, STATS, Stats, Weapon
from gorefest_desktop.games.strike_rank.tables import TABLES, short


def subtitle(stats: Stats) -> str:
    return " · ".join(filter(None, (stats.nature.title(), stats.player)))


def badges(stats: Stats) -> tuple[str, ...]:
    now = stats.now
    words = (
        "Bleeding" * now.bleeding,
        "" if not is_tired(stats) else "Tired" if stats.mana > 0 else "Exhausted",
        "No attacks" * now.round.botched,
        "" if now.round.aim is None else f"Aim +{now.round.aim}",
        "Moved" * now.round.moved,
        f"Luck +{TABLES.luck_bonus}" * (now.lucky_roll or now.lucky_damage),
    )
    return tuple(filter(None, words))


def wound_text(stats: Stats) -> str:
    return ", ".join(f"{lost} {harm.title()}" for harm in HARMS if (lost := getattr(stats.wounds, harm)))


def skill_facts(stats: Stats) -> list[Fact]:
    return [Fact(each.name, str(each.value)) for each in stats.skills]


def unhampered(stats: Stats) -> Stats:
    """For a roll's rating with nothing that passes."""
    return Stats(1, dexterity=stats.dexterity, will=stats.will, skills=stats.skills)


def profile(stats: Stats) -> Profile:
    facts = [Fact(short(stat), str(getattr(stats, stat))) for stat in STATS]
    facts += [Fact("Initiative", f"{initiative_rating(stats)} + d10"), Fact("Actions", str(stats.actions))]
    facts += [Fact(name, str(value)) for name, value in (("Move", stats.move), ("XP", stats.experience)) if value]
    facts += [Fact("Attractiveness", f"{stats.attractiveness:+}")] * bool(stats.attractiveness)
    facts += skill_facts(stats)
    notes = (
        ("Specialisations", stats.specialisations),
        ("Wounds", wound_text(stats)),
        ("Quick Learner", f"A skill’s first level costs {TABLES.quick_first_level} XP." * stats.quick_learner),
        ("Vampire", "Dodges bullets at no penalty." * (stats.nature == "vampire")),
    )
    rules = [RuleNote(each.name, "", "; ".join(weapon_text(stats, each)) + ".", "attack") for each in stats.weapons]
    rules += [RuleNote(title, "", text, "quirk") for title, text in notes if text]
    return Profile(subtitle(stats), tuple(facts), tuple(rules))


def weapon_text(stats: Stats, weapon: Weapon) -> tuple[str, str]:
    """Its roll and its damage."""
    rating = reading.action_sum(unhampered(stats), reading.attack_plan(weapon)).value
    traits = ", specialised" * weapon.specialised + f", {weapon.delivery}" * (weapon.delivery != "plain")
    damage = f"{weapon.damage} {weapon.harm.title()}{' × 1.5' * (weapon.harm == 'lethal')}"
    return f"{rating} + d10{traits}", damage
