"""Points and award dice: each comes and goes by an event that says how many, and buys something."""

from collections import Counter

from gorefest_desktop.structs import replace
from tests.support.random_play.invariants.lives import changed

# The field, and the `what` of its events where a game has several kinds of point.
POINTS = {"gorefest": ("sp", None), "fang": ("cinema_points", "Cinema Point"), "strike-rank": ("luck", "Luck")}
# What these buy may happen at the table, or come out as before.
_MAY_LEAVE_NO_TRACE = ("A hunch", "That stunt", "An immediate action", "Stunt Cancellation", "A re-roll")


def is_payment(game, event):
    return event.kind == "spend" and event.how != "die" and POINTS[game.id][1] in (None, event.what)


def points_are_accounted_for(played):
    if played.game.id not in POINTS or played.row.by_hand:
        return
    field, what = POINTS[played.game.id]
    before, after, events = played.before.members, played.after.members, played.events
    people = {new.id for _, new in changed(played)} | {event.member for event in events}
    for key in sorted(people & before.keys() & after.keys()):
        old, new = before[key].stats, after[key].stats
        own = [event for event in events if event.member == key]
        points = getattr(old, field)
        for event in own:
            if is_payment(played.game, event):
                assert event.amount <= points, f"{after[key].name} pays {event.amount} out of {points}"
                points -= event.amount
            elif event.kind == "drain":
                points = max(0, points - event.amount)
            elif (event.kind, event.what) == ("award", what) or (event.kind == "gain" and not what):
                points += event.amount
            elif (event.kind, event.what) == ("reset", "refill"):
                points = old.max_sp
        assert getattr(new, field) == points, f"{after[key].name} has {getattr(new, field)}, and by the events {points}"
        if not what and old.character:
            assert Counter(new.character.awards) == _dice(old.character, own), f"{after[key].name}’s award dice"
    if not what:
        _loans_are_owed(played, events)


def _dice(character, events):
    dice = Counter(character.awards)
    for event in events:
        if event.kind == "award":
            dice[event.amount] += 1 + (character.class_id == "punk" and event.amount != 20 and event.how != "passed")
        elif event.kind == "spend" and event.how == "die":
            dice[event.amount] -= 1
        elif (event.kind, event.what) == ("reset", "lapse"):
            dice.clear()
    return dice


def _loans_are_owed(played, events):
    lent = sum(event.amount for event in events if event.kind == "gain" and event.by)
    given = sum(event.amount for event in events if event.kind == "spend" and event.what == "The loan")
    owed = sum(debt.amount for debt in played.after.own.debts) - sum(debt.amount for debt in played.before.own.debts)
    assert lent == given or played.overridden, f"{lent} SP are borrowed, and {given} lent"
    settled = played.name == "stunt_shark.call_debt" or not lent
    assert owed == lent or (settled and owed < lent), f"{lent} SP are lent, and {owed} more are owed"


def nobody_pays_for_nothing(played):
    if played.game.id not in POINTS or played.overridden or played.row.by_hand:
        return
    before, after, events = played.before, played.after, played.events
    for event in events:
        if event.kind == "hit" and event.how in ("reduce", "negate"):
            stats = before.members[event.member].stats
            unpaid = min(stats.hp, 5 if (stats.form or stats.powers).durability else event.amount, event.amount)
            lost = sum(c.before - c.after for c in event.changes if (c.member, c.path) == (event.member, "stats.hp"))
            assert lost < unpaid, f"{before.members[event.member].name} pays, and still loses {lost} of {stats.hp} HP"
    paying = [each for each in events if is_payment(played.game, each) and each.amount]
    if paying and not played.name.endswith(("adjust_points", "adjust_luck")):
        bought = _apart_from_the_points(played.game, after) != _apart_from_the_points(played.game, before)
        assert bought or paying[0].what in _MAY_LEAVE_NO_TRACE or any(e.kind in ("hit", "gain") for e in events), (
            f"{paying[0].what} buys nothing"
        )


def _apart_from_the_points(game, state):
    field = POINTS[game.id][0]
    members = [replace(each, stats=replace(each.stats, **{field: 0})) for each in state.members.values()]
    return members, state.scenes, replace(state.own, spends=()) if field == "sp" else state.own
