"""A chase as the players know it: who they can see, and the road as far as the foremost of them."""

from typing import NamedTuple

from gorefest_desktop.campaign.state import Campaign, S, W, X
from gorefest_desktop.games.content import Stretch, TrackRunner
from gorefest_desktop.games.game import Game
from gorefest_desktop.games.public.persona import Persona, group_persona, is_hidden, persona

_UNKNOWN = Stretch("")


class PublicRunner(NamedTuple):
    who: Persona
    number: int  # of a group, side by side
    fleeing: bool
    acting: bool
    out: bool


class PublicStop(NamedTuple):
    number: int
    stretch: Stretch
    runners: tuple[PublicRunner, ...]


def public_chase(game: Game[S, X, W], state: Campaign[S, X, W], acting: str) -> tuple[PublicStop, ...]:
    """From the hindmost runner to one place past the foremost. `acting` is the combatant whose turn it seems to be."""
    track = game.track(state)
    seen = [each for each in track.runners if not is_hidden(state, each.member)] if track else []
    if not (track and seen):
        return ()
    first, last = min(each.place for each in seen), max(each.place for each in seen)
    # The place ahead is there even at the track's end, which a hidden runner may have pushed further out.
    ahead = Stretch(next(iter(track.stretches[last + 1 :]), _UNKNOWN).name)
    return tuple(
        PublicStop(place + 1, stretch, _runners(game, state, [each for each in seen if each.place == place], acting))
        for place, stretch in enumerate((*track.stretches[first : last + 1], ahead), first)
    )


def _runners(
    game: Game[S, X, W], state: Campaign[S, X, W], here: list[TrackRunner], acting: str
) -> tuple[PublicRunner, ...]:
    packs: dict[tuple[str, bool, bool], list[str]] = {}
    for runner in here:
        member = state.members[runner.member]
        packs.setdefault((member.group, runner.fleeing, member.status != "standing"), []).append(member.id)
    return tuple(
        PublicRunner(
            group_persona(game, state, group) if len(pack) > 1 else persona(game, state, pack[0]),
            len(pack),
            fleeing,
            acting=group == acting and not out,
            out=out,
        )
        for (group, fleeing, out), pack in packs.items()
    )
