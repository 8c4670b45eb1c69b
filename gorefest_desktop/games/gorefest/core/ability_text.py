"""Each ability's rule and price in words, for tooltips and sheets."""

from functools import lru_cache

from gorefest_desktop.games.content import RuleNote
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.model.stats import DAMAGE_KINDS, Ability, AbilityId, Plan, Powers, RolePart, Stats
from gorefest_desktop.games.gorefest.model.tables import MOST_FOR_UNDERLINGS, PRICES, RINGS, TABLES, UNDERLING_HP
from gorefest_desktop.wording import counted, dice_text, title_of

_UNDERLINGS = [f"{kind.title()} (d{rules.skill})" for kind, rules in TABLES.underlings.items()]
_HALF_PRICE = "Pays half the base bounty."
_FIXED: dict[AbilityId, tuple[str, str]] = {
    "bounty-dodger": (
        "",
        f"{_HALF_PRICE} Non-lethal damage is negated for {TABLES.bounties['non-lethal'].dodger_negate} SP,"
        " never reduced.",
    ),
    "command-underlings": (
        f"1–{MOST_FOR_UNDERLINGS} SP",
        f"Calls in {', '.join(_UNDERLINGS[:-1])} or {_UNDERLINGS[-1]}, with {UNDERLING_HP} HP and no SP each.",
    ),
    "weak-spot": ("", "A hit on the spot also drains SP equal to the damage roll, whether or not the bounty is paid."),
    "punks-luck": (
        f"{PRICES.punks_luck} SP",
        "Moves any result up or down by d10×10%, or flips a simple action. Can be repeated.",
    ),
    "brutal-damage": ("", "Rolls damage twice and keeps the higher."),
    "expert-striking": (f"{PRICES.expert_striking} SP", "Adds d6 to damage just dealt. Can be repeated."),
    "stunt-shark": ("any SP", "Lends SP. A called debt is paid in SP, or with control of the debtor for one action."),
    "hunch": (f"{PRICES.hunch} SP", "Asks the GM one question and gets a true answer, if not the whole of it."),
    "persistence": ("", "On a case, 0 HP is a knock-out until the scene or phase changes, then 1 HP and an injury."),
    "henshin": (
        f"{PRICES.henshin_level} SP a level",
        "Transforms. Needs an award die in hand; ends with the scene, phase, last SP or die.",
    ),
    "stunt-cancellation": (
        f"their SP + {PRICES.outbid_by}",
        "Undoes what another’s SP just bought. They may raise; all bids are lost.",
    ),
    "double-awards": ("", "Each award die from the GM comes as two, except a d20."),
}
ROLE_TITLES: dict[RolePart, str] = {"read_aloud": "Read aloud", "want": "Want", "tactic": "Tactic"}


def ability_notes(stats: Stats) -> list[RuleNote]:
    """A Weak Spot comes first, where a card has room for it."""
    abilities = sorted(traits.abilities_of(stats), key=lambda each: each.id != "weak-spot")
    return [own_note(stats, each) for each in abilities]


def own_note(stats: Stats, ability: Ability) -> RuleNote:
    """As it works for them, with their other abilities."""
    note, immunity = ability_note(ability, stats.weak_spot), traits.ability(stats, "damage-immunity")
    barred = ability.id == "bounty-dodger" and immunity and immunity.vulnerable == "non-lethal"
    return note._replace(text=_HALF_PRICE) if barred else note


def role_notes(stats: Stats) -> list[RuleNote]:
    return [RuleNote(title, "", text, "role") for part, title in ROLE_TITLES.items() if (text := stats.role(part))]


@lru_cache(maxsize=256)  # the tip of an option, each time that it is listed
def ability_note(ability: Ability, weak_spot: str = "") -> RuleNote:
    title = TABLES.abilities[ability.id].title
    level = ability.level
    match ability.id:
        case "weak-spot" if weak_spot:
            title = f"Weak: {weak_spot}"
        case "bounty-hunter":
            return RuleNote(
                f"{title} {level}",
                f"{PRICES.bounty_hunter} SP",
                f"Each use raises both bounties on this action’s damage by {level}.",
            )
        case "damage-immunity":
            immune = " or ".join(kind for kind in DAMAGE_KINDS if kind != ability.vulnerable)
            text = f"Ignores one roll of {immune} damage. Can pay nothing against {ability.vulnerable} damage."
            return RuleNote(f"{title} (not {ability.vulnerable})", f"{PRICES.immunity} SP", text)
        case "life-draining":
            text = f"Whoever loses HP to them also loses {TABLES.life_draining[level - 1]} SP."
            return RuleNote(f"{title} {level}", "", text)
        case "multiple-actions":
            return RuleNote(f"{title} {level}", "", f"{counted(level, 'more initiative roll')}, with a turn on each.")
        case "extra-normal-powers":
            return RuleNote(f"{title} {level}", "", f"{2 * level} levels of Henshin powers, always on.")
        case "ghosting":
            text = "Vanishes, safe from harm, until the scene or phase changes."
            return RuleNote(f"Advanced {title}" if level > 1 else title, f"{PRICES.ghosting[level > 1]} SP", text)
    return RuleNote(title, *_FIXED[ability.id])


def power_notes(powers: Powers) -> list[RuleNote]:
    notes = []
    if level := powers.strength:
        text = f"Feats of strength roll {dice_text([20] * level)} in place of the skill die."
        notes.append(RuleNote(f"Super Strength {level}", "", text))
    if level := powers.speed:
        notes.append(RuleNote(f"Super Speed {level}", "", f"Speed is {dice_text([20] * level)}, with a turn per die."))
    if level := powers.durability:
        times = f" HP are multiplied by {traits.hp_factor(powers)}." if level > 1 else ""
        notes.append(RuleNote(f"Super Durability {level}", "", f"No hit costs over {traits.DAMAGE_CAP} HP.{times}"))
    if level := powers.agility:
        notes.append(RuleNote(f"Super Agility {level}", "", f"Agility is {dice_text([20] * level)}."))
    if level := powers.energy:
        text = f"Free shots with a d{traits.ENERGY_DIE} skill die: {energy_text(level)}."
        notes.append(RuleNote(f"Energy Projection {level}", "", text))
    return notes


def energy_text(level: int) -> str:
    kind, blast = traits.energy_damage(level)
    if kind != "explosive":
        return f"{kind} damage"
    rings = zip(RINGS, TABLES.explosions[blast], strict=True)
    return f"{title_of(blast)} explosion ({', '.join(f'{ring.roll} to {ring.feet} ft' for _, ring in rings)})"


def attack_text(plan: Plan) -> str:
    """ "lethal, 3 targets"."""
    if plan.kind != "attack":
        return f"{plan.kind} action"
    if plan.damage == "explosive":
        return f"{plan.blast.replace('-', ' ')} explosion"
    return f"{plan.damage}, {counted(plan.targets, 'target')}"
