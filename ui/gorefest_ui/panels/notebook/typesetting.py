"""A page as Qt's rich text. Every tag is made here, and all of the GM's text is escaped on the way in."""

import re
from html import escape
from typing import Literal, NamedTuple
from urllib.parse import unquote

from gorefest_desktop.campaign.state import AnyCampaign, Handout, Page
from gorefest_desktop.notebook.cues import CUE
from gorefest_desktop.notebook.markdown import Node, is_aside, is_picture, parse, spoken, wiki_parts
from gorefest_desktop.notebook.names import Names
from gorefest_desktop.notebook.rolls import TASK, dice_in, is_random_table
from gorefest_ui.fonts import DISPLAY_FAMILY
from gorefest_ui.theme import colours

_WEB = re.compile(r"(?:https?://|mailto:)\S", re.IGNORECASE)
_BARE_ADDRESS = re.compile(r"(https?://[^\s<>]*[^\s<>.,;:!?)\]”’\"'])")
_TAGS = {"strong": "b", "em": "i", "s": "s", "tr": "tr", "td": "td", "th": "th"}
_HEADING_SCALES = {"h1": 1.5, "h2": 1.3}


class Anchor(NamedTuple):
    """Something to click. An address in the rich text is only a number in a list of these."""

    kind: Literal["link", "page", "web", "dice", "list", "handout", "command", "rest"]
    value: str = ""
    source: Page | None = None
    heading: str = ""
    items: tuple[str, ...] = ()
    handout: Handout | None = None


