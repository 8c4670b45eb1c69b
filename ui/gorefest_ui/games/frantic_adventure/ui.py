"""What Frantic Adventure adds to the window."""

from collections.abc import Callable
from functools import partial

from gorefest_desktop.games.frantic_adventure import actions, people, turns
from gorefest_desktop.games.frantic_adventure.ratings import uses_left
from gorefest_desktop.games.frantic_adventure.reference import ratings_text
from gorefest_desktop.games.frantic_adventure.state import FranticMember, FranticMove
from gorefest_desktop.games.frantic_adventure.tables import SKILLS
from gorefest_ui.desk.commands import Command
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.common import commands as common
from gorefest_ui.panels.tracker.selection_commands import one_selected
from gorefest_ui.widgets.offers import Offer

_HERE = "games.frantic_adventure."
_ONCE_A_SCENE = {
    "cut": (turns.cut, "Once a scene: the last turn is played over."),
    "interrupt": (turns.interrupt, "Once a scene: act in an opponent’s turn."),
}
_GO_NEXT = "Puts their turn next, or gives them an extra one if they have had it."
MODES = (
    ("punch", "Fists"),
    ("shoot", "Shoot"),
    ("test", "Test"),
    ("fear", "Fear"),
    ("move", "Move"),
    ("drive", "Drive"),
)


def chips(desk: AnyDesk, person: FranticMember) -> list[Offer]:
    return [
        Offer(use.title(), partial(desk.do, action, person.id), tip, on=use not in person.stats.used)
        for use, (action, tip) in _ONCE_A_SCENE.items()
        if person.stats.hero
    ]


def offers(desk: AnyDesk, person: FranticMember) -> list[Offer]:
    stats = person.stats
    found = [Offer(ratings_text(stats), tip="After wounds."), *chips(desk, person)]
    found.append(Offer("Go next", partial(desk.do, turns.go_next, person.id), _GO_NEXT))
    if stats.needs_slap:
        found.append(Offer("Slapped", partial(desk.do, people.slap, person.id), "Allows another Get a Grip."))
    for skill_id in stats.skills:
        skill = SKILLS[skill_id]
        if skill.when == "drunk":
            drink = partial(desk.do, people.set_drunk, person.id, not stats.drunk)
            found.append(Offer(f"{skill.name}: drunk", drink, skill.text, on=stats.drunk))
        else:
            found.append(Offer(skill.name + f" ({uses_left(stats, skill_id)})" * bool(skill.uses), tip=skill.text))
    return found + [Offer(each.name, tip=f"{each.bonus:+} {each.attribute.upper()}") for each in stats.knacks]


def _for_selected(action: Callable[[FranticMove, str], None], desk: AnyDesk) -> None:
    desk.do(action, one_selected(desk).id)


UI = GameUi(
    panels=(PanelSpec("action", "Action", _HERE + "action:ActionPanel", play="right", key="Alt+5"),),
    commands=(
        *common.COMMANDS,
        Command("abandon", "Skip this roll", "Action", lambda desk: desk.do(actions.skip), ("Backspace",)),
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
    editor=_HERE + "editor:PersonEditor",
    harm_bar=_HERE + "harm_bar:WoundBar",
    offers=offers,
    chips=chips,
    toolbar_commands=("go-next", "interrupt", "cut"),
    odds_view="panels.odds.rating_page:RatingPage",
    self_check_setup="games.common.commands:set_up_self_check",
)
