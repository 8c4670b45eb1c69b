"""Psionic talents and powers in words, for tooltips and sheets."""

from gorefest_desktop.games.content import RuleNote
from gorefest_desktop.games.gorefest.psyche import Psyche


def psyche_notes(psyche: Psyche) -> list[RuleNote]:
    return []
