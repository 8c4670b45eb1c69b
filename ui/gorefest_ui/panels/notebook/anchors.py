"""What a click in a page does."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from gorefest_desktop.campaign.cast_records import is_off_stage
from gorefest_desktop.campaign.encounters.prepared import find_encounter
from gorefest_desktop.errors import Refusal
from gorefest_desktop.notebook import pages, rolls
from gorefest_desktop.notebook.names import Names, Target
from gorefest_desktop.notebook.outline import find_page
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.desk.pictures import show_players
from gorefest_ui.panels.notebook.typesetting import Anchor

OpenPage = Callable[[str, str], object]  # given a page's id, and a heading in it

_LONGEST_TIP = 400


def follow(desk: AnyDesk, anchor: Anchor, open_page: OpenPage) -> None:
    match anchor.kind:
        case "dice" | "list":
            if anchor.items:
                rolled = desk.do(rolls.roll_list, anchor.value, anchor.items)
            else:
                rolled = desk.do(rolls.roll_dice, anchor.value)
            if rolled:
                desk.notify(desk.history.log.lines[-1].text)
        case "web":
            if not QDesktopServices.openUrl(QUrl(anchor.value)):
                raise Refusal(f"No program could be found to open {anchor.value}")
        case "handout" if anchor.handout:
            show_players(desk, anchor.handout)
        case "command":
            desk.run(anchor.value)
        case "page":
            open_page(anchor.value, "")
        case "link":
            _follow_link(desk, anchor, open_page)


def describe(desk: AnyDesk, anchor: Anchor) -> str:
    """For its tooltip."""
    if anchor.kind == "command":
        return desk.stage.commands.tip(anchor.value)
    if anchor.kind != "link":
        tips = {"web": anchor.value, "dice": "Click to roll", "handout": "Put it on the player display"}
        return tips.get(anchor.kind, "")
    state, target = desk.state, _target(desk, anchor)
    if target is None:
        return "Nothing has this name yet. Click to make a page of it."
    if target.kind == "person":
        member = state.members[target.id]
        meters = (f"{meter.label} {meter.value}" for meter in desk.game.meters(member))
        text = " · ".join(filter(None, (desk.game.subtitle(member), *meters))) + f"\n{member.notes}"
    elif target.kind == "group":
        text = state.combatants[target.id].notes
    elif encounter := find_encounter(state, target.id):
        named = (each for troop in encounter.troops for each in troop.members if each.name == target.name)
        text = f"Prepared in {encounter.name}\n{next((each.notes for each in named), encounter.notes)}"
    else:
        text = state.pages[target.id].text
    return text.strip()[:_LONGEST_TIP]


def _target(desk: AnyDesk, anchor: Anchor) -> Target | None:
    if anchor.value or anchor.source is None:
        return Names(desk.state).resolve(anchor.value, anchor.source)
    page = find_page(desk.state, anchor.source.id)  # a heading on the same page
    return Target("page", page.id, page.title) if page else None


def _follow_link(desk: AnyDesk, anchor: Anchor, open_page: OpenPage) -> None:
    target = _target(desk, anchor)
    if target is None:
        desk.apply(lambda move: pages.add_page(move, *_place_for(desk, anchor)))
        open_page(next(reversed(list(desk.state.pages))), "")
    elif target.kind == "page":
        open_page(target.id, anchor.heading)
    elif target.kind == "encounter":
        desk.pick_encounter(target.id)
        desk.stage.reveal("encounter")
    elif target.kind == "person" and is_off_stage(desk.state, target.id):
        desk.stage.reveal("cast").go_to(target.id)
    else:
        _show_people(desk, [target.id] if target.kind == "person" else desk.state.combatants[target.id].members)


def _place_for(desk: AnyDesk, anchor: Anchor) -> tuple[str, str, str]:
    """The title, text and parent of the page that a dead link asks for: `People/Zed` goes into People, if it exists."""
    name = anchor.value.removesuffix(".md")
    folder, _, title = name.rpartition("/")
    parent = Names(desk.state).resolve(folder, anchor.source) if folder and title else None
    return (title, "", parent.id) if parent and parent.kind == "page" else (name, "", "")


def _show_people(desk: AnyDesk, member_ids: Sequence[str]) -> None:
    desk.stage.reveal("party" if desk.state.members[member_ids[0]].group in desk.state.party else "combatants")
    desk.stage.stop_typing()
    desk.select(member_ids)
