"""Ranking names against what was typed, whatever the case and accents, and despite slips and abbreviations."""

import re
from collections.abc import Iterable
from heapq import nsmallest

from gorefest_desktop.notebook.search import searchable
from gorefest_desktop.wording import folded

_SHORTEST_FUZZY = 3
_LEAST_LIKENESS = 75  # out of 100


class Matcher:
    def __init__(self, items: Iterable[tuple[str, str]]) -> None:
        """Each item is a name and any further text to search. Of equal matches, the earlier comes first."""
        self._names, self._texts = [], []
        for name, more in items:
            self._names.append(folded(name).rstrip("…"))
            self._texts.append(f"{self._names[-1]} {searchable(more)}")

    def find(self, query: str, most: int) -> list[int]:
        """Positions of the best items: names that hold every word, then texts that do, then near misses."""
        holding, near = self.find_apart(query, most)
        return holding + near

    def find_apart(self, query: str, most: int) -> tuple[list[int], list[int]]:
        """Those that hold every word, and the near misses."""
        words = folded(query).split()
        phrase = " ".join(words)
        holding = list(range(len(self._names)))
        if not words:
            return holding[:most], []
        named = holding
        for word in words:
            holding = [index for index in holding if word in self._texts[index]]
            named = [index for index in named if word in self._names[index]]
        starts = [f" {word}" for word in words]

        def rank(index: int) -> int:
            name = self._names[index]
            if name.startswith(phrase):
                return int(name != phrase)
            return 2 if all(start in f" {name}" for start in starts) else 3

        best = nsmallest(most, named, key=rank)
        if best:
            return list(dict.fromkeys(best + holding[: most * 2]))[:most], []
        # A word found in the text as typed is no slip.
        holding = holding[:most]
        near = self._near(phrase, most) if len(holding) < most else []
        return holding, [index for index in near if index not in holding][: most - len(holding)]

    def _near(self, phrase: str, most: int) -> list[int]:
        if len(phrase) < _SHORTEST_FUZZY:
            return []
        from rapidfuzz import fuzz, process

        names = self._names
        slips = process.extract(phrase, names, scorer=fuzz.partial_ratio, score_cutoff=_LEAST_LIKENESS, limit=None)
        # A short name is found inside almost any long query.
        near = {index for name, _, index in slips if len(name) >= len(phrase) - 2}
        first, *rest = map(re.escape, phrase.replace(" ", ""))
        abbreviation = re.compile(first + "".join(f"[^{letter}]*+{letter}" for letter in rest))
        near.update(index for index, name in enumerate(names) if abbreviation.match(name))

        def unlikeness(index: int) -> float:
            return -fuzz.partial_ratio(phrase, names[index]) - fuzz.ratio(phrase, names[index])

        return nsmallest(most, sorted(near), key=unlikeness)
