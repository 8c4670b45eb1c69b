"""Feeding an action the faces of dice that were rolled at the table."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtWidgets import QLineEdit

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import S, X
from gorefest_ui.desk.desk import Desk
from gorefest_ui.widgets.fields import whole_numbers

P = ParamSpec("P")


def do_with_typed(
    desk: Desk[S, X],
    field: QLineEdit,
    action: Callable[Concatenate[Move[S, X], P], object],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Do an action with the faces in `field` as its first rolls. If it is refused, they stay, selected."""

    def run() -> None:
        field.selectAll()
        if desk.do_with(whole_numbers(field.text(), "Each die"), action, *args, **kwargs):
            field.setText("")
            desk.stage.stop_typing()

    desk.attempt(run)
