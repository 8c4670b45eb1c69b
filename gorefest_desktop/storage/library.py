"""One game's library of NPCs, groups and encounters, in memory."""

import uuid
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from typing import Any

import msgspec
from msgspec import Raw, Struct

from gorefest_desktop.campaign.cast_records import cast_troop
from gorefest_desktop.campaign.integrity import check_troops
from gorefest_desktop.campaign.people.members import check_group_size
from gorefest_desktop.campaign.state import AnyCampaign, Encounter, Troop
from gorefest_desktop.campaign.undo.timeline import Change, Timeline
from gorefest_desktop.errors import Refusal
from gorefest_desktop.names import checked_name
from gorefest_desktop.storage.format.database import decoded
from gorefest_desktop.storage.format.spelling import unknown_keys
from gorefest_desktop.storage.store import StoredGame, remarked
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import counted, folded, listed


class Entry(Struct, frozen=True, gc=False):
    """Its troops stay encoded until they are wanted, which keeps a big library quick to open and to save."""

    id: str
    name: str
    troops: Raw
    summary: str = ""  # of the troops, for lists and searching
    notes: str = ""
    tags: tuple[str, ...] = ()
    trashed: bool = False
    source: str = ""  # what it was last saved from, such as a campaign's encounter
    cast: tuple[str, ...] = ()  # for each troop, whom of that campaign's cast it was a copy of, if anyone


Entries = Mapping[str, Entry]


class _Edit(Change):
    """The entries that it touched, before and after; None where there was none."""

    def __init__(self, label: str, before: Mapping[str, Entry | None], after: Mapping[str, Entry | None]) -> None:
        super().__init__(label)
        self.before, self.after = before, after


def parse_tags(text: str) -> tuple[str, ...]:
    """Tags typed with commas between them. Repeats go, whatever their case."""
    tags: dict[str, str] = {}
    for typed in text.split(","):
        if tag := " ".join(typed.strip().lstrip("#").split()):
            tags.setdefault(tag.casefold(), tag)
    return tuple(tags.values())


