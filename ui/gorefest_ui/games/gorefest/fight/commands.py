"""Gore Fest's commands for a fight."""

from functools import partial

from gorefest_desktop.games.gorefest.core import pending, phases, vitals
from gorefest_desktop.games.gorefest.damage import bounties
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import DamageKind
from gorefest_desktop.games.gorefest.model.steps import Answer
from gorefest_desktop.games.gorefest.stunts import immediate_action, spends
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.game_ui import built
from gorefest_ui.games.common.action_commands import action_panel, harm_bar
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.fight.priced import priced
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.offers import pop_up_over


def _immediate_action(desk: GoreDesk) -> None:
    """With one member selected it is theirs; otherwise the GM picks from whoever has SP."""

    def cut_in(person: GoreMember) -> None:
        if desk.do(immediate_action.cut_in, person.id):
            desk.select(())

    state = desk.state
    chosen = desk.selected()
    if len(chosen) == 1 and not vitals.spend_warning(chosen[0], immediate_action.IMMEDIATE_PRICE):
        cut_in(chosen[0])
        return
    with_sp = ([each for each in state.standing(group) if each.stats.sp][:1] for group in state.scene.combatants)
    people = chosen if len(chosen) == 1 else [person for first in with_sp for person in first]
    offers = [
        priced(person.name, person, immediate_action.IMMEDIATE_PRICE, partial(cut_in, person)) for person in people
    ]
    if offers:
        pop_up_over(desk.stage.window(), offers)
    else:
        desk.notify(Notice("Nobody in this scene has an SP to spend."))


def _adjust_sp(change: int, desk: GoreDesk) -> None:
    adjust = partial(desk.do, spends.adjust_sp, desk.need_selection(), change)
    for person in desk.selected():
        if person.stats.sp and (warning := vitals.spend_warning(person, -change)):
            desk.notify(Notice(f"That is {person.name}’s last SP: it {warning}.", choices=(("Spend it", adjust),)))
            return
    adjust()


def _ask_damage(kind: DamageKind, desk: GoreDesk) -> None:
    harm_bar(desk).ask_amount(kind)


def _answer(choice: Answer, desk: GoreDesk) -> None:
    desk.do(bounties.answer, choice, desk.selection)


def _set_phase(phase: phases.Phase, desk: GoreDesk) -> None:
    desk.do(phases.set_phase, phase)


def _in_phase(phase: phases.Phase, desk: GoreDesk) -> bool:
    return phases.phase_of(desk.state) == phase


COMMANDS = (
    Command(
        "interrupt",
        "Interrupt",
        "Fight",
        _immediate_action,
        ("M",),
        "flash",
        "An immediate action for 1 SP. Next turn goes back to whoever was interrupted.",
        starts_section=True,
    ),
    Command(
        "block",
        "Block the interrupt (2 SP)",
        "Fight",
        lambda desk: desk.do(immediate_action.block),
        ("B",),
        "hand-back-left",
    ),
    Command(
        "call-underlings",
        "Call underlings…",
        "Fight",
        lambda desk: built("games.gorefest.fight.underlings:UnderlingsDialog", desk).open(),
        ("Shift+U",),
        "account-group",
    ),
    *(
        Command(
            f"phase-{phase}",
            f"Phase: {title}",
            "Fight",
            partial(_set_phase, phase),
            (f"F{number}",),
            tip="A change of phase ends Ghosting, knock-outs and masked forms.",
            starts_section=number == 5,
            checked=partial(_in_phase, phase),
        )
        for number, (phase, title) in enumerate(phases.PHASES.items(), 5)
    ),
    Command("lethal", "Lethal damage…", "Selection", partial(_ask_damage, "lethal"), ("D",), "knife"),
    Command("non-lethal", "Non-lethal damage…", "Selection", partial(_ask_damage, "non-lethal"), ("Shift+D",)),
    Command(
        "explosion",
        "Explosive damage…",
        "Selection",
        lambda desk: harm_bar(desk).offer_explosions(),
        ("Ctrl+D",),
    ),
    Command("spend-sp", "Spend 1 SP", "Selection", partial(_adjust_sp, -1), ("[",)),
    Command("regain-sp", "Gain 1 SP", "Selection", partial(_adjust_sp, 1), ("]",)),
    Command("next-attack", "Next kept attack", "Action", lambda desk: action_panel(desk).next_attack(), ("K",)),
    Command("take", "Take the damage", "Action", partial(_answer, "take"), ("T",), starts_section=True),
    Command("reduce", "Reduce the damage", "Action", partial(_answer, "reduce"), ("R",)),
    Command("negate", "Negate the damage", "Action", partial(_answer, "negate"), ("G",)),
    Command("abandon", "Drop this step", "Action", lambda desk: desk.do(pending.abandon), ("Backspace",), "close"),
)
