"""The links in a page's text: finding them, following them back, and keeping them whole through a rename."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote

from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.state import MAX_PAGES, AnyCampaign, Page, S, W, X
from gorefest_desktop.notebook.names import Names, key_of, keys_of, linkable
from gorefest_desktop.notebook.outline import all_texts, find_page, need_page
from gorefest_desktop.notebook.properties import aliases_in
from gorefest_desktop.structs import replace

_WIKI = r"\[\[(?P<wiki>[^\[\]\n|#\\]{1,999}+)[^\[\]\n]{0,999}+\]\]"
_PLAIN = r'[^()<>\n#:"]'
_FILE = rf"\]\(<?(?P<file>(?:{_PLAIN}|\({_PLAIN}{{0,99}}+\)){{1,999}}+)"  # [words](Other%20page%20(old).md "title")
CODE = r"^ {0,3}(?P<fence>```|~~~)(?s:.*?)(?:^ {0,3}(?P=fence)|\Z)|`[^`\n]++`"
_LINK = re.compile(f"{CODE}|{_WIKI}|{_FILE}", re.MULTILINE)
_ROUGHLY = (re.compile(_WIKI), re.compile(_FILE))  # many times quicker, since each starts with fixed letters


class Link(NamedTuple):
    name: str
    start: int  # of the name, without any heading or other words that follow it
    end: int
    wiki: bool


def links_in(text: str) -> Iterator[Link]:
    for match in _LINK.finditer(text):
        if match["wiki"]:
            yield Link(match["wiki"], *match.span("wiki"), True)
        elif match["file"]:
            file, start = match["file"].rstrip(), match.start("file")
            yield Link(unquote(file), start, start + len(file), False)


def backlinks(state: AnyCampaign, target_ids: Collection[str], *known_as: str) -> list[Page]:
    """The pages that link to any of these pages, members or encounters, by one of these names."""
    names = Names(state)
    linking = (
        need_page(state, text.id)
        for text in _mentioning(state, {key_of(name) for name in known_as})
        if any((to := names.resolve(link.name, text)) and to.id in target_ids for link in links_in(text.text))
    )
    return [page for page in dict.fromkeys(linking) if page.id not in target_ids]


def links_to_page(state: AnyCampaign, page: Page) -> list[Page]:
    """And to the encounter that it holds."""
    encounter = find_encounter(state, page.encounter)
    known_as = (page.title, encounter.name if encounter else page.title, *aliases_in(page.text))
    return backlinks(state, (page.id, page.encounter), *known_as)


def links_to_member(state: AnyCampaign, member_id: str) -> list[Page]:
    """And to their group. A page that has their name comes first."""
    member, group = state.members[member_id], state.combatant_of(member_id)
    own = Names(state).resolve(member.name)
    about = [state.pages[own.id]] if own and own.kind == "page" else []
    return about + backlinks(state, (member.id, group.id, *(page.id for page in about)), member.name, group.name)


def follow_pages(move: Move[S, X, W], before: AnyCampaign, page_ids: Collection[str]) -> None:
    """These pages have been renamed or moved: rewrite each link that would no longer find the page that it found."""
    after = move.state
    old, new = Names(before), Names(after)

    def mended(link: Link, source: Page) -> str:
        was = old.resolve(link.name, find_page(before, source.id))
        if not (was and was.kind == "page") or ((now := new.resolve(link.name, source)) and now.id == was.id):
            return ""
        return new.link_to(after.pages[was.id], source)

    titles = {key_of(state.pages[each].title) for state in (before, after) for each in page_ids}
    moved = {*page_ids, *(after.pages[each].encounter for each in page_ids)}
    _rewrite(move, {*_mentioning(after, titles), *(each for each in all_texts(after) if each.id in moved)}, mended)


def follow_names(move: Move[S, X, W], before: AnyCampaign, renamed: dict[str, str]) -> None:
    """People or encounters have new names, given by their old ones.

    A name that still finds something stays, unless it meant a character or one of the cast, who has no other self.
    """
    earlier, names = Names(before), Names(move.state)
    lasting = {*before.cast, *(each.id for each in before.characters())}

    def is_gone(name: str) -> bool:
        was, now = earlier.resolve(name), names.resolve(name)
        return now is None or (was is not None and was.id in lasting and was.id != now.id)

    gone = {key_of(old): linkable(new) for old, new in renamed.items() if is_gone(old)}

    def mended(link: Link, _source: Page) -> str:
        return gone.get(key_of(link.name), "") if link.wiki else ""

    _rewrite(move, _mentioning(move.state, set(gone)), mended)


def _rewrite(move: Move[S, X, W], pages: Collection[Page], mended: Callable[[Link, Page], str]) -> None:
    changed = {}
    for page in pages:
        parts: list[str] = []
        done = 0
        for link in links_in(page.text):
            if (link.wiki or link.name.endswith(".md")) and (name := mended(link, page)):
                parts += page.text[done : link.start], name if link.wiki else quote(f"{name}.md")
                done = link.end
        if parts:
            changed[page.id] = "".join((*parts, page.text[done:]))
    state = move.state
    if written := {key: replace(state.pages[key], text=text) for key, text in changed.items() if key in state.pages}:
        move.state = replace(state, pages={**state.pages, **written})
    if len(written) < len(changed):
        noted = (replace(each, notes=changed[each.id]) if each.id in changed else each for each in state.prepared)
        move.state = replace(move.state, prepared=tuple(noted))


def _mentioning(state: AnyCampaign, keys: set[str]) -> list[Page]:
    return [page for page in all_texts(state) if not keys.isdisjoint(_mentioned(page.text))] if keys else []


@lru_cache(2 * MAX_PAGES)
def _mentioned(text: str) -> tuple[str, ...]:
    wiki, files = (pattern.findall(text) for pattern in _ROUGHLY)
    return tuple({key for name in (*wiki, *map(unquote, files)) for key in keys_of(name)})
