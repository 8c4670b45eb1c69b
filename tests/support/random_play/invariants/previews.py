"""What the GM was shown beforehand is what then happened."""

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.rolls.called_dice import rehearse
from gorefest_desktop.games.gorefest.actions import hit_preview, the_line
from gorefest_desktop.games.gorefest.model.state import latest_roll
from gorefest_desktop.games.gorefest.model.steps import Damage, OpenRoll
from gorefest_desktop.structs import replace
from tests.support.random_play.invariants.accounts import POINTS, is_payment
from tests.support.random_play.invariants.lives import changed


def an_option_costs_what_it_says(played):
    option = played.option
    if option is None or played.remedied:
        return
    assert option.barred == played.overridden, f"“{option.label}” is {'' if option.barred else 'not '}shown as barred"
    if played.overridden or option.default:
        return
    if played.game.id in POINTS:
        payments = (each for each in played.events if is_payment(played.game, each))
        paid = sum(each.amount for each in payments if option.who in ("", each.member))
        assert paid == option.price, f"“{option.label}” is priced at {option.price}, and costs {paid}"


def warnings_come_true_and_no_death_lacks_one(played):
    """For every option, of which Enter's default is one."""
    option, before = played.option, played.before
    if option is None or played.typed or played.remedied or option.deliberate or option.id == "die-of-fright":
        return
    people = [(old, new) for old, new in changed(played) if old]
    died = [new for old, new in people if old.status != "dead" == new.status]
    unmasked = any(getattr(old.stats, "form", None) and not new.stats.form for old, new in people)
    warning = played.game.warning(before, option.call)
    for person in died:
        if person.group in before.party and option.id != "roll-all":  # whose later rolls hang on the earlier
            assert "kill" in warning, f"“{option.label}” kills {person.name}, with the warning “{warning}”"
    assert warning or not unmasked, f"“{option.label}” ends a form unannounced"
    if warning == "ends the form":
        assert unmasked, "no form ends"
    elif warning.startswith(("kills", "is fatal")):
        assert died, f"“{option.label}” {warning}, and nobody dies"
        named = [each for each in before.characters() if each.name in warning]
        assert all(played.after.members[each.id].status == "dead" for each in named), f"untrue: {warning}"


def hits_land_as_previewed(played):
    before, after = played.before, played.after
    step = waiting.top(before) if played.option and played.option.default else None
    if isinstance(step, Damage) and not step.is_due:
        answers = {event.member: event.how for event in played.events if event.kind == "hit"}
        for key, fate in hit_preview.fates(played.game, before).items():
            assert answers[key] == fate.answer, f"{fate.after.name} was to {fate.answer}"
            seen, now = ((each.stats.hp, each.status) for each in (fate.after, after.members[key]))
            assert seen == now or fate.warning.startswith("may"), f"{fate.after.name} was shown {seen}, and is {now}"
    elif isinstance(step, OpenRoll) and not step.due and step.plan.purpose != "dodge":
        fresh = after.scene.waiting[len(before.scene.waiting) - 1 :]
        hit = {each.target for damage in fresh if damage.attacker for each in damage.hits}
        assert hit == set(played.game.targets(before, ())), "others are hit than were marked"


def a_line_does_what_it_reads_as(played):
    if played.typed:
        reading = rehearse(played.game, played.before, played.call)
        # A character's death is worded only by a recorded move, which knows its cause.
        deaths = tuple(
            f"{each.name} {words}" for each in played.before.characters() for words in ("is dead", "has died")
        )
        told, said = (
            [e.text for e in lines if not e.text.startswith(deaths)] for lines in (reading.lines, played.lines)
        )
        assert told == said[: len(told)], f"it read as {told}"
        if reading.state:
            assert reading.state.members == played.after.members, "people come out otherwise than it read"
    elif played.name == "the_line.enter" and not played.remedied:
        _entered_as_foreseen(played)


def _entered_as_foreseen(played):
    sight = the_line.foresee(played.game, played.before, *played.chosen.args)
    step = waiting.top(sight.state)
    if sight.app_rolls:
        return
    if isinstance(step, Damage) and (hits := [each for each in played.events if each.kind == "hit"]):
        shown = {hit.target: hit.amount for hit in step.hits}
        assert {each.member: each.amount for each in hits} == shown, f"the damage read as {shown}"
    elif isinstance(step, OpenRoll) and not step.is_check and (latest := latest_roll(played.after)):
        assert replace(latest.roll, fumble_face=0) == replace(step, fumble_face=0), "another roll than was shown"
