"""What Gore Fest adds to the window."""

from gorefest_ui.desk.game_ui import GameUi, PanelSpec
from gorefest_ui.games.gorefest.astral import commands as astral
from gorefest_ui.games.gorefest.characters import class_offers
from gorefest_ui.games.gorefest.characters import commands as characters
from gorefest_ui.games.gorefest.fight import commands, offers
from gorefest_ui.games.gorefest.forecast import commands as forecast
from gorefest_ui.games.gorefest.generator import commands as generator
from gorefest_ui.games.gorefest.henshin import commands as henshin
from gorefest_ui.games.gorefest.rosters import commands as rosters

_HERE = "games.gorefest."

UI = GameUi(
    panels=(
        PanelSpec("action", "Action", _HERE + "action.panel:ActionPanel", play="right", key="Alt+5"),
        PanelSpec("henshin", "Henshin", _HERE + "henshin.panel:HenshinPanel", play="right", key="Alt+7"),
        PanelSpec("astral", "Astral", _HERE + "astral.panel:AstralPanel", play="right", key="Alt+8"),
        PanelSpec("forecast", "Forecast", _HERE + "forecast.panel:ForecastPanel", "right", "under-centre", "Alt+9"),
        PanelSpec("night", "Night", _HERE + "characters.night_panel:NightPanel", "right", "right", "Ctrl+T"),
        PanelSpec("generator", "Generator", _HERE + "generator.panel:GeneratorPanel", prep="left"),
    ),
    commands=(
        *commands.COMMANDS,
        *characters.COMMANDS,
        *rosters.COMMANDS,
        *generator.COMMANDS,
        *forecast.COMMANDS,
        *henshin.COMMANDS,
        *astral.COMMANDS,
    ),
    editor=_HERE + "editor:editor_for",
    harm_bar=_HERE + "fight.harm_bar:HarmBar",
    offers=offers.member_offers,
    chips=class_offers.award_chips,
    toolbar=_HERE + "fight.phase_bar:PhaseBar",
    toolbar_commands=("interrupt",),
    self_check_setup=_HERE + "self_check_setup:set_up_self_check",
    odds_view=_HERE + "odds.page:PoolOdds",
)
