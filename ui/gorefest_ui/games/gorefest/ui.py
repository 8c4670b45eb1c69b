"""What Gore Fest adds to the window."""

from gorefest_desktop.games.gorefest.model.state import GoreMember
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.common import action_commands
from gorefest_ui.games.gorefest.action.panel import GoreActionPanel
from gorefest_ui.games.gorefest.astral import commands as astral
from gorefest_ui.games.gorefest.base import GoreDesk
from gorefest_ui.games.gorefest.characters import class_offers
from gorefest_ui.games.gorefest.characters import commands as characters
from gorefest_ui.games.gorefest.fight import commands, offers
from gorefest_ui.games.gorefest.fight.harm_bar import GoreHarmBar
from gorefest_ui.games.gorefest.fight.phase_bar import PhaseBar
from gorefest_ui.games.gorefest.forecast import commands as forecast
from gorefest_ui.games.gorefest.generator import commands as generator
from gorefest_ui.games.gorefest.henshin import commands as henshin
from gorefest_ui.widgets.view import StatsEditor, View


def _henshin_panel(desk: GoreDesk) -> View:
    from gorefest_ui.games.gorefest.henshin.panel import HenshinPanel

    return HenshinPanel(desk)


def _astral_panel(desk: GoreDesk) -> View:
    from gorefest_ui.games.gorefest.astral.panel import AstralPanel

    return AstralPanel(desk)


def _forecast_panel(desk: GoreDesk) -> View:
    from gorefest_ui.games.gorefest.forecast.panel import ForecastPanel

    return ForecastPanel(desk)


def _generator_panel(desk: GoreDesk) -> View:
    from gorefest_ui.games.gorefest.generator.panel import GeneratorPanel

    return GeneratorPanel(desk)


def _pool_odds(desk: GoreDesk) -> View:
    from gorefest_ui.games.gorefest.odds.page import PoolOdds

    return PoolOdds(desk)


def _editor(desk: GoreDesk, person: GoreMember) -> StatsEditor[Stats]:
    from gorefest_ui.games.gorefest.characters.editor import CharacterEditor
    from gorefest_ui.games.gorefest.generator.npc_editor import NpcEditor

    return CharacterEditor(desk, person) if person.stats.character else NpcEditor(desk, person)


def _set_up_self_check(desk: GoreDesk, moment: str) -> None:
    from gorefest_ui.games.gorefest.self_check_setup import set_up_self_check

    set_up_self_check(desk, moment)


UI: GameUi[GoreDesk] = GameUi(
    panels=(
        PanelSpec("action", "Action", GoreActionPanel, play="right", key="Alt+5"),
        PanelSpec("henshin", "Henshin", _henshin_panel, play="right", key="Alt+7"),
        PanelSpec("astral", "Astral", _astral_panel, play="right", key="Alt+8"),
        PanelSpec("forecast", "Forecast", _forecast_panel, "right", "under-centre", "Alt+9"),
        PanelSpec("generator", "Generator", _generator_panel, prep="left"),
    ),
    commands=(
        *action_commands.COMMANDS,
        *commands.COMMANDS,
        *characters.COMMANDS,
        *generator.COMMANDS,
        *forecast.COMMANDS,
        *henshin.COMMANDS,
        *astral.COMMANDS,
    ),
    editor=_editor,
    harm_bar=GoreHarmBar,
    offers=offers.member_offers,
    chips=class_offers.award_chips,
    toolbar=PhaseBar,
    successor=characters.open_creation_dialog,
    toolbar_commands=("interrupt",),
    self_check_setup=_set_up_self_check,
    night=characters.NIGHT,
    odds_view=_pool_odds,
)
