"""Each game session's notes are a page, which is made when the first line is jotted."""

from gorefest_desktop.campaign.move import Move
from gorefest_desktop.campaign.sessions.running import session_number
from gorefest_desktop.campaign.state import AnyCampaign, Page, S, W, X
from gorefest_desktop.errors import Refusal
from gorefest_desktop.notebook.pages import add_page, put_pages, write_page
from gorefest_desktop.structs import replace

FOLDER = "Game sessions"


def session_page(state: AnyCampaign, number: int) -> Page | None:
    return next((page for page in state.pages.values() if page.session == number), None) if number else None


def last_notes(state: AnyCampaign) -> Page | None:
    """Of the latest game session before tonight's that has any."""
    number = session_number(state)
    earlier = [page for page in state.pages.values() if 0 < page.session < number and page.text.strip()]
    return max(earlier, key=lambda page: page.session, default=None)


def begin_page(move: Move[S, X, W], number: int) -> str:
    """The id of a game session's page. A new one goes beside the latest, wherever the GM has put that."""
    if page := session_page(move.state, number):
        return page.id
    move.label = move.label or f"begin the notes of game session {number}"
    pages = move.state.pages.values()
    latest = max((page for page in pages if page.session), key=lambda page: page.session, default=None)
    folder = next((page.id for page in pages if (page.title, page.parent) == (FOLDER, "")), "")
    if not (latest or folder):
        folder = add_page(move, FOLDER)
        put_pages(move, [replace(move.state.pages[folder], folder=True)])
    page_id = add_page(move, f"Session {number}", "", latest.parent if latest else folder)
    put_pages(move, [replace(move.state.pages[page_id], session=number)])
    return page_id


def notes_on(state: AnyCampaign, number: int) -> str:
    return page.text if (page := session_page(state, number)) else ""


def set_notes(move: Move[S, X, W], number: int, text: str) -> None:
    move.label = "write session notes"
    write_page(move, begin_page(move, number), text)


def jot(move: Move[S, X, W], line: str) -> None:
    """What is jotted between two game sessions belongs to the second."""
    if not (line := " ".join(line.split())):
        raise Refusal("Type a line first.")
    move.label = "jot a line"
    page_id = begin_page(move, session_number(move.state))
    text = move.state.pages[page_id].text.rstrip()
    ending = "\r\n" if "\r\n" in text else "\n"
    write_page(move, page_id, f"{text}{ending * bool(text)}- {line}{ending}")
