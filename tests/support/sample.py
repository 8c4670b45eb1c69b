"""Two plain encounters out of the sample adventure, for tests that are not about its cast or its pages."""

from gorefest_desktop.campaign.state import Encounter
from gorefest_desktop.games.gorefest.game import GAME
from gorefest_desktop.structs import replace

_first, *_, _last = GAME.sample_campaign().prepared
_offal = _last.troops[0]

MOB = Encounter(_first.name, _first.troops)
BOSS = Encounter(_last.name, (replace(_offal, cast=""),), notes=_offal.members[0].notes)
