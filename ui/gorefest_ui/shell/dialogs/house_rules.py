"""The campaign's house rules, from the game's list of settings."""

from typing import Any

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.content import Setting
from gorefest_desktop.games.house_rules import change_setting, setting_value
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
            value = setting_value(desk.state.own, setting)
            if setting.choices:
                self.fields[setting] = choice = Choice(setting.choices)
                choice.setMinimumContentsLength(22)
                choice.set_value(value)
            else:
                assert isinstance(value, int)
                self.fields[setting] = number = NumberField(setting.label, setting.minimum, setting.maximum)
                number.set_value(value)
        self.set_body(form(*((setting.label, field) for setting, field in self.fields.items())))

    def submit(self) -> None:
        def change_all(move: Move[Any, Any, Any]) -> None:
            for setting, field in self.fields.items():
                change_setting(move, setting, field.value())

        self.desk.apply(change_all)
