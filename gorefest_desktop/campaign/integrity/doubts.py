"""What the GM's own rulings can bring about, but in an import is more often a slip."""

from collections.abc import Callable, Iterator, Sequence

from gorefest_desktop.campaign.integrity.audit import at
from gorefest_desktop.campaign.state import Campaign, Member, S, W, X


def doubts(meters: Callable[[Member[S]], Sequence[tuple[str, int, int]]], state: Campaign[S, X, W]) -> Iterator[str]:
    """Someone's first meter is their life."""
    for key, person in state.members.items():
        label, value, most = meters(person)[0]
        if value > most or (person.status, value > 0) in (("dead", True), ("standing", False)):
            how = "has" if value > most else f"is {person.status} with"
            yield f"{person.name} ({at('members', key)}) {how} {value} of {most} {label}."
