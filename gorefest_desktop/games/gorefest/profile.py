"""A Gore Fest member described for cards and sheets."""

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.games.content import Fact, Profile, RuleNote, Table
from gorefest_desktop.games.gorefest import traits
from gorefest_desktop.games.gorefest.characters.rules import power_level
from gorefest_desktop.games.gorefest.damage import damage_throw
from gorefest_desktop.games.gorefest.groups import initiative_dice
from gorefest_desktop.games.gorefest.notes import ability_note, attack_text, power_notes
from gorefest_desktop.games.gorefest.psionic_notes import psyche_notes
from gorefest_desktop.games.gorefest.reference import underling_table
from gorefest_desktop.games.gorefest.state import Own, Person
from gorefest_desktop.games.gorefest.stats import ABILITY_DICE, DAMAGE_KINDS, Stats
from gorefest_desktop.games.gorefest.tables import TABLES
from gorefest_desktop.wording import dice_text, title_of


def subtitle(stats: Stats) -> str:
    character = stats.character
    if stats.astral:
        return "Astral body" if stats.body else "Astral native"
    if character is None:
        return ""
    style = "Versatile " if character.versatile and character.class_id == "martial-artist" else ""
    return " · ".join(filter(None, (style + title_of(character.class_id), character.player)))


def profile(person: Person, own: Own) -> Profile:
    stats = person.stats
    facts = [Fact(skill.name, dice_text(skill.dice)) for skill in stats.skills]
    facts += [Fact(which.title(), dice_text(traits.ability_dice(stats, which))) for which in ABILITY_DICE]
    rules = [*map(ability_note, traits.abilities_of(stats)), *power_notes(traits.powers_of(stats))]
    if stats.psyche:
        facts.append(Fact("Psionics", f"d{stats.psyche.die}"))
        rules += psyche_notes(stats.psyche)
    rules += [RuleNote(plan.name, "", attack_text(plan).capitalize() + ".") for plan in stats.attacks]
    if character := stats.character:
        if level := power_level(character):
            facts.append(Fact("Power Level", f"{character.power_level}, {level.title(character.class_id)}"))
        facts += [Fact(f"Cybernetic {part.kind.replace('-', ' ')}", f"d{part.die}") for part in character.cybernetics]
        rules += [RuleNote(quirk.name, "", quirk.detail) for quirk in character.quirks]
    tables = [_bounty_table(person, own)]
    if traits.ability(stats, "command-underlings"):
        tables.append(underling_table(own.house))
    return Profile(subtitle(stats), tuple(facts), tuple(rules), tuple(tables))


def _bounty_table(person: Person, own: Own) -> Table:
    rows = []
    for kind in DAMAGE_KINDS:
        reduce, negate = traits.prices(Person("", "", person.stats), kind)  # as if with no passing conditions
        left = traits.capped(person.stats, TABLES.bounties[kind].reduced_to)
        rows.append(
            (
                kind.capitalize() + ("" if kind == "explosive" else f" {damage_throw(own.house, kind)}"),
                "–" if reduce is None else f"{reduce} SP, take {left}",
                "–" if negate is None else f"{negate} SP",
            )
        )
    return Table("Bounties", ("Damage", "Reduce", "Negate"), tuple(rows))


def shrinking_table(troop: Troop[Stats]) -> tuple[Table, ...]:
    """A group's pool and turns at each size it can shrink to."""
    members = troop.members
    if len(members) == 1:
        return ()
    skills = traits.usable_skills(members[0].stats)
    skill = skills[0].dice if skills else ()
    rows = []
    most = len(members)
    for row in reversed(TABLES.groups):
        if row.least <= most:
            # A lone member's own extra turns belong with that member's abilities, not here.
            shared = [die for member, die in initiative_dice(members) if not member]
            lost = sum(1 for each in TABLES.groups if row.least < each.least <= len(members))
            pool = dice_text(skill + skill[:1] * (row.action_dice - 1))
            rows.append(
                (
                    f"{row.least}–{most}" if most > row.least else str(most),
                    f"{pool} + ability die" if pool else "ability die",
                    f"{len(shared) - lost} (d{shared[0]})",
                )
            )
            most = row.least - 1
    return (Table("As the group shrinks", ("Standing", "Pool", "Turns"), tuple(rows)),)
