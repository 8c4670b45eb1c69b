"""Short names for the desk and panel types as Gore Fest fills them in."""

from gorefest_desktop.games.gorefest.state import Own
from gorefest_desktop.games.gorefest.stats import Stats
from gorefest_ui.desk import Desk
from gorefest_ui.panels.panel import Panel

GoreDesk = Desk[Stats, Own]
GorePanel = Panel[Stats, Own]
