"""The campaign's house rules, from the game's list of settings."""

from typing import Any

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.content import Setting
from gorefest_desktop.games.game import change_setting
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.dialogs import FormDialog
from gorefest_ui.widgets.fields import Choice, NumberField
from gorefest_ui.widgets.kit import form


class HouseRulesDialog(FormDialog):
    def __init__(self, desk: AnyDesk) -> None:
        if not desk.game.settings:
            raise Refusal(f"{desk.game.title} has no house rules to set.")
        super().__init__(desk, "House rules")
        self.fields: dict[Setting, Choice[object] | NumberField] = {}
        for setting in desk.game.settings:
            if setting.choices:
                self.fields[setting] = choice = Choice(setting.choices)
                choice.setMinimumContentsLength(22)
            else:
                self.fields[setting] = NumberField(setting.label, setting.minimum, setting.maximum)
            self.fields[setting].set_value(getattr(desk.state.own.house, setting.field))
        self.set_body(form(*((setting.label, field) for setting, field in self.fields.items())))

    def submit(self) -> None:
        def change_all(move: Move[Any, Any]) -> None:
            for setting, field in self.fields.items():
                change_setting(move, setting, field.value())

        self.desk.apply(change_all)
