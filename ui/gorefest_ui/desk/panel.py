"""The base of everything that shows the campaign."""

from typing import Generic

from gorefest_desktop.campaign.state import S, W, X
from gorefest_ui.desk.desk import Desk
from gorefest_ui.widgets.view import View


class Panel(View, Generic[S, X, W]):
    def __init__(self, desk: Desk[S, X, W]) -> None:
        super().__init__()
        self.desk = desk
