"""A game session summed up, and written out as Markdown."""

import re
from collections.abc import Sequence

from gorefest_desktop.campaign.log import LogLine
from gorefest_desktop.campaign.members import STATUS_TEXT
from gorefest_desktop.games.gorefest.characters.sheet import set_night, subtitle
from gorefest_desktop.games.gorefest.model.night import CastLine, Recap
from gorefest_desktop.games.gorefest.model.state import GoreMember, GoreMove, State
from gorefest_desktop.games.gorefest.stunts.stunt_shark import debt_text
from gorefest_desktop.structs import replace
from gorefest_desktop.wording import dice_text

_SCENE_ENDED = "End of scene: "
_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~]")


def recap_now(state: State, mvp: str = "") -> Recap:
    """The session under way, as it stands."""
    night = state.own.night
    return Recap(
        night.number if night.running else night.number + 1,
        tuple(_cast_line(state, person) for person in state.characters()),
        state.members[mvp].name if mvp else "",
        night.gains,
        tuple(debt_text(state, debt) for debt in state.own.debts),
        night.notes,
        night.log_from,
        state.log_length,
    )


def set_notes(move: GoreMove, filed: int | None, notes: str) -> None:
    """The GM's notes on the recap at index `filed`, or with None on the session under way."""
    move.label = "write session notes"
    if filed is None:
        set_night(move, replace(move.own.night, notes=notes))
    else:
        recaps = move.own.night.recaps
        set_night(
            move,
            replace(
                move.own.night, recaps=(*recaps[:filed], replace(recaps[filed], notes=notes), *recaps[filed + 1 :])
            ),
        )


def markdown(campaign: str, recap: Recap, log: Sequence[LogLine]) -> str:
    """The GM's notes go in as typed, so they may be Markdown themselves. Names never are."""
    headings = [line.text for line in log[recap.log_from : recap.log_to] if line.kind == "heading"]
    scenes = [text.removeprefix(_SCENE_ENDED) for text in headings if text.startswith(_SCENE_ENDED)]
    blocks = [f"# {_plain(campaign)}: game session {recap.number}", recap.notes.strip()]
    if recap.mvp:
        blocks.append(f"**MVP:** {_plain(recap.mvp)}")
    if recap.cast:
        rows = [("Character", "Class", "HP", "SP", "Awards", "State"), ("---",) * 6]
        rows += [(c.name, c.role, c.hp, c.sp, dice_text(c.awards) or "–", c.state or "–") for c in recap.cast]
        blocks += ["## Cast", "\n".join(f"| {' | '.join(map(_plain, row))} |" for row in rows)]
    for title, items in (("Scenes", scenes), ("Gains", recap.gains), ("Debts", recap.debts)):
        if items:
            blocks += [f"## {title}", "\n".join(f"- {_plain(item)}" for item in items)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _cast_line(state: State, person: GoreMember) -> CastLine:
    stats = person.stats
    absent = "absent" if state.combatant_of(person.id).absent else ""
    status = "" if person.status == "standing" else STATUS_TEXT[person.status]
    return CastLine(
        person.name,
        subtitle(stats),
        f"{stats.hp}/{stats.max_hp}",
        f"{stats.sp}/{stats.max_sp}",
        tuple(sorted(award.die for award in state.own.night.awards if award.member == person.id)),
        ", ".join(filter(None, (absent, status, *(condition.text for condition in person.conditions)))),
    )


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
