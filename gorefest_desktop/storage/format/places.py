"""Where in a campaign's file a flaw is, in words that lead the GM to it."""

from collections.abc import Iterator
from typing import Any

import msgspec

from gorefest_desktop.campaign.integrity import Unsound
from gorefest_desktop.campaign.integrity.audit import at, quoted
from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.storage.disk.files import Damaged
from gorefest_desktop.storage.format.spelling import allowed_words


def damage(name: str, flaw: Unsound, document: dict[str, Any]) -> Damaged:
    """A place has an id, which is not the number that TinyDB gives a document, so whose it is is added."""
    thing = next((each for place, _, each in _things(document) if flaw.place.startswith(place)), {})
    title = thing.get("name") or thing.get("title")
    whose = f" That is in “{quoted(title)[1:-1]}”." if isinstance(title, str) else ""
    return Damaged(f"{name} is damaged: {flaw}{whose}")


def wrong_type(error: msgspec.ValidationError, document: dict[str, Any], layout: type[AnyCampaign]) -> Unsound:
    """msgspec writes `[...]` for a key, so the thing that it tripped on is looked for."""
    problem, _, path = str(error).partition(" - at `$")
    path = path.removeprefix(".").removesuffix("`")
    field, keyed, _ = path.partition("[...]")
    table_type = {each.name: each.type for each in msgspec.structs.fields(layout)}.get(field)
    for place, table, thing in _things(document) if keyed else ():
        if table == field:
            try:
                msgspec.json.decode(msgspec.json.encode({"": thing}), type=table_type)
            except msgspec.ValidationError:
                path = path.replace(f"{field}[...]", place, 1)
                break
    return Unsound(path or "the campaign", f"cannot be read ({problem}{allowed_words(error, layout)})")


def _things(document: dict[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Each with its place and its field of the campaign."""
    for field in ("members", "combatants", "scenes", "pages"):
        yield from ((at(field, key), field, each) for key, each in document[field].items())
    yield from ((at("prepared", number), "prepared", each) for number, each in enumerate(document["prepared"]))
