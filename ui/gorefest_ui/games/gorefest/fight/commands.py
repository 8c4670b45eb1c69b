"""Gore Fest's commands for a fight."""

from collections.abc import Callable, Sequence
from functools import partial

from gorefest_desktop.campaign.options import Call
from gorefest_desktop.games.gorefest.actions.option_ids import ANSWERS, OptionId
from gorefest_desktop.games.gorefest.core import phases
from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import DamageKind
from gorefest_desktop.games.gorefest.model.steps import Answer, Damage
from gorefest_desktop.games.gorefest.model.tables import PRICES
from gorefest_desktop.games.gorefest.stunts import immediate_action
from gorefest_desktop.wording import listed
from gorefest_ui.desk.commands import Command
from gorefest_ui.games.common.action_commands import ask_for_check, choosing, drop_command, harm_bar
from gorefest_ui.games.gorefest.action.panel import GoreActionPanel
from gorefest_ui.games.gorefest.action.settings import CHIPS, Chip
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.fight.harm_bar import GoreHarmBar
from gorefest_ui.games.gorefest.priced import priced
from gorefest_ui.notice import Notice
from gorefest_ui.widgets.offers import Offer, pop_up_over

_SP_TIP = "1 SP, or what is typed as the amount."
_EXPERT_PAYS = (OptionId.BORROW_TO_NEGATE, OptionId.BORROW_TO_REDUCE, OptionId.COVER)


def _immediate_action(desk: GoreDesk) -> None:
    """With one member selected it is theirs; otherwise the GM picks from whoever has SP."""

    def cut_in(person: GoreMember) -> None:
        if desk.do(immediate_action.cut_in, person.id):
            desk.select(())

    def offer(person: GoreMember) -> Offer:
        call = Call(immediate_action.cut_in, person.id)
        return priced(desk, person.name, PRICES.immediate_action, call, run=partial(cut_in, person))

    state = desk.state
    chosen = desk.selected()
    if len(chosen) == 1 and not offer(chosen[0]).warning:
        cut_in(chosen[0])
        return
    with_sp = ([each for each in state.standing(group) if each.stats.sp][:1] for group in state.scene.combatants)
    people = chosen if len(chosen) == 1 else [person for first in with_sp for person in first]
    offers = [offer(person) for person in people]
    if offers:
        pop_up_over(desk.stage.window(), offers)
    else:
        desk.notify(Notice("Nobody in this scene has an SP to spend."))


def _adjust_sp(sign: int, desk: GoreDesk) -> None:
    """By what is typed as the amount, or else by 1."""
    bar = harm_bar(desk, GoreHarmBar)
    adjust = bar.adjust_sp(sign)
    if sign < 0 and (warning := desk.warning(adjust)):
        names = listed([person.name for person in desk.selected() if person.stats.form or person.stats.astral])
        choices = (("Spend it", lambda: bar.amount.spend(lambda: adjust)),)
        desk.notify(Notice(f"That is {names}’s last SP: it {warning}.", choices=choices))
    else:
        bar.amount.spend(lambda: adjust)


def _ask_damage(kind: DamageKind, desk: GoreDesk) -> None:
    harm_bar(desk, GoreHarmBar).ask_for(kind)


def _panel(desk: GoreDesk) -> GoreActionPanel:
    return desk.reveal("action", GoreActionPanel)


def _choosing(option_ids: Sequence[str], otherwise: str) -> Callable[[GoreDesk], None]:
    """It brings the Action panel forward only if something is typed there."""

    def choose(desk: GoreDesk) -> None:
        panel = desk.stage.panel("action")
        typed = isinstance(panel, GoreActionPanel) and panel.real_dice.typed
        option = (
            None if typed or desk.stage.in_view("action") else next(filter(None, map(desk.option, option_ids)), None)
        )
        if option:
            desk.do(option.call)
        else:
            _panel(desk).choose_kind(option_ids, otherwise)

    return choose


def _answer(choice: Answer) -> Callable[[GoreDesk], None]:
    return _choosing([ANSWERS[choice]], f"That needs {Damage.called}.")


