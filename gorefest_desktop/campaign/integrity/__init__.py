"""The one check of a campaign's integrity, which guards opening and importing."""

from typing import Generic, NamedTuple

from gorefest_desktop.campaign.integrity.audit import Audit, Findings, Unsound
from gorefest_desktop.campaign.integrity.cast import check_cast
from gorefest_desktop.campaign.integrity.game_parts import CheckedGame
from gorefest_desktop.campaign.integrity.ids import NEXT_IDS, check_ids
from gorefest_desktop.campaign.integrity.notebook import check_notebook
from gorefest_desktop.campaign.integrity.numbers import COUNT, Bounds, between, bounded
from gorefest_desktop.campaign.integrity.people import check_people, sound_name
from gorefest_desktop.campaign.integrity.scenes import check_scenes, check_steps
from gorefest_desktop.campaign.integrity.troops import check_prepared, sound_troops
from gorefest_desktop.campaign.montage import MOST_SECONDS
from gorefest_desktop.campaign.results import Face
from gorefest_desktop.campaign.session_state import Montage, Recap, Sessions
from gorefest_desktop.campaign.state import Appearance, Campaign, Condition, S, Troop, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.structs import replace
from gorefest_desktop.turns.order import Turn, TurnOrder

__all__ = ["Checked", "Unsound", "check_campaign", "check_troops"]

_BOUNDS: Bounds = {
    Campaign: {"next_id": NEXT_IDS},
    TurnOrder: {"round": COUNT},
    Turn: {"first_round": COUNT},
    Condition: {"rounds": COUNT},
    Face: {"sides": between(1)},
    Appearance: {"session": COUNT},
    Sessions: {"number": COUNT, "log_from": COUNT},
    Recap: {"number": COUNT, "log_from": COUNT, "log_to": COUNT},
    Montage: {"images": COUNT, "seconds": between(0, MOST_SECONDS), "ends_at": between(0, 2**40)},
}


class Checked(NamedTuple, Generic[S, X, W]):
    state: Campaign[S, X, W]
    notes: list[str]  # one for each mend


def check_campaign(
    game: CheckedGame[S, X, W], state: Campaign[S, X, W], *, salvaging: bool = False
) -> Checked[S, X, W]:
    """The campaign, mended where that is beyond doubt. Anything else raises `Unsound`, which names the place.

    With `salvaging`, a best guess is taken too: a number moves within its bounds, and a broken turn or step is dropped.
    """
    parts, audit = game.integrity(), Audit(state, salvaging=salvaging)
    # Thousands of pages are too many to visit at each start, and `check_notebook` sees to their numbers.
    state = replace(bounded(audit, "", replace(state, pages={}), {**_BOUNDS, **parts.bounds}), pages=state.pages)
    audit.state = replace(state, name=sound_name(audit, "name", state.name))
    check_ids(audit)
    check_people(audit, parts)
    check_scenes(audit, parts, game.direction)
    check_prepared(audit, parts)
    check_notebook(audit)
    parts.own(audit)
    check_cast(audit, parts)
    check_steps(audit, parts)
    return Checked(audit.state, audit.notes)


def check_troops(game: CheckedGame[S, X, W], troops: tuple[Troop[S], ...]) -> None:
    """Raises `Unsound` for troops from outside that could not be sent into play as they are."""
    parts, findings = game.integrity(), Findings(salvaging=False)
    sound_troops(findings, parts, "troops", bounded(findings, "troops", troops, parts.bounds))
    for number, troop in enumerate(troops):
        for position, member in enumerate(troop.members):
            try:
                game.check_member(member)
            except Refusal as refusal:
                place = f"troops[{number}].members[{position}].stats"
                raise Unsound(place, f"cannot be used ({str(refusal).rstrip('.')})") from None
