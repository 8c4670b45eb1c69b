"""The cast, game sessions and montages, in every game."""

from functools import partial

from gorefest_desktop.campaign import montage
from gorefest_desktop.campaign.encounters import troops
from gorefest_desktop.campaign.sessions import reasons, running
from gorefest_desktop.campaign.staging import cast, survivors
from gorefest_desktop.structs import replace
from tests.support.random_play.moves import notebook
from tests.support.random_play.table import Row

NOW = 1_800_000_000


def rows(game, own):
    def newcomer(t):
        t.room()
        return replace(own.troop(t).members[0], name=t.fresh_name()), t.of("foe", "ally")

    return (
        Row(0.2, cast.create, newcomer),
        *_CAST,
        *_NIGHT,
        *notebook.ROWS,
        *_PLAIN_SESSIONS * (game.id != "gorefest"),
    )


def _one(t):
    return ([t.pick(t.state.cast)],)


def _released(t):
    t.require(len(t.state.cast) > 2 or t.chance(0.1))
    return _one(t)


def _prepared_member(t):
    t.room()
    encounter = t.pick(t.state.prepared)
    return encounter.id, [t.pick(t.pick(encounter.troops).members).id]


def _stand_in(t):
    return t.pick((encounter, troop) for encounter in t.state.prepared for troop in encounter.troops if troop.cast)


def _look_alike(t):
    encounter, troop = _stand_in(t)
    return encounter, troop.id


def _renamed(t):
    encounter, troop = _stand_in(t)
    return encounter, troops.renamed(troop, t.fresh_name())


def _with_room(t):
    t.room()
    return ()


def _few_prepared(t):
    t.require(len(t.state.prepared) < 3)
    return ()


def _seating(t):
    member = t.character()
    t.require(t.state.combatant_of(member).absent or t.chance(0.2))
    t.require(not t.state.combatant_of(member).retired)
    return ([member],)


def _reason(t):
    return [t.pick(each.thread for line in t.log[-40:] for each in line.events if each.kind == "award")], "Style"


_CAST = (
    Row(0.4, cast.adopt, lambda t: (t.some(2),)),
    Row(0.2, cast.adopt_prepared, _prepared_member),
    Row(1, cast.bring_on, _one),
    Row(0.4, cast.add_to_encounter, lambda t: (t.pick(t.state.prepared or [None]), *_one(t))),
    Row(0.2, cast.use_look_alike, _look_alike),
    Row(0.3, troops.replace_troop, _renamed, by_hand=True, everywhere=True),
    Row(0.2, cast.set_side, lambda t: (*_one(t), t.of("foe", "ally"))),
    Row(0.4, cast.rest, _one, by_hand=True),
    Row(0.1, cast.kill, _one, by_hand=True),
    Row(1, cast.release, _released),
    Row(0.3, survivors.recall_leftovers, _with_room),
    Row(0.2, survivors.prepare_leftovers, _few_prepared),
    Row(0.1, survivors.take_leftovers),
)
_NIGHT = (
    Row(1.5, running.toggle_absence, _seating, everywhere=True),
    Row(0.2, montage.start_montage, lambda t: (NOW,)),
    Row(0.5, montage.next_image),
    Row(0.1, montage.end_montage),
)
_PLAIN_SESSIONS = (
    Row(0.2, running.start_session),
    Row(0.2, running.end_session),
)
GORE_FEST_ROWS = (
    Row(0.3, partial(montage.start_montage, training=True), lambda t: (NOW,)),
    Row(0.3, reasons.give_reason, _reason),
)
