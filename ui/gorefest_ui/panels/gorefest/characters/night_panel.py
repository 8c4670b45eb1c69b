from typing import Any

from gorefest_ui.panels.panel import Panel


class NightPanel(Panel[Any, Any]):
    pass
