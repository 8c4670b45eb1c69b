"""What a game supplies to the check: the rules for its own stats, state and waiting steps."""

from abc import ABC, abstractmethod
from typing import Generic, Protocol

from gorefest_desktop.campaign.integrity.audit import Audit, Findings
from gorefest_desktop.campaign.integrity.numbers import Bounds
from gorefest_desktop.campaign.state import Member, S, W, X
from gorefest_desktop.turns.order import Direction, Turn


class GameParts(ABC, Generic[S, X, W]):
    """Nothing that play can produce may fail these, in this version or an earlier one.

    Each method runs once numbers are within `bounds`. All but `stats` can also rely on members, combatants and scenes.
    """

    bounds: Bounds

    @abstractmethod
    def stats(self, findings: Findings, place: str, stats: S) -> S:
        """Anyone's stats, in play or not, as mended."""

    @abstractmethod
    def own(self, audit: Audit[S, X, W]) -> None:
        """Mend the game's own state, and whatever else in `audit.state` only the game understands."""

    @abstractmethod
    def step(self, audit: Audit[S, X, W], place: str, step: W) -> None:
        """Raise `Unsound` for a step that could not be answered. Runs after `own`."""

    def turn(self, place: str, turn: Turn) -> None:
        """Raise `Unsound` for a turn whose tag makes no sense."""
        return


class CheckedGame(Protocol[S, X, W]):
    @property
    def direction(self) -> Direction: ...

    def integrity(self) -> GameParts[S, X, W]: ...

    def check_member(self, member: Member[S]) -> None: ...
