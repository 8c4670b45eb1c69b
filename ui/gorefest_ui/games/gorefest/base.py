"""Short names for the desk and panel types as Gore Fest fills them in."""

from gorefest_desktop.games.gorefest.model.state import GameState
from gorefest_desktop.games.gorefest.model.stats import Stats
from gorefest_desktop.games.gorefest.model.steps import GameStep
from gorefest_ui.desk.desk import Desk
from gorefest_ui.desk.panel import Panel

GoreDesk = Desk[Stats, GameState, GameStep]
GorePanel = Panel[Stats, GameState, GameStep]
