"""How a prepared troop was generated, so that parts of it can be rolled again."""

from typing import Literal, get_args

from msgspec import Struct

from gorefest_desktop.games.gorefest.model.stats import AbilityId

TroopKind = Literal["mob", "squad", "boss"]
Part = Literal["names", "hp", "abilities"]  # all that is rolled; a re-roll never touches the rest

TROOP_KINDS: tuple[TroopKind, ...] = get_args(TroopKind)


class Recipe(Struct, frozen=True, omit_defaults=True):
    kind: TroopKind
    party_size: int
    party_sp: int
    theme: str = ""
    locked_parts: tuple[Part, ...] = ()
    locked_abilities: tuple[AbilityId, ...] = ()
    locked_members: tuple[str, ...] = ()
    fitted: bool = False  # to a party, so that its HP are no longer the table's
