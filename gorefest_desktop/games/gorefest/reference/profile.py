"""A Gore Fest member described for cards and sheets."""

from gorefest_desktop.games.content import Fact, Profile, RuleNote, Table
from gorefest_desktop.games.gorefest.characters.sheet import subtitle
from gorefest_desktop.games.gorefest.characters.tables import power_level
from gorefest_desktop.games.gorefest.core import traits
from gorefest_desktop.games.gorefest.core.ability_text import ability_notes, attack_text, power_notes, role_notes
from gorefest_desktop.games.gorefest.damage import bounty_table
from gorefest_desktop.games.gorefest.damage.damage_rolls import damage_dice
from gorefest_desktop.games.gorefest.model.state import GameState, GoreMember
from gorefest_desktop.games.gorefest.model.stats import ABILITY_DICE, DAMAGE_KINDS
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.psionics.psionic_text import psyche_notes
from gorefest_desktop.games.gorefest.reference.rule_tables import underling_table
from gorefest_desktop.wording import dice_text


def profile(person: GoreMember, own: GameState) -> Profile:
    stats = person.stats
    facts = [Fact(skill.name, dice_text(skill.dice)) for skill in stats.skills]
    facts += [Fact(which.title(), dice_text(traits.ability_dice(stats, which))) for which in ABILITY_DICE]
    rules = [*ability_notes(stats), *power_notes(traits.powers_of(stats))]
    if stats.psyche:
        facts.append(Fact("Psionics", f"d{stats.psyche.die}"))
        rules += psyche_notes(stats.psyche)
    rules += [RuleNote(plan.name, "", attack_text(plan).capitalize() + ".", "attack") for plan in stats.attacks]
    rules += role_notes(stats)
    if character := stats.character:
        if level := power_level(character):
            facts.append(Fact("Power Level", f"{character.power_level}, {level.title(character.class_id)}"))
        if character.job:
            facts.append(Fact("On the job" if character.on_job else "Last job", character.job))
        facts += [Fact(f"Cybernetic {part.kind.replace('-', ' ')}", f"d{part.die}") for part in character.cybernetics]
        rules += [RuleNote(quirk.name, "", quirk.detail, "quirk") for quirk in character.quirks]
    tables = [_bounty_table(person, own)]
    if traits.ability(stats, "command-underlings"):
        tables.append(underling_table(own.house))
    return Profile(subtitle(stats), tuple(facts), tuple(rules), tuple(tables))


def _bounty_table(person: GoreMember, own: GameState) -> Table:
    rows = []
    for kind in DAMAGE_KINDS:
        reduce, negate = bounty_table.prices(GoreMember("", "", person.stats), kind)  # as if with no passing conditions
        left = traits.capped(person.stats, TABLES.bounties[kind].reduced_to)
        rows.append(
            (
                kind.capitalize() + ("" if kind == "explosive" else f" {damage_dice(own.house, kind)}"),
                "–" if reduce is None else f"{reduce} SP, take {left}",
                "–" if negate is None else f"{negate} SP",
            )
        )
    return Table("Bounties", ("Damage", "Reduce", "Negate"), tuple(rows))
