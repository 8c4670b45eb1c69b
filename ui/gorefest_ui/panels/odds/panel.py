from typing import Any

from gorefest_ui.panels.panel import Panel


class OddsPanel(Panel[Any, Any]):
    pass
