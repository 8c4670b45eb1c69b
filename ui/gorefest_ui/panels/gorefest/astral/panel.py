from typing import Any

from gorefest_ui.panels.panel import Panel


class AstralPanel(Panel[Any, Any]):
    pass
