"""A campaign as TinyDB tables: one for each kind of thing, with a document for each."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import asdict

from gorefest_desktop.campaign.records.log import LogLine
from gorefest_desktop.campaign.state import AnyCampaign, Page
from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format.database import Database, Documents, decoded
from gorefest_desktop.structs import replace

# Fields of the state that have a table of their own. All others are in the one document of `campaign`.
_BY_ID = ("members", "combatants", "scenes")
_PAGES = "pages"  # by id too, but written apart
_IN_ORDER = {"prepared": "encounters"}


class LogRun(Struct):
    """A stretch of the log: the name of the file that holds it, or the lines themselves."""

    file: str = ""
    lines: list[LogLine] = []


def to_documents(state: AnyCampaign, log_files: Sequence[str], lines: list[LogLine]) -> Documents:
    """All but the pages."""
    rest = asdict(state)
    del rest[_PAGES]
    tables = {name: [asdict(each) for each in rest.pop(name).values()] for name in _BY_ID}
    tables |= {table: [asdict(each) for each in rest.pop(name)] for name, table in _IN_ORDER.items()}
    log: list[dict[str, Any]] = [{"file": name} for name in log_files]
    return {"campaign": [rest], **tables, "log": [*log, {"lines": lines}]}


class EncodedPages:
    """The `pages` table can be megabytes and seldom changes in a fight, so it is encoded only when it has."""

    def __init__(self) -> None:
        self._pages: object = None
        self._table = Raw()

    def tables(self, state: AnyCampaign, name: str) -> dict[str, Raw]:
        if state.pages is not self._pages:
            content = msgspec.json.encode({str(number): page for number, page in enumerate(state.pages.values(), 1)})
            decoded(content, dict[str, Page], name)
            self._pages, self._table = state.pages, Raw(content)
        return {_PAGES: self._table}


def state_document(database: Database) -> dict[str, Any]:
    """The tables put together again, laid out as `Campaign` is."""
    database.expect("campaign")
    found = database.documents("campaign")
    if len(found) != 1:
        raise Damaged(f"{database.name} holds {'more than one' if found else 'no'} campaign.")
    in_order = {name: database.documents(table) for name, table in _IN_ORDER.items()}
    return {**found[0], **{name: _by_id(database, name) for name in (*_BY_ID, _PAGES)}, **in_order}


def typed_state(database: Database, document: dict[str, Any], layout: type[AnyCampaign]) -> AnyCampaign:
    """Sound pages are converted as they stand, which spares their text a second trip through JSON."""
    try:
        pages = msgspec.convert(document[_PAGES], dict[str, Page])
    except msgspec.ValidationError:
        return database.typed(document, layout)
    return replace(database.typed({**document, _PAGES: {}}, layout), pages=pages)


def log_runs(database: Database) -> list[LogRun]:
    return database.typed(database.documents("log"), list[LogRun])


def whole(state: AnyCampaign, name: str) -> AnyCampaign:
    """The little of the integrity check that is quick enough for each save, and for each step of a replay."""
    scenes = state.scenes.values()
    members = {member_id for each in state.combatants.values() for member_id in each.members}
    combatants = {
        *state.party,
        *(member.group for member in state.members.values()),
        *(each for scene in scenes for each in scene.combatants),
        *(turn.owner for scene in scenes for turn in scene.order.turns),
    }
    if not (state.focus in state.scenes and members <= state.members.keys() and combatants <= state.combatants.keys()):
        raise Damaged(f"{name} is damaged: it refers to a person or scene that the campaign does not hold.")
    return state


def _by_id(database: Database, table: str) -> dict[str, Any]:
    found = {}
    for place, document in enumerate(database.documents(table), 1):
        key = document.get("id")
        if not isinstance(key, str):
            raise Damaged(f"{database.name} is damaged: number {place} of its {table} has no id.")
        if key in found:
            raise Damaged(f"{database.name} is damaged: two of its {table} have the id “{key}”.")
        found[key] = document
    return found
