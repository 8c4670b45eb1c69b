"""What the Keeper has set for the next roll, and the chips that show it."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from msgspec import Struct

from gorefest_desktop.games.d100_horror.rules.check import DIFFICULTIES, MAX_BONUS, Check
from gorefest_desktop.games.d100_horror.state import MAX_RATING
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.games.common.chips import Chip, Number, chip, choice, entries, indexed
from gorefest_ui.widgets.offers import Offer

MODES = (("skill", "Skill"), ("attack", "Attack"), ("sanity", "Sanity"), ("chase", "Chase"))
_CAUTION = ("No caution", "Caution: 1 die", "Caution: 2 dice")
_WITNESSES = ((True, "Whole party"), (False, "Roller only"))


class Rollable(NamedTuple):
    """A skill, characteristic or attack."""

    text: str
    rating: int


class Draft(Struct, frozen=True):
    mode: str = "skill"
    what: str = ""
    rating: int = 0
    difficulty: int = 0
    bonus: int = 0
    caution: int = 0
    whole_party: bool = True

    @property
    def check(self) -> Check:
        return Check(self.what, self.rating, self.difficulty, self.bonus)


def chips(
    desk: AnyDesk, draft: Draft, listed: Mapping[str, Rollable], put: Callable[[Draft], object], *, obstacle: bool
) -> Iterator[Chip]:
    def rollable() -> list[Offer]:
        options = ((name, each.text) for name, each in listed.items())
        return indexed(entries(options, draft.what, lambda name: put(replace(draft, what=name))))

    yield choice("Action", MODES, draft.mode, lambda mode: put(replace(draft, mode=mode)))
    if draft.mode == "sanity":
        yield choice("Who sees it", _WITNESSES, draft.whole_party, lambda on: put(replace(draft, whole_party=on)))
    elif draft.mode != "chase" or obstacle:
        yield chip("Skill or attack", listed[draft.what].text if draft.mode == "attack" else draft.what, rollable)
        rating = Number(desk, "Rating", draft.rating, 0, MAX_RATING, lambda n: put(replace(draft, rating=n)))
        yield rating.typed_chip("The rating for this roll. Type it for a skill that is not on the sheet.")
        yield choice(
            "Difficulty", enumerate(DIFFICULTIES), draft.difficulty, lambda n: put(replace(draft, difficulty=n))
        )
        bonus = Number(desk, "Bonus dice", draft.bonus, -MAX_BONUS, MAX_BONUS, lambda n: put(replace(draft, bonus=n)))
        yield chip(bonus.name, _bonus_text(draft.bonus), bonus.menu, "Below zero, they are penalty dice.")
    if obstacle:
        tip = "Each bonus die costs one more movement action."
        offers = entries(enumerate(_CAUTION), draft.caution, lambda n: put(replace(draft, caution=n)))
        spelt = [offer._replace(key=str(dice)) for dice, offer in enumerate(offers)]
        yield chip("Caution", _CAUTION[draft.caution], lambda: spelt, tip)


def _bonus_text(bonus: int) -> str:
    kind = "bonus" if bonus > 0 else "penalty"
    return counted(abs(bonus), f"{kind} die", f"{kind} dice") if bonus else "No bonus dice"
