"""A recap in words, to be read aloud or saved as Markdown."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from gorefest_desktop.campaign.records.history_text import day_of
from gorefest_desktop.campaign.session_state import PartyLine, Recap, Section
from gorefest_desktop.campaign.sessions.chronicle import Chronicle, Fall, Person, TwistKind
from gorefest_desktop.campaign.staging.scenes import UNTITLED
from gorefest_desktop.wording import counted, listed, one

_MARKUP = re.compile(r"[\\`*_\[\]<>|#&~]")
_MOST_NAMED = 8
_PLURALS = (  # the first that fits. Any other name has no plural that can be guessed
    (re.compile(r"(?:(?<=\b[Mm])|(?<=chm|[dkn]sm|unm|cem))an$"), "en"),  # Henchman, Guardsman, but not German
    (re.compile(r"(?<=[Cc]hild)$"), "ren"),
    (re.compile(r"(?<=[^aeiou])y$"), "ies"),
    (re.compile(r"(?:(?<=ss|ch|sh)|(?<=x))$"), "es"),
    (re.compile(r"(?<=[a-z])(?<![szf])(?<!fe)(?<!man|ice|eep)(?<!ouse|oose)$"), "s"),
)
_PLAIN_NOUN = re.compile(r"(?!.* of )[A-Za-z -]+")
_TWISTS: dict[TwistKind, str] = {
    "fled": "got away",
    "surrendered": "surrendered",
    "returned": "came back",
    "transformed": "transformed",
    "joined": "joined the party",
}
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
        Section("Twists", tuple(_twists(story))),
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
    bodies = Counter(fall.scene for fall in story.bodies)
    for key, scene in story.scenes.items():
        title = "An untitled scene" if scene.title == UNTITLED else scene.title + ", on their own" * scene.apart
        counts = ((len(scene.rounds), "round", ""), (bodies[key], "body", "bodies"))
        facts = [counted(*each) for each in counts if each[0]]
        yield f"{title}: {', '.join(facts)}" if facts else title


def _twists(story: Chronicle) -> Iterator[str]:
    """Those who did the same in one scene share a line, and a scene is named once."""
    alike: dict[tuple[TwistKind, str, str], dict[Person, None]] = {}
    for twist in story.twists:
        alike.setdefault((twist.kind, twist.scene, twist.other), {})[twist.person] = None
    last = None
    for (kind, scene, other), people in alike.items():
        where, last = "" if scene == last else _where(story, scene), scene
        deed = _TWISTS[kind]
        if other:
            deed += f" into {other}" if kind == "transformed" else f" after {other}’s death"
        yield _sentence(where, f"{_gathered(list(people))} {deed}")


def _kills(story: Chronicle) -> Iterator[str]:
    """Characters, then followers, then the rest, each the deadliest first. A character's death is told on its own."""
    by_side: dict[tuple[str, str], list[Fall]] = {}
    for fall in story.falls:
        if (killer := fall.killer) and not fall.victim.is_character:
            by_side.setdefault((killer.leader, "" if killer.leader else killer.kind or killer.id), []).append(fall)
    tolls = [(list(dict.fromkeys(filter(None, (e.killer for e in falls)))), falls) for falls in by_side.values()]
    for killers, falls in sorted(
        tolls, key=lambda each: (not each[0][0].is_character, not each[0][0].leader, -len(each[1]))
    ):
        deeds = (
            f"{verb} {whom}" for verb, whom in zip(("killed", "knocked out"), _victims(falls), strict=True) if whom
        )
        yield _sentence(f"{_band(killers)} {', and '.join(deeds)}")
    dead, out = _victims([fall for fall in story.falls if not (fall.killer or fall.victim.is_character)])
    yield from [f"{'Also dead' if tolls else 'Dead'}: {dead}."] * bool(dead)
    yield from [f"Knocked out: {out}."] * bool(out)


def _victims(falls: Sequence[Fall]) -> list[str]:
    """The dead, then the knocked out."""
    return [_gathered([fall.victim for fall in falls if fall.dead is wanted]) for wanted in (True, False)]


def _band(killers: Sequence[Person]) -> str:
    """Followers go by their leader: "Auntie Grist’s Mooks"."""
    if not killers[0].leader:
        return _gathered(killers)
    kinds = Counter(each.kind or each.name for each in killers)
    return f"{killers[0].leader}’s {listed([(count > 1 and _plural(kind)) or kind for kind, count in kinds.items()])}"


def _gathered(people: Sequence[Person]) -> str:
    """Those with names of their own, then the numbered by the heap: "Uncle Offal, 7 Meatpackers and a Driver"."""
    names = Counter(each.name for each in people if not each.kind)
    kinds = Counter(each.kind for each in people if each.kind)
    told = [name if count == 1 else _heap(name, count) for name, count in names.items()]
    told += [one(kind) if count == 1 else _heap(kind, count) for kind, count in kinds.items()]
    return listed(told, _MOST_NAMED)


def _heap(kind: str, count: int) -> str:
    return f"{count} {plural}" if (plural := _plural(kind)) else f"{kind} ×{count}"


def _plural(noun: str) -> str:
    fitting = (ending.sub(new, noun, count=1) for ending, new in _PLURALS if ending.search(noun))
    return next(fitting, "") if _PLAIN_NOUN.fullmatch(noun) else ""


def _death(story: Chronicle, fall: Fall) -> str:
    how = f"was killed by {_band([fall.killer])}" if fall.killer else "died"
    when = f" in round {fall.round}" if fall.round else ""
    return _sentence(_where(story, fall.scene), f"{fall.victim.name} {how}{when}")


def _where(story: Chronicle, key: str) -> str:
    scene = story.scenes.get(key)
    if scene is None or scene.title == UNTITLED:
        return ""
    return "while the party was split" if scene.apart else f"during “{scene.title}”"


def _sentence(*clauses: str) -> str:
    """Only a word of ours gets a capital: a name stays as it is spelt."""
    text = ", ".join(filter(None, clauses))
    return f"{text[0].upper() + text[1:] if text.startswith(('a ', 'an ', 'during ', 'while ')) else text}."


def _rolls(story: Chronicle) -> Iterator[str]:
    for rank, roll in zip(("best", "worst"), story.rolls, strict=False):
        where = _where(story, roll.scene)
        yield f"The {rank} came{where and f' {where},'} when {roll.roller.name} {roll.words}."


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