class Typesetter:
    def __init__(self, state: AnyCampaign, points: float) -> None:
        self.anchors: list[Anchor] = []
        self.pictures: list[tuple[str, int]] = []  # the file of each, and any width that the page asks for
        self._state, self._names, self._points = state, Names(state), points
        self._colour = {role: colour.name() for role, colour in colours()._asdict().items()}
        self._page: Page | None = None
        self._heading = ""  # the last, which names a list in the history
        self._linked = self._quoted = False

    def page(self, page: Page, text: str) -> str:
        self._page, self._heading = page, page.title
        try:
            return self._all(parse(text))
        except RecursionError:  # emphasis inside emphasis, hundreds deep
            return f'<p style="white-space: pre-wrap">{escape(text)}</p>'

    def caption(self, text: str) -> str:
        font = f"font: bold {self._points}pt '{DISPLAY_FAMILY}'; color: {self._colour['muted']}"
        return f'<p style="{font}; margin: 8px 0 2px 0">{escape(text.upper())}</p>'

    def line(self, *parts: str) -> str:
        return f'<p style="margin: 0 0 6px 0">{"".join(parts)}</p>'

    def muted(self, text: str) -> str:
        return f'<span style="color: {self._colour["muted"]}">{escape(text)}</span>'

    def link(self, anchor: Anchor, text: str) -> str:
        return self._anchor(anchor, escape(text))

    def _anchor(self, anchor: Anchor, inside: str, style: str = "") -> str:
        self.anchors.append(anchor)
        return f'<a href="{len(self.anchors) - 1}" style="color: {self._colour["now_text"]}; {style}">{inside}</a>'

    def _control(self, anchor: Anchor, text: str, role: str = "muted") -> str:
        font = f"font: bold {self._points * 0.92}pt '{DISPLAY_FAMILY}'"
        return self._anchor(anchor, text, f"{font}; color: {self._colour[role]}; text-decoration: none")

    def _all(self, node: Node) -> str:
        return "".join(map(self._one, node.children))

    def _one(self, node: Node) -> str:
        match node.type:
            case "text":
                return self._text(node.content)
            case "softbreak" | "hardbreak":
                return "<br>"
            case "paragraph":
                if not node.hidden and spoken(node).endswith(":"):
                    self._heading = spoken(node).rpartition("\n")[2][:-1]
                return self._all(node) if node.hidden else self.line(self._all(node))
            case "heading":
                self._heading = spoken(node)
                font = f"font: bold {self._points * _HEADING_SCALES.get(node.tag, 1.15)}pt '{DISPLAY_FAMILY}'"
                return f'<p style="{font}; margin: 8px 0 2px 0">{self._all(node)}</p>'
            case "blockquote":
                return self._read_aloud(node)
            case "bullet_list" | "ordered_list":
                return self._list(node)
            case "list_item":
                return f"<li>{self._all(node)}</li>"
            case "table":
                lines = f"border-collapse: collapse; border-color: {self._colour['border']}; margin-bottom: 6px"
                return f'<table border="1" cellpadding="3" style="{lines}">{self._all(node)}</table>'
            case "code_inline" | "highlight":
                ground = self._colour["hover" if node.type == "code_inline" else "orange_cell"]
                return f'<span style="background: {ground}">{self._text(node.content)}</span>'
            case "fence" | "code_block":
                style = f"white-space: pre-wrap; background: {self._colour['raised']}"
                return f'<pre style="{style}">{escape(node.content.rstrip())}</pre>'
            case "comment":
                return self.muted(node.content.strip()).replace("\n", "<br>")
            case "hr":
                return "<hr>"
            case "wiki":
                return self._wiki(node)
            case "link":
                self._linked = True
                inside, self._linked = self._all(node), False
                return self._address(str(node.attrs["href"]), inside)
            case "image":
                address = str(node.attrs["src"])
                if _WEB.match(address):  # never fetched
                    return self._address(address, escape(f"{node.content or 'A picture'} (on the web)"))
                return self._picture(unquote(address), node.content.rpartition("|")[2])
        tag = _TAGS.get(node.type)
        return f"<{tag}>{self._all(node)}</{tag}>" if tag else self._all(node)

    def _text(self, text: str) -> str:
        if self._linked:
            return escape(text)
        if task := TASK.match(text):
            text = f"{'☐' if task[1] == ' ' else '☑'} {text[task.end() :]}"
        lead, text = (text[: cue.start(2)], cue[2]) if (cue := CUE.match(text)) else ("", text)
        parts = enumerate(_BARE_ADDRESS.split(text))
        rest = (self._address(part, escape(part)) if odd % 2 else self._with_dice(part) for odd, part in parts)
        return f"<b>{escape(lead)}</b>" * bool(lead) + "".join(rest)

    def _with_dice(self, text: str) -> str:
        style = f"font-weight: 600; text-decoration: none; background: {self._colour['hover']}"
        parts: list[str] = []
        done = 0
        for start, end in dice_in(text):
            dice = text[start:end]
            parts += escape(text[done:start]), self._anchor(Anchor("dice", dice), escape(dice), style)
            done = end
        return "".join((*parts, escape(text[done:])))

    def _wiki(self, node: Node) -> str:
        name, heading, words = wiki_parts(node)
        if node.markup == "!" and is_picture(name):
            return self._picture(name, words)
        return self._named(name, heading, escape(words))

    def _address(self, address: str, inside: str) -> str:
        if _WEB.match(address):
            return self._anchor(Anchor("web", address), inside)
        name, _, heading = unquote(address).partition("#")
        return inside if ":" in name or not address else self._named(name, heading, inside)

    def _named(self, name: str, heading: str, inside: str) -> str:
        found = not name or self._names.resolve(name, self._page)
        style = "" if found else f"color: {self._colour['muted']}"
        return self._anchor(Anchor("link", name, self._page, heading), inside, style)

    def _picture(self, name: str, size: str) -> str:
        if not (path := self._names.picture(name, self._page)):
            return self.muted(f"[{name} is not among this campaign’s pictures]")
        file, width = self._state.pictures[path], size.partition("x")[0]
        self.pictures.append((file, int(width) if width.isdecimal() and len(width) < 5 else 0))
        control = "" if self._linked else f"<br>{self._handout(Handout(picture=file))}"
        return f'<img src="picture:{len(self.pictures) - 1}">{control}'

    def _handout(self, handout: Handout) -> str:
        if handout == self._state.handout:
            return self._control(Anchor("command", "take-down-handout"), "ON SHOW: TAKE IT DOWN", "now_text")
        return self._control(Anchor("handout", handout=handout), "SHOW PLAYERS ›")

    def _read_aloud(self, node: Node) -> str:
        inner, self._quoted = self._quoted, True
        inside, self._quoted = self._all(node), inner
        control = self._handout(Handout(words)) if not inner and (words := spoken(node)) else ""
        bar = (
            f'<td width="3" bgcolor="{self._colour["muted" if is_aside(node) else "now"]}" style="font-size: 1px"></td>'
        )
        box = f'<td bgcolor="{self._colour["raised"]}" style="padding: 5px 8px; font-style: italic">'
        table = '<table width="100%" cellspacing="0" cellpadding="0" style="margin-bottom: 6px">'
        return f'{table}<tr>{bar}{box}{inside}<span style="font-style: normal">{control}</span></td></tr></table>'

    def _list(self, node: Node) -> str:
        items = tuple(filter(None, (" ".join(spoken(item).split()) for item in node.children)))
        anchor = Anchor("list", self._heading, items=items)
        tag = "ul" if node.type == "bullet_list" else "ol"
        outermost = node.parent is not None and node.parent.is_root
        start = f' start="{int(node.attrs["start"])}"' if "start" in node.attrs else ""
        listed = f'<{tag}{start} style="margin: 0 0 2px 0">{self._all(node)}</{tag}>'
        if not (outermost and self._page and is_random_table(items, self._page)):
            return listed
        return listed + self.line(self._control(anchor, f"ROLL d{len(items)} ON THIS LIST ›"))
