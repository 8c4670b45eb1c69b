from typing import Any

from gorefest_ui.panels.panel import Panel


class PoolOdds(Panel[Any, Any]):
    pass
