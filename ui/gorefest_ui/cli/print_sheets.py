"""`gorefest print`: any sheet that the window prints, from the last campaign."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from gorefest_desktop.campaign.encounters.prepared import peopled
from gorefest_desktop.errors import Refusal
from gorefest_desktop.games.catalogue import find_game
from gorefest_desktop.storage.disk.file_names import readable
from gorefest_desktop.storage.disk.files import writing
from gorefest_desktop.wording import counted
from gorefest_ui.cli.last_campaign import read_last_campaign
from gorefest_ui.cli.report import Report, one_line
from gorefest_ui.sheets import sources

if TYPE_CHECKING:
    from gorefest_ui.sheets.pages import Layout

T = TypeVar("T")

LAYOUTS = ("encounter", "cards", "pages", "characters", "booklet", "screen", "blank")
_MOST_LISTED = 8


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pdf", required=True, type=Path, metavar="FILE", help="the file to write")
    whom = parser.add_mutually_exclusive_group()
    whom.add_argument("--party", action="store_true", help="the characters, in place of the scene's NPCs")
    whom.add_argument("--encounter", metavar="NAME", help="a prepared encounter")
    whom.add_argument("--adventure", nargs="?", const="", metavar="NAME", help="a booklet (default: the one in play)")
    parser.add_argument("--layout", type=str.lower, choices=LAYOUTS, help="default: the one that suits what is printed")
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: by locale")


def run(args: argparse.Namespace) -> Report:
    from gorefest_ui.qt_application import application
    from gorefest_ui.sheets.digest import Subject
    from gorefest_ui.sheets.layouts.booklet import adventures
    from gorefest_ui.sheets.pages import OF_PEOPLE, document_title
    from gorefest_ui.sheets.pdf import write_pdf
    from gorefest_ui.widgets.drawn.pictures import use_pictures

    path: Path = args.pdf
    shown = readable(str(path))
    adventure, people = args.adventure is not None, args.party or args.encounter is not None
    layout: Layout = args.layout or ("booklet" if adventure else "characters" if args.party else "encounter")
    if (adventure and layout != "booklet") or (people and layout not in OF_PEOPLE):
        given = "--adventure" if adventure else "--party" if args.party else "--encounter"
        raise Refusal(f"--layout {layout} does not go with {given}.")
    with writing(path):
        if path.is_file() and path.suffix.lower() != ".pdf":
            raise Refusal(f"{shown} exists already, and only a .pdf file is written over.")
    store, saved = read_last_campaign(args)
    state = saved.state
    subject = Subject(find_game(state.game), state)
    if args.adventure:
        pages = [(page.title, page.id) for page in adventures(state)]
        subject = subject._replace(adventure=_named(args.adventure, pages, "adventure"))
    elif args.encounter is not None:
        found = _named(args.encounter, [(each.name, each) for each in state.prepared], "prepared encounter")
        subject = subject._replace(encounters=[sources.with_its_page(state, peopled(found))])
    elif layout in OF_PEOPLE:
        subject = subject._replace(encounters=[sources.party(state) if args.party else sources.scene_npcs(state)])
    application()
    use_pictures(store.pictures)
    count, title = write_pdf(path, subject, args.paper, layout), document_title(subject, layout)
    text = one_line(f"Wrote “{title}” to {shown}, {counted(count, 'page')}")
    return Report(text, {"title": title, "file": shown, "layout": layout, "pages": count})


def _named(name: str, known: Sequence[tuple[str, T]], what: str) -> T:
    """By its whole name in any case, or else by a part that only one name has."""
    wanted = name.strip().casefold()
    whole = [each for each in known if each[0].casefold() == wanted]
    found = whole or [each for each in known if wanted and wanted in each[0].casefold()]
    if len(found) == 1:
        return found[0][1]
    names = ", ".join(f"“{each}”" for each, _ in (found or known)[:_MOST_LISTED])
    if found:
        raise Refusal(one_line(f"More than one {what} goes by “{name}”: {names}."))
    raise Refusal(one_line(f"There is no {what} called “{name}”." + f" The campaign has {names}." * bool(known)))
