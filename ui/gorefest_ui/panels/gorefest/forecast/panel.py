from typing import Any

from gorefest_ui.panels.panel import Panel


class ForecastPanel(Panel[Any, Any]):
    pass
