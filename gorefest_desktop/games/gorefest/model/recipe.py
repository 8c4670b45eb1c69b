"""How a prepared troop was generated, so that parts of it can be rolled again."""

from typing import Literal, get_args

from msgspec import Struct

from gorefest_desktop.games.gorefest.model.stats import ROLE_PARTS, AbilityId, RolePart

TroopKind = Literal["mob", "squad", "boss"]
# All that is rolled; a re-roll never touches the rest.
Part = Literal["names", "hp", "abilities", "skill", "weapons", "emblems", RolePart]

TROOP_KINDS: tuple[TroopKind, ...] = get_args(TroopKind)


class Recipe(Struct, frozen=True, omit_defaults=True):
    kind: TroopKind
    party_size: int
    party_sp: int
    theme: str = ""  # its key; the theme may since have been deleted
    locked_parts: tuple[Part, ...] = ()
    locked_abilities: tuple[AbilityId, ...] = ()
    locked_members: tuple[str, ...] = ()
    fitted: bool = False  # to a party, so that its HP are no longer the table's

    @property
    def parts(self) -> tuple[Part, ...]:
        """Those that this kind of troop has."""
        return tuple(part for part in get_args(Part) if self.kind == "boss" or part not in ROLE_PARTS)
