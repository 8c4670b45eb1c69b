"""Everything that the palette can find, and what choosing it does."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from gorefest_desktop.campaign.cast_records import is_off_stage
from gorefest_desktop.campaign.people.members import STATUS_TEXT
from gorefest_desktop.campaign.rolls.free_roll import roll_expression
from gorefest_desktop.campaign.session_state import Recap
from gorefest_desktop.campaign.sessions.chronicle import Person, chronicle
from gorefest_desktop.campaign.sessions.telling import told
from gorefest_desktop.campaign.state import Member, Page, Troop
from gorefest_desktop.dice.comparison import read_question
from gorefest_desktop.notebook.search import in_history
from gorefest_desktop.storage.library import Entry
from gorefest_desktop.storage.search import entry_text
from gorefest_desktop.wording import counted, folded
from gorefest_ui.desk.desk import AnyDesk
from gorefest_ui.panels.notebook.commands import show_page

_MOST_HISTORY = 8
_A_DIE = re.compile(r"(?<![a-wyz])d\s*[\d%]", re.IGNORECASE)
_VERB = re.compile(r"\s*(roll|odds(?: of)?)\s+", re.IGNORECASE)


class _ToldRecap(NamedTuple):
    text: str
    named: set[Person]
    corrections: int  # how many the log held


_told_recaps: dict[tuple[str, Recap], _ToldRecap] = {}  # by campaign


class Find(NamedTuple):
    name: str
    kind: str  # where it is, or the menu it is in
    choose: Callable[[], object]
    key: str = ""
    more: str = ""  # further text that finds it
    text: str = ""  # the GM's own words, which find it too, and are quoted when they do


def commands(desk: AnyDesk) -> Iterator[Find]:
    registry = desk.stage.commands
    for command in registry.commands.values():
        if command.id != "palette":
            run = partial(registry.run, command.id)
            yield Find(command.title, command.menu, run, registry.key_text(command.id), f"{command.menu} {command.tip}")


def people(desk: AnyDesk) -> Iterator[Find]:
    """Those in the campaign, then the prepared."""
    state = desk.state
    scenes = {
        each: scene.title for scene in state.scenes.values() if scene is not state.scene for each in scene.combatants
    }
    for combatant in state.combatants.values():
        if is_off_stage(state, combatant.members[0]):
            person = state.members[combatant.members[0]]
            words = _written_of(desk, person, combatant.notes, alone=True)
            yield Find(combatant.name, "Cast", partial(_show_cast, desk, person.id), "", combatant.alias, words)
            continue
        in_party = combatant.id in state.party
        where = "Party" if in_party else f"In {scenes[combatant.id]}" if combatant.id in scenes else "In play"
        select = partial(_select, desk, "party" if in_party else "combatants")
        if len(combatant.members) > 1:
            standing = [member.id for member in state.standing(combatant.id)] or combatant.members
            size = counted(len(combatant.members), "member")
            yield Find(
                combatant.name, f"{where}, {size}", partial(select, standing), "", combatant.alias, combatant.notes
            )
        for member in state.members_of(combatant.id):
            kind = where if member.status == "standing" else f"{where}, {STATUS_TEXT[member.status].lower()}"
            more = f"{combatant.alias} {desk.game.subtitle(member)}"
            words = _written_of(desk, member, combatant.notes, alone=len(combatant.members) == 1)
            yield Find(member.name, kind, partial(select, [member.id]), more=more, text=words)
    for encounter in state.prepared:
        show = partial(_show_encounter, desk, encounter.id)
        yield Find(encounter.name, "Prepared encounter", show, text=encounter.notes)
        yield from (_of_troop(desk, troop, f"Prepared in {encounter.name}", show) for troop in encounter.troops)
    for troop in state.leftovers.troops if state.leftovers else ():
        yield _of_troop(desk, troop, "Left over", partial(desk.stage.reveal, "cast"))


def recaps(desk: AnyDesk) -> Iterator[Find]:
    for recap, text in _recap_texts(desk):
        yield Find(f"Recap of session {recap.number}", "Night", partial(_show_recap, desk, recap.number), text=text)


def _recap_texts(desk: AnyDesk) -> Iterator[tuple[Recap, str]]:
    """Putting one into words reads all the log since, so it is done again only after a correction or a renaming."""
    state, lines = desk.state, desk.history.log.lines
    logged = islice(lines, state.log_length if state.sessions.recaps else 0)
    corrections = sum(event.kind in ("correction", "reason") for line in logged for event in line.events)
    for recap in state.sessions.recaps:
        kept = _told_recaps.get((state.id, recap))
        if (
            kept is None
            or kept.corrections != corrections
            or any(each.id in state.members and state.members[each.id].name != each.name for each in kept.named)
        ):
            story = chronicle(desk.game, state, lines, recap)
            text = "\n".join(line for section in told(recap, story) for line in section.lines)
            named = {each for fall in story.falls for each in (fall.victim, fall.killer) if each}
            kept = _ToldRecap(text, named | {each.receiver for each in story.awards}, corrections)
            _told_recaps[state.id, recap] = kept
        yield recap, kept.text


def page(desk: AnyDesk, found: Page, words: str) -> Find:
    parent = desk.state.pages.get(found.parent)
    show = partial(show_page, desk, found.id, "" if folded(words.strip()) in folded(found.title) else words)
    return Find(found.title, f"Page in {parent.title}" if parent else "Page", show, text=found.text)


def history(desk: AnyDesk, query: str) -> list[Find]:
    lines = islice(in_history(desk.history.log, folded(query).split()), _MOST_HISTORY)
    return [Find(" ".join(line.split()), "History", partial(_show_history, desk, line)) for line in lines]


def rules(desk: AnyDesk) -> Iterator[Find]:
    for topic in desk.game.topics(desk.state.own):
        tables = " ".join(table.title for table in topic.tables)
        yield Find(topic.title, "Rule", partial(_show_topic, desk, topic.title), more=f"{tables} {topic.text}")


def in_library(desk: AnyDesk, entry: Entry) -> Find:
    return Find(entry.name, "Library", partial(_show_entry, desk, entry), text=entry_text(entry))


def dice(desk: AnyDesk, query: str) -> list[Find]:
    """Rolling and plotting the query, if it names a die. Raises `DiceError` if it does so in bad notation."""
    verb = _VERB.match(query)
    text = query[verb.end() if verb else 0 :].strip()
    if not _A_DIE.search(text):
        return []
    if read_question(text).yes is not None:
        return [Find(f"Odds of {text}", "Dice", partial(_plot, desk, text))]
    finds = [
        Find(f"Roll {text}", "Dice", partial(_roll, desk, text)),
        Find(f"Odds of {text}", "Dice", partial(_plot, desk, text)),
    ]
    return finds[::-1] if verb and verb[1].lower() != "roll" else finds


def _written_of(desk: AnyDesk, member: Member[Any], group_notes: str, *, alone: bool) -> str:
    """Of someone who stands alone, their quirks and how to play them too."""
    notes = desk.game.profile(member, desk.state.own).rules if alone else ()
    hints = (f"{each.title}: {each.text}" for each in notes if each.kind in ("quirk", "role"))
    return "\n".join(filter(None, (member.notes, member.gear, group_notes * alone, *hints)))


def _of_troop(desk: AnyDesk, troop: Troop[Any], kind: str, show: Callable[[], object]) -> Find:
    each_own = (_written_of(desk, member, "", alone=len(troop.members) == 1) for member in troop.members)
    text = "\n".join(dict.fromkeys((troop.alias, troop.notes, *each_own)))
    return Find(troop.name, kind, show, more=" ".join(member.name for member in troop.members), text=text)


def _show_recap(desk: AnyDesk, number: int) -> None:
    from gorefest_ui.panels.night.panel import NightPanel

    desk.reveal("night", NightPanel).show_recap(number)


def _show_history(desk: AnyDesk, line: str) -> None:
    from gorefest_ui.panels.history.panel import HistoryPanel

    panel = desk.reveal("log", HistoryPanel)
    panel.take_focus()
    panel.search.setText(line.partition("\n")[0])


def _select(desk: AnyDesk, panel_id: str, member_ids: Sequence[str]) -> None:
    desk.stage.reveal(panel_id)
    desk.stage.stop_typing()  # so that the next key acts on them
    desk.select(member_ids)


def _show_cast(desk: AnyDesk, member_id: str) -> None:
    from gorefest_ui.panels.cast.panel import CastPanel

    desk.reveal("cast", CastPanel).show_member(member_id)


def _show_encounter(desk: AnyDesk, encounter_id: str) -> None:
    desk.pick_encounter(encounter_id)
    desk.stage.reveal("encounter")


def _show_topic(desk: AnyDesk, title: str) -> None:
    from gorefest_ui.panels.reference.panel import ReferencePanel

    desk.reveal("reference", ReferencePanel).show_topic(title)


def _show_entry(desk: AnyDesk, entry: Entry) -> None:
    from gorefest_ui.panels.library.panel import LibraryPanel

    panel = desk.reveal("library", LibraryPanel)
    panel.take_focus()
    panel.show_entries([entry])


def _roll(desk: AnyDesk, text: str) -> None:
    if desk.do(roll_expression, text):
        desk.notify(desk.history.log.lines[-1].text)


def _plot(desk: AnyDesk, text: str) -> None:
    from gorefest_ui.panels.odds.panel import OddsPanel

    desk.reveal("odds", OddsPanel).show_expression(text)
