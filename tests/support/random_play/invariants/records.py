"""What is stored, logged and shown to the players agrees with the campaign."""

import re
from functools import cache

import msgspec

from gorefest_desktop.campaign.integrity import check_campaign
from gorefest_desktop.campaign.state import Member
from gorefest_desktop.games.public.view import public_view
from gorefest_desktop.structs import replace

_LISTS = ("prepared", "shown_rolls", "recent_rolls")
_BULKY = ("habits", "night", "recipes", "takes", "latest", "contests", "aims", "house")
_MADE_UP_NAME = re.compile(r"Zq\d+x")


def _news(played):
    """The campaign, less the bulky parts that stand alone and were checked when they last changed."""
    before, after = played.before, played.after
    if before.log_length == 0 or not before.members.keys() <= after.members.keys():
        return after
    bare, fresh = _bare_stats(played.game), played.game.own_type()
    members = {
        key: replace(each, stats=bare)
        if before.members.get(key) is each and not getattr(each.stats, "body", "") and key not in after.cast
        else each
        for key, each in after.members.items()
    }
    same = (each for each in _BULKY if getattr(before.own, each, 0) is getattr(after.own, each, 1))
    own = replace(after.own, **{each: getattr(fresh, each) for each in same})
    scenes = {
        key: replace(scene, results=())
        if key in before.scenes and scene.results is before.scenes[key].results
        else scene
        for key, scene in after.scenes.items()
    }
    lists = {each: () for each in _LISTS if getattr(before, each) is getattr(after, each)}
    if "prepared" in lists:  # pages and scenes refer to them
        lists["prepared"] = tuple(replace(each, troops=()) for each in after.prepared)
    return replace(after, members=members, own=own, scenes=scenes, **lists)


@cache
def _bare_stats(game):
    stats = game.blank(character=False).stats
    return replace(stats, **{name: () for name in stats.__struct_fields__ if isinstance(getattr(stats, name), tuple)})


def nothing_needs_mending(played):
    state = _news(played)
    mended, notes = check_campaign(played.game, state, salvaging=True)
    assert not notes and mended == state, f"the integrity check says {notes}"


@cache
def _decoder(game):
    return msgspec.json.Decoder(game.campaign_type)


def the_state_survives_a_file(played):
    state = _news(played)
    assert _decoder(played.game).decode(msgspec.json.encode(state)) == state, "it reads back otherwise"


def members_can_be_rebuilt_from_events(played):
    rebuilt, kind = dict(played.before.members), _member_type(played.game)
    documents = {}
    for change in (change for event in played.events for change in event.changes):
        if not change.path:
            documents[change.member] = msgspec.to_builtins(change.after)
            continue
        if change.member not in documents:
            documents[change.member] = msgspec.to_builtins(rebuilt[change.member])
        *outer, field = change.path.split(".")
        place = documents[change.member]
        for name in outer:
            place = place.setdefault(name, {})
        place[field] = msgspec.to_builtins(change.after)
    rebuilt |= {key: each and msgspec.convert(each, kind) for key, each in documents.items()}
    assert {key: each for key, each in rebuilt.items() if each} == played.after.members, "a change is not in the log"


@cache
def _member_type(game):
    return Member[game.stats_type]


def no_secret_name_shows(played):
    state = played.after
    if not any(each.hidden or each.alias for each in state.combatants.values()):
        return
    known = " ".join(
        name
        for each in state.combatants.values()
        if not (each.hidden or each.alias)
        for name in (each.name, *(person.name for person in state.members_of(each.id)))
    )
    shown = msgspec.json.encode(public_view(played.game, state)).decode()
    leaked = set(_MADE_UP_NAME.findall(shown)) - set(_MADE_UP_NAME.findall(known))
    assert not leaked, f"the players see {leaked}"
