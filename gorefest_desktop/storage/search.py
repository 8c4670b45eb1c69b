"""Finding library entries by name, tag, kind, notes or NPCs, whatever the case and accents, and despite a slip."""

import re
from operator import attrgetter

import msgspec
from msgspec import Struct

from gorefest_desktop.storage.library import Entries, Entry
from gorefest_desktop.wording import folded

_WORD = re.compile(r"[^\W\d_]{3,}")
_DIGITS = re.compile(r"\d+")
_SHORTEST_FUZZY = 4
_TWO_SLIPS_FROM = 8
_MOST_GUESSES = 6


class _Row(Struct, frozen=True, gc=False):
    order: str
    name: str
    text: str
    entry: Entry


class _Written(Struct, gc=False):
    """The words of a troop or a member."""

    name: str = ""
    alias: str = ""
    notes: str = ""
    gear: str = ""
    members: list["_Written"] = []


_WRITTEN = msgspec.json.Decoder(list[_Written])


class Index:
    """Keeps its work on unchanged entries from one `update` to the next."""

    def __init__(self) -> None:
        self._entries: Entries = {}
        self._rows: list[_Row] = []
        self._words: set[str] = set()
        self._unread: list[_Row] = []  # whose words are not in `_words` yet

    def update(self, entries: Entries) -> None:
        if entries is not self._entries:
            known = self._entries
            new = [_row(entry) for key, entry in entries.items() if known.get(key) is not entry]
            kept = [row for row in self._rows if entries.get(row.entry.id) is row.entry]
            self._entries, self._rows = entries, sorted(kept + new, key=attrgetter("order"))
            self._unread += new

    def search(self, query: str, *, trashed: bool = False) -> list[Entry]:
        """Entries that hold every word: those that hold them in their name first, and otherwise by name."""
        rows = [row for row in self._rows if row.entry.trashed is trashed]
        spellings = []
        for word in folded(query).split():
            found = {word: [row for row in rows if word in row.text]}
            if not found[word]:
                found = {guess: [row for row in rows if guess in row.text] for guess in self._guesses(word)}
            spellings += [each for each, hits in found.items() if hits][:1]
            rows = _joined(list(found.values()))
        for word in spellings:
            rows.sort(key=lambda row: word not in row.name)
        return [row.entry for row in rows]

    def _guesses(self, word: str) -> list[str]:
        """The beginnings of known words that `word` could be a slip for, likeliest first."""
        if len(word) < _SHORTEST_FUZZY or not word.isalpha():
            return []
        from rapidfuzz import distance, process

        self._words.update(_WORD.findall(" ".join(row.text for row in self._unread)))
        self._unread = []
        size = len(word)
        beginnings = list({each[:length] for each in self._words for length in (size - 1, size, size + 1)})
        slips = 2 if size >= _TWO_SLIPS_FROM else 1
        near = process.extract(word, beginnings, scorer=distance.OSA.distance, score_cutoff=slips, limit=None)
        # A word cut short is always one slip away, but says little unless it is a whole word.
        ranked = sorted((cost, guess) for guess, cost, _ in near if guess != word[:-1] or guess in self._words)
        return [guess for _, guess in ranked[:_MOST_GUESSES]]


def entry_text(entry: Entry) -> str:
    """Its own notes, and the names, notes and gear of everyone in it."""
    try:
        troops = _WRITTEN.decode(entry.troops)
    except msgspec.DecodeError:
        troops = []  # whoever opens the entry says why
    parts = (each for troop in troops for each in (troop, *troop.members))
    texts = [text for each in parts for text in (each.name, each.alias, each.notes, each.gear)]
    return "\n".join(filter(None, dict.fromkeys((entry.notes, *texts))))


def _joined(hits: list[list[_Row]]) -> list[_Row]:
    return hits[0] if len(hits) == 1 else list({row.entry.id: row for rows in hits for row in rows}.values())


def _row(entry: Entry) -> _Row:
    name = folded(entry.name)
    order = _DIGITS.sub(lambda number: number[0].zfill(8), name)  # Goon 2 comes before Goon 10
    tags = " #".join(("", *entry.tags))
    return _Row(order, name, name + folded(f"{tags} {entry.summary} {entry_text(entry)}"), entry)
