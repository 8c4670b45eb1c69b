"""A recap in words, to be read aloud or saved as Markdown."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from gorefest_desktop.campaign.history_text import day_of
from gorefest_desktop.campaign.scenes import UNTITLED
from gorefest_desktop.campaign.session_state import PartyLine, Recap, Section
from gorefest_desktop.campaign.sessions.chronicle import Chronicle, Fall
from gorefest_desktop.names import split_number
from gorefest_desktop.wording import counted, listed

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~]")
_MOST_NAMED = 8
_TAKES_AN_S = re.compile(r"(?!.* of )[A-Za-z -]*[a-z](?<![sxzyf])(?<!ch|sh|fe)(?<!man)")
_FOLLOWS_FOR = re.compile(r"(?:an?|the|that|his|her|their|\w+ing)\b", re.IGNORECASE)
_BEGINS_WITH_FOR = re.compile(r"^for\s+", re.IGNORECASE)


def date_text(story: Chronicle) -> str:
    if not story.at:
        return ""
    day = day_of(story.at)
    return f"{day:%A} {day.day} {day:%B %Y}"


def told(recap: Recap, story: Chronicle) -> list[Section]:
    """Everything but the date and the GM's notes, in the order of telling."""
    count = f": {len(story.bodies)}" if story.bodies else ""
    sections = (
        Section("Scenes", tuple(_scenes(story))),
        Section(f"Body count{count}", tuple(_kills(story))),
        Section("Deaths", tuple(_death(story, each) for each in story.falls if each.dead and each.victim.is_character)),
        Section("Rolls of the night", tuple(_rolls(story))),
        Section("Awards", tuple(_awards(story))),
        *recap.sections,
        Section("The party", tuple(map(_party_line, recap.party))),
    )
    return [section for section in sections if section.lines]


def markdown(campaign: str, recap: Recap, story: Chronicle, notes: str = "") -> str:
    """The GM's notes go in as typed, so they may be Markdown themselves. Nothing else is."""
    blocks = [f"# {_plain(campaign)}: game session {recap.number}", date_text(story), notes.strip()]
    for section in told(recap, story):
        blocks += [f"## {_plain(section.title)}", "\n".join(f"- {_plain(line)}" for line in section.lines)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def reason_text(reason: str) -> str:
    """To follow a prize. One that would not follow "for", such as "rode the rail", goes in brackets."""
    if _BEGINS_WITH_FOR.match(reason) or _FOLLOWS_FOR.match(reason):
        return f" for {_BEGINS_WITH_FOR.sub('', reason)}"
    return f" ({reason})" if reason else ""


def _scenes(story: Chronicle) -> Iterator[str]:
    dead = Counter(fall.scene for fall in story.falls if fall.dead)
    for key, scene in story.scenes.items():
        title = "An untitled scene" if scene.title == UNTITLED else scene.title
        facts = [counted(len(scene.rounds), "round")] * bool(scene.rounds) + [f"{dead[key]} dead"] * bool(dead[key])
        yield f"{title}: {', '.join(facts)}" if facts else title


def _kills(story: Chronicle) -> Iterator[str]:
    """The deadliest first. A character's death is told on its own."""
    by_killer: dict[str, list[Fall]] = {}
    for fall in story.falls:
        if not fall.victim.is_character:
            by_killer.setdefault(fall.killer.name if fall.killer else "", []).append(fall)
    for killer, falls in sorted(by_killer.items(), key=lambda each: (not each[0], -len(each[1]))):
        dead, out = ([fall.victim.name for fall in falls if fall.dead is wanted] for wanted in (True, False))
        if killer:
            deeds = [f"killed {_gathered(dead)}"] * bool(dead) + [f"knocked out {_gathered(out)}"] * bool(out)
            yield f"{killer} {', and '.join(deeds)}."
        else:
            others = len(by_killer) > 1
            yield from [f"{'Also dead' if others else 'Dead'}: {_gathered(dead)}."] * bool(dead)
            yield from [f"Knocked out: {_gathered(out)}."] * bool(out)


def _gathered(names: Sequence[str]) -> str:
    """Those with names of their own, then the numbered by the heap: "Uncle Offal and 7 Meatpackers"."""
    heaps: dict[str, list[str]] = {}
    for name in sorted(names, key=lambda name: bool(split_number(name)[1])):
        heaps.setdefault(split_number(name)[0], []).append(name)
    return listed([_heap(stem, heap) for stem, heap in heaps.items()], _MOST_NAMED)


def _heap(stem: str, names: Sequence[str]) -> str:
    if len(names) > 1:
        return f"{len(names)} {stem}s" if _TAKES_AN_S.fullmatch(stem) else f"{stem} ×{len(names)}"
    number = split_number(names[0])[1]
    return f"{stem} no. {number}" if number else stem  # or "Goon 3 and Driver 2" sounds like a count


def _death(story: Chronicle, fall: Fall) -> str:
    how = f"was killed by {fall.killer.name}" if fall.killer else "died"
    return f"{fall.victim.name} {how}{f' in round {fall.round}' if fall.round else ''}{_where(story, fall.scene)}."


def _where(story: Chronicle, key: str) -> str:
    scene = story.scenes.get(key)
    return f" ({scene.title})" if scene and scene.title != UNTITLED else ""


def _rolls(story: Chronicle) -> Iterator[str]:
    """Of equals, the first."""
    if story.rolls:
        best, worst = (pick(story.rolls, key=lambda roll: roll.merit) for pick in (max, min))
        rank = "best" if len(story.rolls) > 1 else "only one"
        yield f"The {rank} was by {best.text.rstrip('.')}{_where(story, best.scene)}."
        if worst is not best:
            yield f"The worst was by {worst.text.rstrip('.')}{_where(story, worst.scene)}."


def _awards(story: Chronicle) -> Iterator[str]:
    """A line for each that has a reason, then one for each person's others."""
    unexplained: dict[str, Counter[str]] = {}
    for award in story.awards:
        if award.reason:
            yield f"{award.receiver.name}: {award.prize}{reason_text(award.reason)}"
        else:
            unexplained.setdefault(award.receiver.name, Counter())[award.prize] += 1
    for name, prizes in unexplained.items():
        several = [prize if times == 1 else f"{prize} ×{times}" for prize, times in prizes.items()]
        yield f"{name}: {listed(several, len(several))}"


def _party_line(line: PartyLine) -> str:
    who = f"{line.name} ({line.role})" if line.role else line.name
    return f"{who}: {', '.join(filter(None, (*line.meters, line.state)))}".rstrip(": ")


def _plain(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)
