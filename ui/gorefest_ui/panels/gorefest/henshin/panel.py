from typing import Any

from gorefest_ui.panels.panel import Panel


class HenshinPanel(Panel[Any, Any]):
    pass
