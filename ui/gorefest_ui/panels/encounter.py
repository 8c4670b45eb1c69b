from typing import Any

from gorefest_ui.panels.panel import Panel


class EncounterPanel(Panel[Any, Any]):
    pass
