"""Wild talents and psionic powers in words, for tooltips and sheets."""

from gorefest_desktop.games.content import RuleNote
from gorefest_desktop.games.gorefest.model.psyche import PSIONIC_POWERS, Psyche
from gorefest_desktop.games.gorefest.model.tables import TABLES
from gorefest_desktop.games.gorefest.psionics.psionic_rules import PSIONICS

_PRICE_RANGE = f"{min(TABLES.psionic_costs.values())}–{max(TABLES.psionic_costs.values())} SP"


def psyche_notes(psyche: Psyche) -> list[RuleNote]:
    notes = []
    if psyche.talent:
        talent = PSIONICS.talents[psyche.talent]
        notes.append(RuleNote(talent.title, "", talent.text))
    for power in PSIONIC_POWERS:
        if level := psyche.level(power):
            rules = PSIONICS.powers[power]
            notes.append(RuleNote(f"{rules.title} {level}", _PRICE_RANGE if rules.damage else "", rules.text(level)))
    return notes