def _offer_setting(chip: Chip, desk: GoreDesk) -> None:
    _panel(desk).offer_setting(chip)


def _set_phase(phase: phases.Phase, desk: GoreDesk) -> None:
    desk.do(phases.set_phase, phase)


def _in_phase(phase: phases.Phase, desk: GoreDesk) -> bool:
    return phases.phase_of(desk.state) == phase


def _open_underlings_dialog(desk: GoreDesk) -> None:
    from gorefest_ui.games.gorefest.fight.underlings import UnderlingsDialog

    UnderlingsDialog(desk).open()


COMMANDS: tuple[Command[GoreDesk], ...] = (
    Command(
        "interrupt",
        "Interrupt",
        "Fight",
        _immediate_action,
        ("M",),
        "flash",
        f"An immediate action for {PRICES.immediate_action} SP. Next turn goes back to whoever was interrupted.",
        starts_section=True,
    ),
    Command(
        OptionId.BLOCK,
        f"Block the interrupt ({PRICES.block} SP)",
        "Fight",
        choosing(OptionId.BLOCK, "There is no immediate action to block."),
        ("B",),
        "hand-back-left",
    ),
    Command(
        "call-underlings",
        "Call underlings…",
        "Fight",
        _open_underlings_dialog,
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
    Command("cool", "Ask for Cool…", "Selection", lambda desk: ask_for_check(desk, "Cool"), ("Z",), "sunglasses"),
    Command("lethal", "Lethal damage…", "Selection", partial(_ask_damage, "lethal"), ("D",), "knife"),
    Command("non-lethal", "Non-lethal damage…", "Selection", partial(_ask_damage, "non-lethal"), ("Shift+D",)),
    Command(
        "explosion",
        "Explosive damage…",
        "Selection",
        lambda desk: harm_bar(desk, GoreHarmBar).offer_harm(),
        ("Ctrl+D",),
    ),
    Command(
        "hazard",
        "Damage from nobody…",
        "Selection",
        lambda desk: harm_bar(desk, GoreHarmBar).ask_for_hazard(),
        ("Ctrl+Shift+D",),
        tip="Lethal damage that is not the doing of whoever has the turn.",
    ),
    Command("spend-sp", "Spend SP", "Selection", partial(_adjust_sp, -1), ("[",), tip=_SP_TIP),
    Command("regain-sp", "Gain SP", "Selection", partial(_adjust_sp, 1), ("]",), tip=_SP_TIP),
    Command(
        "type-sp-loss", "Spend several SP…", "Selection", lambda desk: harm_bar(desk, GoreHarmBar).ask_sp(-1), ("{",)
    ),
    Command(
        "type-sp-gain", "Gain several SP…", "Selection", lambda desk: harm_bar(desk, GoreHarmBar).ask_sp(1), ("}",)
    ),
    Command(
        "next-attack",
        "Next kept attack",
        "Action",
        lambda desk: _panel(desk).next_attack(),
        ("K",),
        starts_section=True,
    ),
    *(Command(chip.id, f"{chip.title}…", "Action", partial(_offer_setting, chip), (chip.key,)) for chip in CHIPS),
    Command(
        "spend-award",
        "Spend an award die…",
        "Action",
        lambda desk: _panel(desk).offer_awards(),
        ("Shift+A",),
        starts_section=True,
    ),
    Command(
        OptionId.COVER,
        "An Expert pays",
        "Action",
        _choosing(_EXPERT_PAYS, "No Expert can pay for anything now."),
        ("L",),
        tip="For a bounty that someone cannot meet, or else for the spend just made. They will owe it.",
    ),
    Command(OptionId.TAKE, "Take the damage", "Action", _answer("take"), ("T",)),
    Command(OptionId.REDUCE, "Reduce the damage", "Action", _answer("reduce"), ("R",)),
    Command(OptionId.NEGATE, "Negate the damage", "Action", _answer("negate"), ("G",)),
    drop_command(),
)
