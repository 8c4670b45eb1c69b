"""What a name in a link means: a page, else someone in the campaign, else a prepared encounter or someone in it.

A page's aliases come last.
"""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from gorefest_desktop.campaign.state import MAX_PAGES, AnyCampaign, Page
from gorefest_desktop.notebook.outline import path_of
from gorefest_desktop.notebook.properties import aliases_in
from gorefest_desktop.structs import Latest

# What a link or a file's name cannot hold counts as a space, so that both still find a page whose title has it.
_UNLINKABLE = re.compile(r"[\[\]|#^/\\]")
_UNFILEABLE = re.compile(r'[<>:"?*_]')


class Target(NamedTuple):
    kind: Literal["page", "person", "group", "encounter"]
    id: str  # of the page, member, combatant or encounter
    name: str


def linkable(name: str) -> str:
    return " ".join(_UNLINKABLE.sub(" ", name).split())


@lru_cache(4 * MAX_PAGES)
def key_of(name: str) -> str:
    plain = linkable(_UNFILEABLE.sub(" ", name)).rstrip(". ") or name
    return unicodedata.normalize("NFC", plain).casefold().replace("’", "'")


def keys_of(link: str) -> set[str]:
    """Of whatever a link could mean: the whole of it as a name, or the end of it as a path."""
    name = link.strip().removesuffix(".md")
    return {key_of(name), key_of(name.rpartition("/")[2])}


class Names:
    """Of one state."""

    def __init__(self, state: AnyCampaign) -> None:
        self._state = state

    def resolve(self, link: str, source: Page | None = None) -> Target | None:
        """Of pages with one title, the one beside `source` is meant, else the one nearest the top."""
        name = link.strip().removesuffix(".md")
        pages = self._on_path(name, source) or self._pages.get(key_of(name))
        if not pages and (other := self._others.get(key_of(name))):
            return other
        if not (pages := pages or self._aliased.get(key_of(name))):
            return None
        beside = source.parent if source else ""
        page = min(pages, key=lambda each: (each.parent != beside, len(path_of(self._state, each))))
        return Target("page", page.id, page.title)

    def link_to(self, page: Page, source: Page | None = None) -> str:
        """The shortest name that finds the page."""
        path = [linkable(title) for title in path_of(self._state, page)]
        names = [*("/".join(path[start:]) for start in reversed(range(len(path)))), "/".join(("", *path))]
        return next((name for name in names if (to := self.resolve(name, source)) and to.id == page.id), names[0])

    def picture(self, link: str, source: Page | None = None) -> str:
        """The path in `Campaign.pictures` that a page means, or nothing."""
        wanted = _path_key(link)
        paths = self._pictures.get(posixpath.basename(wanted), [])
        folder = _path_key("/".join(path_of(self._state, source)[:-1])) if source else ""
        exact = (posixpath.normpath(posixpath.join(folder, wanted)), wanted.lstrip("/"))

        def distance(path: str) -> tuple[int, bool, int]:
            key = _path_key(path)
            return (*exact, key).index(key), not key.endswith(f"/{wanted}"), key.count("/")

        return min(paths, key=distance, default="")

    def everything(self) -> Iterator[Target]:
        yield from (Target("page", page.id, page.title) for page in self._state.pages.values())
        yield from (target for key, target in self._others.items() if key not in self._pages)

    def _on_path(self, name: str, source: Page | None) -> list[Page]:
        if "/" not in name:
            return []
        if name.startswith(("./", "../")) and source:
            name = posixpath.normpath("/".join(("", *map(linkable, path_of(self._state, source)[:-1]), name)))
        wanted = [key_of(part) for part in name.split("/")]
        return [
            page
            for page in self._pages.get(wanted[-1], ())
            if ["", *map(key_of, path_of(self._state, page))][-len(wanted) :] == wanted
        ]

    @cached_property
    def _pages(self) -> dict[str, list[Page]]:
        return _titles.of((self._state.pages,), lambda: _by_title(self._state.pages.values()))

    @cached_property
    def _aliased(self) -> dict[str, list[Page]]:
        return _aliases.of((self._state.pages,), lambda: _by_alias(self._state.pages.values()))

    @cached_property
    def _others(self) -> dict[str, Target]:
        state = self._state
        targets = [
            *(Target("person", each.id, each.name) for each in (*state.characters(), *state.members.values())),
            *(Target("group", each.id, each.name) for each in state.combatants.values()),
            *(Target("encounter", each.id, each.name) for each in state.prepared),
            *(Target("encounter", each.id, troop.name) for each in state.prepared for troop in each.troops),
            *(Target("encounter", e.id, m.name) for e in state.prepared for troop in e.troops for m in troop.members),
        ]
        found: dict[str, Target] = {}
        for target in targets:
            found.setdefault(key_of(target.name), target)
        return found

    @cached_property
    def _pictures(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for path in self._state.pictures:
            found.setdefault(posixpath.basename(_path_key(path)), []).append(path)
        return found


_titles: Latest[dict[str, list[Page]]] = Latest()
_aliases: Latest[dict[str, list[Page]]] = Latest()


def _by_alias(pages: Iterable[Page]) -> dict[str, list[Page]]:
    found: dict[str, list[Page]] = {}
    for page in pages:
        for alias in aliases_in(page.text):
            found.setdefault(key_of(alias), []).append(page)
    return found


def _by_title(pages: Iterable[Page]) -> dict[str, list[Page]]:
    """A mere folder gives way to a page of its name."""
    found: dict[str, list[Page]] = {}
    for page in pages:
        found.setdefault(key_of(page.title), []).append(page)
    for key, alike in found.items():
        if len(alike) > 1:
            found[key] = [page for page in alike if not page.folder] or alike
    return found


def _path_key(path: str) -> str:
    return unicodedata.normalize("NFC", path.strip()).casefold().replace("\\", "/")
