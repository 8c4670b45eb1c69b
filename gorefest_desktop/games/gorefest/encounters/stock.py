"""Drawing words from a theme so that a campaign repeats itself as late as it can."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from gorefest_desktop.campaign.state import Troop
from gorefest_desktop.dice.source import DiceSource, pick
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.gorefest.encounters.themes import GENERAL, THEMES, all_themes, words_of
from gorefest_desktop.games.gorefest.model.state import GoreMember, State
from gorefest_desktop.games.gorefest.model.stats import ROLE_PARTS, Stats
from gorefest_desktop.games.gorefest.model.theme import Theme, WordList
from gorefest_desktop.names import split_number

# Better from the general lists than heard twice. The rest would be out of place in a theme.
_NEVER_TWICE: tuple[WordList, ...] = (
    "call_signs",
    "boss_weapons",
    "weak_spots",
    "colour",
    "wants",
    "tactics",
    "read_aloud",
)


class Stock:
    """The themes on offer, and how often each word has been used: in this encounter, and in the campaign."""

    def __init__(self, themes: Mapping[str, Theme] = THEMES) -> None:
        self.themes = themes
        self._here: Counter[str] = Counter()
        self._ever: Counter[str] = Counter()

    @classmethod
    def of(cls, state: State, company: Iterable[Troop[Stats]] = ()) -> "Stock":
        """`company` is the rest of the encounter that is being added to."""
        stock = cls(all_themes(state.own))
        prepared = [troop for encounter in state.prepared for troop in encounter.troops]
        for troop in (*prepared, *map(state.troop, state.combatants)):
            stock._ever.update({troop.name, *_words_in(troop.members)})
        stock._ever.update(recipe.theme for recipe in state.own.recipes.values())
        for troop in company:
            stock._here[troop.name] = 1
            stock.set_aside(troop.members)
        return stock

    def set_aside(self, members: Iterable[GoreMember]) -> None:
        self._here |= Counter(_words_in(members))

    def pick_theme(self, dice: DiceSource, wanted: str = "") -> str:
        if wanted and wanted not in self.themes:
            raise Refusal(f"There is no theme “{wanted}”. The themes are {', '.join(self.themes)}.")
        return wanted or _least(dice, list(self.themes), lambda key: (self._ever[key],))

    def draw(self, dice: DiceSource, theme: Theme, which: WordList) -> str:
        own, here, ever = dict.fromkeys(words_of(theme, which)), self._here, self._ever
        words = list(own | dict.fromkeys(GENERAL.words(which)))
        if which in _NEVER_TWICE:
            word = _least(dice, words, lambda each: (here[each], ever[each], each not in own))
        elif which == "emblems":
            word = _least(dice, words, lambda each: (here[each], each not in own, ever[each]))
        else:
            word = _least(dice, list(own), lambda each: (here[each], ever[each]))
        here[word] += 1
        return word

    def draw_pairs(
        self, dice: DiceSource, firsts: Sequence[str], seconds: Sequence[str], count: int = 1
    ) -> list[tuple[str, str]]:
        """The halves of names such as "Lord Nightjar". Each half, too, is one of the least used."""
        heads = {each: self._uses(str.startswith, f"{each} ") for each in firsts}
        tails = {each: self._uses(str.endswith, f" {each}") for each in seconds}

        def pair() -> tuple[str, str]:
            second = _least(dice, seconds, tails.__getitem__)
            first = _least(
                dice, firsts, lambda each: (self._here[name := f"{each} {second}"], self._ever[name], *heads[each])
            )
            for uses, half in ((heads, first), (tails, second)):
                uses[half] = (uses[half][0] + 1, uses[half][1])
            self._here[f"{first} {second}"] += 1
            return first, second

        return [pair() for _ in range(count)]

    def _uses(self, has: Callable[[str, str], bool], half: str) -> tuple[int, int]:
        here, ever = (sum(has(text, half) for text in each) for each in (self._here, self._ever))
        return here, ever


def _least(dice: DiceSource, words: Sequence[str], uses: Callable[[str], tuple[int, ...]]) -> str:
    counts = list(map(uses, words))
    fewest = min(counts)
    return pick(dice, [word for word, count in zip(words, counts, strict=True) if count == fewest])


def _words_in(members: Iterable[GoreMember]) -> set[str]:
    words: set[str] = set()
    for member in members:
        stats = member.stats
        words.update((split_number(member.name)[0], member.notes, member.emblem), map(stats.role, ROLE_PARTS))
        words.update([each.name for each in stats.skills], [each.name for each in stats.attacks])
    return words
