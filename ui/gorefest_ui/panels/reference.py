from typing import Any

from gorefest_ui.panels.panel import Panel


class ReferencePanel(Panel[Any, Any]):
    pass
