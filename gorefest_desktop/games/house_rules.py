"""Reading and changing a campaign's house rules, whichever game's they are."""

from typing import Protocol, TypeVar, cast

from msgspec import Struct, structs

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import S, W
from gorefest_desktop.games.content import Setting


class _HasHouseRules(Protocol):
    @property
    def house(self) -> Struct: ...


_Own = TypeVar("_Own", bound=_HasHouseRules)


def setting_value(own: _HasHouseRules, setting: Setting) -> object:
    return getattr(own.house, setting.field)


def change_setting(move: Move[S, _Own, W], setting: Setting, value: object) -> None:
    if setting_value(move.own, setting) != value:
        house = structs.replace(move.own.house, **{setting.field: value})
        move.own = cast(_Own, structs.replace(cast(Struct, move.own), house=house))
        move.say(f"House rule, {setting.label}: {dict(setting.choices).get(value, value)}")