class Library:
    """`entries` is replaced on each change and never altered, so the saving thread may read it at any time."""

    def __init__(self, game: StoredGame, entries: Entries, on_change: Callable[[], None] = lambda: None) -> None:
        self.game = game
        self.entries = entries
        self.timeline: Timeline[_Edit] = Timeline()
        self._on_change = on_change

    def start_from(self, entries: Entries) -> None:
        """Take entries as read from disk, to which no earlier edit applies."""
        self.entries, self.timeline = entries, Timeline()

    def undo(self) -> None:
        if edit := self.timeline.to_undo:
            self.timeline.step_back()
            self._set(edit.before)

    def redo(self) -> None:
        if edit := self.timeline.to_redo:
            self.timeline.step_on()
            self._set(edit.after)

    def encounter(self, entry: Entry) -> Encounter[Any]:
        troop: Any = Troop
        layout: Any = tuple
        troops = decoded(entry.troops, layout[troop[self.game.stats_type], ...], f"“{entry.name}”")
        return Encounter(entry.name, troops, entry.notes)

    def taken_out(self, entry: Entry, home: AnyCampaign | None = None) -> Encounter[Any]:
        """For a campaign, marked with where it came from. Back `home`, the living of its cast are themselves."""
        encounter = self.encounter(entry)
        if home and entry.source.startswith(f"{home.id}/") and len(entry.cast) == len(encounter.troops):
            themselves = (
                cast_troop(home, key) if key in home.cast and home.members[key].status != "dead" else troop
                for key, troop in zip(entry.cast, encounter.troops, strict=True)
            )
            encounter = replace(encounter, troops=tuple(themselves))
        troops = tuple(replace(each, entry=entry.id) for each in encounter.troops)
        return replace(encounter, troops=troops if len(troops) == 1 else encounter.troops, entry=entry.id)

    def earlier(self, encounter: Encounter[Any], source: str = "") -> Entry | None:
        """The entry that saving this would duplicate: the one it went to, or came from, or else its namesake."""
        entries = [each for each in reversed(list(self.entries.values())) if not each.trashed]
        name = folded(encounter.name)
        return next(
            chain(
                (each for each in entries if source and each.source == source),
                (each for each in entries if each.id == encounter.entry),
                (each for each in entries if folded(each.name) == name),
            ),
            None,
        )

    def holds(self, entry: Entry, encounter: Encounter[Any]) -> bool:
        """Whether saving it there would change nothing."""
        return self.encounter(entry) == self.encounter(self._saved(encounter, entry, ""))

    def save(self, saving: Iterable[tuple[Encounter[Any], Entry | None, str]]) -> list[Entry]:
        """As one edit: each encounter, over an entry or else as a new one, with its source."""
        entries = [self._saved(*each) for each in saving]
        return self._put("update" if all(each.id in self.entries for each in entries) else "add", entries)

    def add(self, encounters: Iterable[Encounter[Any]], tags: tuple[str, ...] = ()) -> list[Entry]:
        return self._put("add", [self._entry(uuid.uuid4().hex, each, tags) for each in encounters])

    def edit(self, entry_id: str, encounter: Encounter[Any], tags: tuple[str, ...]) -> None:
        old = self.entries[entry_id]
        self._put("edit", [replace(self._entry(entry_id, encounter, tags), trashed=old.trashed, source=old.source)])

    def add_tags(self, entry_ids: Iterable[str], tags: tuple[str, ...]) -> None:
        tagged = [replace(each, tags=parse_tags(",".join(each.tags + tags))) for each in self._with_ids(entry_ids)]
        self._put("tag", tagged)

    def duplicate(self, entries: Iterable[Entry]) -> list[Entry]:
        return self._put("add", [_copy(each, "copy") for each in entries])

    def set_trashed(self, entry_ids: Iterable[str], trashed: bool) -> None:
        self._put(
            "trash" if trashed else "put back", [replace(each, trashed=trashed) for each in self._with_ids(entry_ids)]
        )

    def empty_trash(self) -> None:
        self._edit("empty the trash", {each.id: None for each in self.entries.values() if each.trashed})

    def restore(self, entries: Entries) -> None:
        """Put entries back as a backup has them. Those made since stay."""
        self._edit("restore a backup", entries)

    def merge(self, entries: Entries) -> list[Entry]:
        """Take in imported entries, all or none, and return those that were new. Nothing here is overwritten."""
        new = []
        for entry in entries.values():
            try:
                encounter = self.encounter(entry)
                for slip in unknown_keys(msgspec.json.decode(entry.troops), encounter.troops, "troops"):
                    raise Refusal(f"{slip}.")
                check_troops(self.game, encounter.troops)
                checked = replace(self._entry(entry.id, encounter, entry.tags), source=entry.source, cast=entry.cast)
            except Refusal as refusal:
                raise Refusal(f"Nothing was imported, because of “{entry.name}”: {refusal}") from refusal
            known = self.entries.get(entry.id)
            if known is None:
                new.append(checked)
            elif known.tags != entry.tags or self.encounter(known) != encounter:
                new.append(_copy(checked, "imported"))
            elif known.trashed:
                new.append(checked)
        return self._put("import", new)

    def _saved(self, encounter: Encounter[Any], over: Entry | None, source: str) -> Entry:
        """An entry keeps its tags, and its notes if none come with the encounter."""
        cast = tuple(each.cast for each in encounter.troops) if source else ()
        if over is None:
            return replace(self._entry(uuid.uuid4().hex, encounter, ()), source=source, cast=cast)
        old = self.entries.get(over.id, over)
        noted = replace(encounter, notes=encounter.notes or old.notes)
        return replace(self._entry(old.id, noted, old.tags), source=source or old.source, cast=cast)

    def _with_ids(self, entry_ids: Iterable[str]) -> list[Entry]:
        return [self.entries[each] for each in entry_ids if each in self.entries]

    def _put(self, verb: str, changed: list[Entry]) -> list[Entry]:
        if changed:
            self._edit(f"{verb} {listed([each.name for each in changed])}", {each.id: each for each in changed})
        return changed

    def _edit(self, label: str, after: Mapping[str, Entry | None]) -> None:
        before = {key: self.entries.get(key) for key in after}
        if before != after:
            self.timeline.add(_Edit(label, before, after))
            self._set(after)

    def _set(self, changed: Mapping[str, Entry | None]) -> None:
        entries = dict(self.entries)
        for key, entry in changed.items():
            if entry is None:
                del entries[key]
            else:
                entries[key] = entry
        self.entries = entries
        self._on_change()

    def _entry(self, entry_id: str, encounter: Encounter[Any], tags: tuple[str, ...]) -> Entry:
        if not encounter.troops:
            raise Refusal(f"{encounter.name} has nobody in it yet.")
        troops = [self._detached(troop) for troop in encounter.troops]
        raw = Raw(msgspec.json.encode(troops))
        name = checked_name(encounter.name)
        return Entry(entry_id, name, raw, self._summary(name, troops), encounter.notes, tags)

    def _detached(self, troop: Troop[Any]) -> Troop[Any]:
        """Checked, and without the ids that tied it to a campaign."""
        check_group_size(len(troop.members))
        for member in troop.members:
            self.game.check_member(member)
        members = tuple(replace(each, id="", name=checked_name(each.name), group="") for each in troop.members)
        return replace(troop, id="", cast="", entry="", name=checked_name(troop.name), members=members)

    def _summary(self, name: str, troops: list[Troop[Any]]) -> str:
        size = sum(len(troop.members) for troop in troops)
        if len(troops) > 1:
            return f"{counted(size, 'NPC')}: {listed([troop.name for troop in troops], most=6)}"
        troop, first = troops[0], troops[0].members[0]
        meters = [f"{label} {value}" for label, value, _ in self.game.meters(first)]
        facts = [f"Group of {size}"] if size > 1 else meters
        return " · ".join(filter(None, ("" if troop.name == name else troop.name, *facts, self.game.subtitle(first))))


def _copy(entry: Entry, remark: str) -> Entry:
    return replace(entry, id=uuid.uuid4().hex, name=remarked(entry.name, remark), source="")
