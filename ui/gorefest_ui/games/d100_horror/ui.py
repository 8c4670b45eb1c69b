"""What d100 Horror adds to the window."""

from functools import partial

from gorefest_desktop.games.d100_horror import actions, harm, sanity
from gorefest_desktop.games.d100_horror.chases import runners
from gorefest_desktop.games.d100_horror.people import score
from gorefest_desktop.games.d100_horror.state import HorrorMember
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.game_ui import GameUi, PanelSpec, built
from gorefest_ui.games.common import commands as common
from gorefest_ui.widgets.offers import Offer

_HERE = "games.d100_horror."
MODES = (("skill", "Skill"), ("attack", "Attack"), ("sanity", "Sanity"), ("chase", "Chase"))


def offers(desk: AnyDesk, person: HorrorMember) -> list[Offer]:
    stats = person.stats
    found = [Offer(f"DEX {score(stats, 'DEX')}  MOV {stats.mov}", tip="For turn order and chases.")]
    if stats.sanity_loss:
        seen = partial(desk.do, sanity.call_for_rolls, sanity.witnesses(desk.state), stats.sanity_loss)
        found.append(Offer(f"Seen: Sanity {stats.sanity_loss}", seen, "Calls for a Sanity roll from the whole party."))
    if stats.san:
        tip = "Sanity lost today, and the loss that brings indefinite insanity."
        found.append(Offer(f"Today {stats.mind.lost_today} of {sanity.daily_limit(stats)}", tip=tip))
    if stats.choking:
        found.append(
            Offer("Another round without air", partial(desk.do, harm.gasp, person.id), "For use outside a fight.")
        )
        found.append(Offer("Breathes", partial(desk.do, harm.breathe, [person.id])))
    if vehicle := stats.vehicle:
        found.append(
            Offer(f"{vehicle.name[:20]} {vehicle.hp}/{vehicle.max_hp}", tip=f"MOV {vehicle.mov}, build {vehicle.build}")
        )
    return found + [Offer(f"{each.name[:20]} {each.chance}% {each.damage[:12]}") for each in stats.attacks[:4]]


def _start_chase(desk: AnyDesk) -> None:
    desk.stage.show_workspace("play")
    desk.stage.reveal("action")
    desk.stage.reveal("chase")
    built(_HERE + "chase_dialogs:JoinDialog", desk).open()


UI = GameUi(
    panels=(
        PanelSpec("action", "Action", _HERE + "action:ActionPanel", play="right", key="Alt+5"),
        PanelSpec("chase", "Chase", _HERE + "chase_panel:ChasePanel", "centre", "under-centre", "Alt+7"),
    ),
    commands=(
        *common.COMMANDS,
        Command("abandon", "Skip this roll", "Action", lambda desk: desk.do(actions.skip), ("Backspace",)),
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
        Command("end-chase", "End the chase", "Fight", lambda desk: desk.do(runners.end), ("Shift+G",)),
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
    editor=_HERE + "editor:PersonEditor",
    harm_bar=_HERE + "harm_bar:HorrorBar",
    offers=offers,
    toolbar_commands=("start-chase", "new-day"),
    odds_view="panels.odds.rating_page:RatingPage",
    self_check_setup=_HERE + "self_check_setup:set_up_self_check",
)
