"""What a player character can do outside the fight rules: award dice, jobs, nanobots, debts and training."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gorefest_desktop.campaign import waiting
from gorefest_desktop.campaign.options import Call, Option
from gorefest_desktop.campaign.rolls.called_dice import with_called
from gorefest_desktop.dice.line import Line
from gorefest_desktop.games.gorefest.actions import spending_awards
from gorefest_desktop.games.gorefest.actions.option_ids import OptionId
from gorefest_desktop.games.gorefest.characters import award_dice, learning, sheet
from gorefest_desktop.games.gorefest.characters.tables import (
    NEVER_EASY,
    NEVER_EASY_TEXT,
    RULES,
    AwardRules,
    power_level,
)
from gorefest_desktop.games.gorefest.core.training_table import least_success
from gorefest_desktop.games.gorefest.model.state import Debt, GoreMember, GoreMove
from gorefest_desktop.games.gorefest.model.steps import OpenRoll
from gorefest_desktop.games.gorefest.stunts import stunt_shark
from gorefest_desktop.names import checked_name
from gorefest_desktop.wording import listed
from gorefest_ui.desk.commands import key_of
from gorefest_ui.desk.dialogs import TextDialog
from gorefest_ui.games.common.action_commands import action_panel
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.priced import priced
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.offers import Offer, numbered


def member_offers(desk: GoreDesk, person: GoreMember) -> list[Offer]:
    character = person.stats.character
    if character is None or person.stats.astral:
        return []
    offers = []
    if job := RULES.classes[character.class_id].job:
        toggle = desk.deferred(sheet.toggle_job, [person.id])
        text = f"{'On' if character.on_job else 'Not on'} {job}{f': {character.job[:30]}' if character.job else ''}"
        offers.append(
            Offer(
                text,
                toggle,
                f"Being on it brings the better skill die. Key: {key_of('toggle-job')}",
                on=character.on_job,
            )
        )
        offers.append(Offer(f"New {job.split()[-1]}…", partial(_ask_for_job, desk, person, job.split()[-1])))
    if level := power_level(character):
        tip = f"Power Level {character.power_level}: {level.sp} of their maximum SP."
        offers.append(Offer(level.title(character.class_id), tip=tip))
    if character.never_easy:
        offers.append(Offer(NEVER_EASY, tip=NEVER_EASY_TEXT))
    offers += _nanobots(desk, person)
    if debts := [debt for debt in desk.state.own.debts if debt.expert == person.id]:
        ledger = [
            Offer(stunt_shark.debt_text(desk.state, each), choices=partial(debt_offers, desk, each)) for each in debts
        ]
        offers.append(Offer("Call a debt", choices=lambda: ledger))
    offers.append(Offer("Train", choices=partial(training_offers, desk, person)))
    return offers


def award_chips(desk: GoreDesk, person: GoreMember) -> list[Offer]:
    """The dice they hold, each size always in the same place. A click spends one; only the + gives."""
    character = person.stats.character
    if character is None:
        return []
    warning = desk.warning(Call(award_dice.cross_off, person.id, character.awards[0])) if character.awards else ""
    roll, tip = waiting.top(desk.state), "Spend one on the roll that is typed or open."
    if isinstance(roll, OpenRoll):
        resisting = spending_awards.helps_defence(desk.state, roll, person.id)
        tip = f"Spend one for {spending_awards.helped(desk.state, roll, resisting=resisting)}."
    chips = [
        Offer(
            f"{held}d{award.die}",
            partial(_spend, desk, person, award.die),
            tip,
            warning and f"spending it {warning}",
            on=True,
        )
        if (held := character.awards.count(award.die))
        else Offer("")
        for award in RULES.awards
    ]
    return [
        *chips,
        Offer("+", tip="Award a die, or pass one on.", choices=lambda: numbered(award_offers(desk, person))),
    ]


def give_award(desk: GoreDesk, people: Sequence[GoreMember], die: int) -> None:
    """At once, with an offer to add the reason that play can ignore."""
    if desk.do(award_dice.give, [person.id for person in people], die):
        why = (("Say why…", partial(desk.run, "award-reason")),)
        last = desk.history.log.lines[desk.state.log_length - 1]
        given = f"A d{die} for {listed([person.name for person in people])}"
        desk.notify(Notice(last.text, "warning", why) if last.kind == "warning" else Notice(given, "info", why))


def award_offers(desk: GoreDesk, person: GoreMember) -> list[Offer]:
    offers = [
        Offer(
            f"Award a d{each.die}{_tally(desk, each)}",
            partial(give_award, desk, [person], each.die),
            each.earned_by,
        )
        for each in RULES.awards
    ]
    provisions = [
        Offer(provision.title, desk.deferred(award_dice.provide, person.id, {provision_id: 1}))
        for provision_id, provision in RULES.provisions.items()
    ]
    offers.append(Offer("Provisioning award", choices=lambda: provisions))
    held = sorted(set(sheet.character_of(person).awards))
    return offers + [Offer(f"Their d{die}", choices=partial(_parting_offers, desk, person, die)) for die in held]


def debt_offers(desk: GoreDesk, debt: Debt) -> list[Offer]:
    pay, submit = (Call(stunt_shark.call_debt, debt, paid=paid) for paid in (True, False))
    return [
        priced(desk, "Pays", debt.amount, pay, "The SP are gone."),
        Offer("Gives up an action", desk.deferred(submit), "The Expert’s player runs the debtor for one action."),
        Offer("Let off", desk.deferred(stunt_shark.forgive_debt, debt)),
    ]


def training_offers(desk: GoreDesk, person: GoreMember) -> list[Offer]:
    offers = []
    for skill in learning.learned_skills(person):
        die = skill.dice[0]
        text = f"{skill.name[:30]} d{die}"
        if learning.can_improve(skill):
            roll = partial(learning.improvement_roll, member_id=person.id, name=skill.name)
            offers.append(_rolled(desk, text, die, roll, f"An improvement roll: it needs {least_success(die)}."))
        else:
            offers.append(Offer(text, tip="It can improve no further."))
    return [*offers, Offer("New skill…", partial(_ask_for_skill, desk, person), "A narrow skill, starting at d4.")]


def _spend(desk: GoreDesk, person: GoreMember, die: int) -> None:
    call = Call(spending_awards.spend_award, person.id, die)
    action_panel(desk).choose(Option(OptionId.AWARD_DIE, "", call, person.id, takes_dice=True))


def _tally(desk: GoreDesk, award: AwardRules) -> str:
    return f" ({award_dice.tally(desk.state.own.night, award.die)} of {award.limit} given)" if award.limit else ""


def _parting_offers(desk: GoreDesk, person: GoreMember, die: int) -> list[Offer]:
    others = [each for each in desk.state.characters(present_only=True) if each.id != person.id]
    return [
        *(
            priced(desk, f"Pass to {each.name}", 0, Call(award_dice.pass_on, person.id, each.id, die))
            for each in others
        ),
        priced(desk, "Cross off", 0, Call(award_dice.cross_off, person.id, die), "Spent on a real roll."),
        priced(desk, "Take back", 0, Call(award_dice.take_back, person.id, die), "It leaves the tally too."),
    ]


def _nanobots(desk: GoreDesk, person: GoreMember) -> Iterator[Offer]:
    for index, part in enumerate(sheet.character_of(person).cybernetics):
        if part.spent:
            yield Offer("Recharge nanobots", desk.deferred(sheet.recharge_nanobots, person.id), "A day has passed.")
        elif part.kind == "medical-nanobots":
            use = partial(sheet.use_nanobots, member_id=person.id, index=index)
            yield _rolled(desk, f"Nanobots d{part.die}", part.die, use, RULES.cybernetics[part.kind])


def _rolled(desk: GoreDesk, text: str, die: int, action: Callable[[GoreMove], None], tip: str) -> Offer:
    """An action that rolls one die: the app's, or a real one whose face is picked."""

    def choices() -> list[Offer]:
        faces = (
            Offer(f"It shows {face}", desk.deferred(with_called, Line((face,)), action)) for face in range(1, die + 1)
        )
        keyed = numbered(list(faces)) if die < 10 else faces  # or the 1 of a 12 would be taken for the face
        return [Offer(f"Roll the d{die}", desk.deferred(action), key="R"), *keyed]

    return Offer(text, tip=tip, choices=choices)


def _ask_for_job(desk: GoreDesk, person: GoreMember, kind: str) -> None:
    TextDialog(desk, f"A new {kind}", "Its name", lambda name: desk.apply(Call(sheet.take_job, person.id, name))).open()


def _ask_for_skill(desk: GoreDesk, person: GoreMember) -> None:
    def learn(name: str) -> None:
        desk.do(learning.learn_skill, person.id, checked_name(name))

    TextDialog(desk, "New skill", "Skill", learn).open()
