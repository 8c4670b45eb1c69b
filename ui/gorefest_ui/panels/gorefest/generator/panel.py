from typing import Any

from gorefest_ui.panels.panel import Panel


class GeneratorPanel(Panel[Any, Any]):
    pass
