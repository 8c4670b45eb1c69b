"""What Gore Fest adds to the window."""

from gorefest_ui.game_ui import GameUi, PanelSpec
from gorefest_ui.panels.gorefest import class_offers, commands, offers
from gorefest_ui.panels.gorefest.astral import commands as astral
from gorefest_ui.panels.gorefest.characters import commands as characters
from gorefest_ui.panels.gorefest.forecast import commands as forecast
from gorefest_ui.panels.gorefest.generator import commands as generator
from gorefest_ui.panels.gorefest.henshin import commands as henshin
from gorefest_ui.panels.gorefest.rosters import commands as rosters

_HERE = "panels.gorefest."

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
    harm_bar=_HERE + "harm_bar:HarmBar",
    offers=offers.member_offers,
    chips=class_offers.award_chips,
    toolbar=_HERE + "phase_bar:PhaseBar",
    toolbar_commands=("interrupt",),
    rehearsal=_HERE + "rehearsal:rehearse",
    odds_view=_HERE + "pool_odds:PoolOdds",
)
