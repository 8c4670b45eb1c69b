"""A Fang member described for rows, cards and sheets."""

from gorefest_desktop.games.content import Fact, Profile, RuleNote
from gorefest_desktop.games.fang.state import ATTRIBUTES, Stats, Weapon
from gorefest_desktop.games.fang.tables import TABLES, absorbing_dice, pool, squares
from gorefest_desktop.wording import title_of


def subtitle(stats: Stats) -> str:
    kind = f"Vampire, {TABLES.courts[stats.court]}" if stats.kind == "vampire" else TABLES.kinds[stats.kind]
    return " · ".join(filter(None, (kind, stats.player)))


def badges(stats: Stats) -> tuple[str, ...]:
    now = stats.now
    words = (
        f"Full Dodge {now.dodge}" if now.stance == "full-dodge" else title_of(now.stance),
        "Holding" * now.held,
        "Sneaking" * now.sneaking,
        now.pace.title() * (now.pace != "walk"),
        "On fire" * bool(now.rounds_burnt),
        "Drowning" * now.drowning,
        "Stable" * now.stable,
        f"Tactics +{now.tactics}" * bool(now.tactics),
    )
    return tuple(filter(None, words))


def skill_facts(stats: Stats) -> list[Fact]:
    return [Fact(each.name, f"{pool(stats, each.name)}d") for each in stats.skills]


def profile(stats: Stats) -> Profile:
    facts = [Fact(each.title(), f"{getattr(stats, each)}d") for each in ATTRIBUTES]
    facts += skill_facts(stats)
    facts += [
        Fact("Initiative", f"{stats.dexterity + stats.initiative}d"),
        Fact("Absorb", f"{absorbing_dice(stats)}d"),
        Fact("Move", " / ".join(str(squares(stats, pace)) for pace in ("walk", "jog", "sprint"))),
    ]
    if scale := TABLES.scales[stats.scale].dice:
        facts.append(Fact("Scale", f"{TABLES.scales[stats.scale].title}, {scale}d"))
    vehicle = (("Maneuverability", stats.maneuverability), ("Fire Control", stats.fire_control))
    facts += [Fact(name, f"+{dice}d") for name, dice in vehicle if dice]
    kits = (("First Aid Kits", stats.first_aid_kits), ("Emergency Kits", stats.emergency_kits))
    facts += [Fact(name, str(count)) for name, count in kits if count]
    rules = (RuleNote(each.name, "", "; ".join(weapon_text(stats, each)) + ".", "attack") for each in stats.weapons)
    return Profile(subtitle(stats), tuple(facts), tuple(rules))


def weapon_text(stats: Stats, weapon: Weapon, unit: str = "d damage") -> tuple[str, str]:
    """Its pool and its damage."""
    sneak = f", ×{weapon.multiplier} from hiding" * (weapon.skill == "Melee" and weapon.multiplier > 1)
    return f"{weapon.skill} {pool(stats, weapon.skill)}d", f"{weapon.damage}{unit}{sneak}{'; silent' * weapon.silent}"
