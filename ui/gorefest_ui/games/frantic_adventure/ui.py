"""What Frantic Adventure adds to the window."""

from collections.abc import Callable
from functools import partial

from gorefest_desktop.games.frantic_adventure.rules import people, turns
from gorefest_desktop.games.frantic_adventure.rules.options import other_fates
from gorefest_desktop.games.frantic_adventure.rules.ratings import uses_left
from gorefest_desktop.games.frantic_adventure.state import FranticMember, FranticMove, GameState, GameStep, Stats
from gorefest_desktop.games.frantic_adventure.tables import SKILLS
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.common import action_commands
from gorefest_ui.games.common import commands as common
from gorefest_ui.games.common.action_commands import drop_command
from gorefest_ui.games.common.commands import rating_page, set_up_self_check
from gorefest_ui.games.common.option_offers import option_offers
from gorefest_ui.games.frantic_adventure.action import FranticActionPanel
from gorefest_ui.games.frantic_adventure.harm_bar import WoundBar
from gorefest_ui.games.frantic_adventure.settings import MODES
from gorefest_ui.panels.tracker.selection_commands import one_selected
from gorefest_ui.widgets.offers import Offer
from gorefest_ui.widgets.view import StatsEditor

FranticDesk = Desk[Stats, GameState, GameStep]

_ONCE_A_SCENE = {
    "cut": (turns.cut, "Once a scene: the last turn is played over."),
    "interrupt": (turns.interrupt, "Once a scene: act in an opponent’s turn."),
}
_GO_NEXT = "Puts their turn next, or gives them an extra one if they have had it."


def chips(desk: FranticDesk, person: FranticMember) -> list[Offer]:
    return [
        Offer(use.title(), desk.deferred(action, person.id), tip, on=use not in person.stats.used)
        for use, (action, tip) in _ONCE_A_SCENE.items()
        if person.stats.hero
    ]


def offers(desk: FranticDesk, person: FranticMember) -> list[Offer]:
    stats = person.stats
    found = chips(desk, person)
    found.append(Offer("Go next", desk.deferred(turns.go_next, person.id), _GO_NEXT))
    found += option_offers(desk, other_fates(person), lambda option: desk.do(option.call))
    if stats.needs_slap:
        found.append(Offer("Slapped", desk.deferred(people.slap, person.id), "Allows another Get a Grip."))
    for skill_id in stats.skills:
        skill = SKILLS[skill_id]
        if skill.when == "drunk":
            drink = desk.deferred(people.set_drunk, person.id, not stats.drunk)
            found.append(Offer(f"{skill.name}: drunk", drink, skill.text, on=stats.drunk))
        else:
            found.append(Offer(skill.name + f" ({uses_left(stats, skill_id)})" * bool(skill.uses), tip=skill.text))
    return found + [Offer(each.name, tip=f"{each.bonus:+} {each.attribute.upper()}") for each in stats.knacks]


def _for_selected(action: Callable[[FranticMove, str], None], desk: FranticDesk) -> None:
    desk.do(action, one_selected(desk).id)


def _editor(desk: FranticDesk, member: FranticMember) -> StatsEditor[Stats]:
    from gorefest_ui.games.frantic_adventure.editor import PersonEditor

    return PersonEditor(desk, member)


UI: GameUi[FranticDesk] = GameUi(
    panels=(PanelSpec("action", "Action", FranticActionPanel, play="right", key="Alt+5"),),
    commands=(
        *action_commands.COMMANDS,
        *common.COMMANDS,
        drop_command("Skip this roll"),
        *common.mode_commands(MODES, "BLTYMW"),
        Command(
            "interrupt",
            "Interrupt",
            "Fight",
            partial(_for_selected, turns.interrupt),
            ("R",),
            "flash",
            starts_section=True,
        ),
        Command(
            "cut", "Cut!", "Fight", partial(_for_selected, turns.cut), ("K",), "movie-open", _ONCE_A_SCENE["cut"][1]
        ),
        Command(
            "go-next", "Go next", "Fight", partial(_for_selected, turns.go_next), ("G",), "debug-step-over", _GO_NEXT
        ),
        Command("new-episode", "New episode", "Party", lambda desk: desk.do(people.new_episode), starts_section=True),
    ),
    editor=_editor,
    harm_bar=WoundBar,
    offers=offers,
    chips=chips,
    toolbar_commands=("go-next", "interrupt", "cut"),
    odds_view=rating_page,
    self_check_setup=set_up_self_check,
)
