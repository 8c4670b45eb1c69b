"""What d100 Horror adds to the window."""

from gorefest_desktop.games.d100_horror.options import OptionId
from gorefest_desktop.games.d100_horror.rules import chase_ending, harm, sanity
from gorefest_desktop.games.d100_horror.rules.people import score
from gorefest_desktop.games.d100_horror.state import GameState, GameStep, HorrorMember, Stats
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.common import action_commands
from gorefest_ui.games.common import commands as common
from gorefest_ui.games.common.action_commands import choosing, drop_command
from gorefest_ui.games.common.commands import rating_page
from gorefest_ui.games.d100_horror.action import HorrorActionPanel
from gorefest_ui.games.d100_horror.backstory import BackstoryDialog, amend_offer
from gorefest_ui.games.d100_horror.harm_bar import HorrorBar
from gorefest_ui.games.d100_horror.self_check_setup import set_up_self_check
from gorefest_ui.games.d100_horror.settings import MODES
from gorefest_ui.panels.tracker.selection_commands import one_selected
from gorefest_ui.widgets.offers import Offer
from gorefest_ui.widgets.view import StatsEditor, View

HorrorDesk = Desk[Stats, GameState, GameStep]

_NO_BLOW = "No blow is waiting to be answered."


def _end_chase(desk: HorrorDesk) -> None:
    if desk.do(chase_ending.end):
        desk.stage.reveal("combatants")  # which the Chase panel has been in front of


def _chase_panel(desk: HorrorDesk) -> View:
    from gorefest_ui.games.d100_horror.chase_panel import ChasePanel

    return ChasePanel(desk)


def offers(desk: HorrorDesk, person: HorrorMember) -> list[Offer]:
    stats = person.stats
    found = [Offer(f"Dodge {score(stats, 'Dodge')}")]
    if stats.skills:
        found.append(
            Offer("Skills", choices=lambda: [Offer(f"{each.name[:40]}\t{each.value}") for each in stats.skills])
        )
    if stats.sanity_loss:
        seen = desk.deferred(sanity.call_for_rolls, sanity.witnesses(desk.state), stats.sanity_loss)
        found.append(Offer(f"Seen: Sanity {stats.sanity_loss}", seen, "Calls for a Sanity roll from the whole party."))
    if stats.san:
        tip = "Sanity lost today, and the loss that brings indefinite insanity."
        found.append(Offer(f"Today {stats.mind.lost_today} of {sanity.daily_limit(stats)}", tip=tip))
    if stats.max_san or stats.backstory:
        found.append(amend_offer(desk, person))
    if stats.choking:
        found.append(
            Offer("Another round without air", desk.deferred(harm.gasp, person.id), "For use outside a fight.")
        )
        found.append(Offer("Breathes", desk.deferred(harm.breathe, [person.id])))
    if vehicle := stats.vehicle:
        found.append(
            Offer(f"{vehicle.name[:20]} {vehicle.hp}/{vehicle.max_hp}", tip=f"MOV {vehicle.mov}, build {vehicle.build}")
        )
    return found + [Offer(f"{each.name[:20]} {each.chance}% {each.damage[:12]}") for each in stats.attacks[:4]]


def _start_chase(desk: HorrorDesk) -> None:
    from gorefest_ui.games.d100_horror.chase_dialogs import JoinDialog

    desk.stage.show_workspace("play")
    desk.stage.reveal("action")
    desk.stage.reveal("chase")
    JoinDialog(desk).open()


def _backstory(desk: HorrorDesk) -> None:
    """With nobody selected, of whoever has had a bout of madness."""
    due = [] if desk.selection else [each for each in desk.state.characters() if each.stats.backstory_due]
    BackstoryDialog(desk, due[0] if due else one_selected(desk)).open()


def _editor(desk: HorrorDesk, member: HorrorMember) -> StatsEditor[Stats]:
    from gorefest_ui.games.d100_horror.editor import PersonEditor

    return PersonEditor(desk, member)


UI: GameUi[HorrorDesk] = GameUi(
    panels=(
        PanelSpec("action", "Action", HorrorActionPanel, play="right", key="Alt+5"),
        PanelSpec("chase", "Chase", _chase_panel, "centre", "under-centre", "Alt+7"),
    ),
    commands=(
        *action_commands.COMMANDS,
        *common.COMMANDS,
        drop_command("Skip this roll"),
        Command(OptionId.DODGE, "Dodge", "Action", choosing(OptionId.DODGE, _NO_BLOW), ("B",)),
        Command(OptionId.FIGHT_BACK, "Fight back", "Action", choosing(OptionId.FIGHT_BACK, _NO_BLOW), ("R",)),
        Command("backstory", "Backstory…", "Selection", _backstory, ("Shift+L",)),
        *common.mode_commands(MODES, "KWYM"),
        Command(
            "start-chase",
            "Chase…",
            "Fight",
            _start_chase,
            ("G",),
            "run-fast",
            "Start a chase, or join one.",
            starts_section=True,
        ),
        Command("end-chase", "End the chase", "Fight", _end_chase, ("Shift+G",)),
        Command("hour", "An hour passes", "Party", lambda desk: desk.do(sanity.pass_hour), ("T",), starts_section=True),
        Command(
            "new-day",
            "New day",
            "Party",
            lambda desk: desk.do(sanity.new_day),
            ("Shift+T",),
            "weather-sunset-up",
            "Sanity losses are counted afresh.",
        ),
    ),
    editor=_editor,
    harm_bar=HorrorBar,
    offers=offers,
    toolbar_commands=("start-chase", "new-day"),
    odds_view=rating_page,
    self_check_setup=set_up_self_check,
)
