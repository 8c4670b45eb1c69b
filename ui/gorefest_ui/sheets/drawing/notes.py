"""The GM's Markdown on paper, read by the notebook's parser."""

import math
from collections.abc import Callable, Iterator
from urllib.parse import unquote

from gorefest_desktop.campaign.state import AnyCampaign
from gorefest_desktop.games.content import Table
from gorefest_desktop.notebook.cues import CUE
from gorefest_desktop.notebook.markdown import Node, is_aside, is_picture, parse, spoken, wiki_parts
from gorefest_desktop.notebook.names import Names
from gorefest_desktop.notebook.outline import find_page
from gorefest_desktop.notebook.rolls import TASK
from gorefest_ui.sheets.drawing.marks import FAINT, MUTED, PICTURE_PIXELS, RED, Boxes, Picture, Shade, Style, text_width
from gorefest_ui.sheets.drawing.strips import Strip, gap, indented, kept, line, paragraph, ruled, spanned
from gorefest_ui.sheets.drawing.tables import table_strips
from gorefest_ui.widgets.pictures import fitted

Pictures = Callable[[str], str]  # a picture's file, by the name that the text knows it by; empty if there is none

_HEADINGS = {"h1": 1.3, "h2": 1.15}  # no louder than the heading that notes stand under
_TALLEST_PICTURE = 260
_POINTS_A_PIXEL = 0.75
_NARROWEST = 60  # lists and quotations nest no further in than this leaves
_LONGEST_CELL = 300  # letters; a row cannot break across pages, so a table with longer cells is set as paragraphs


def no_pictures(name: str) -> str:
    return ""


def pictures_of(state: AnyCampaign, page_id: str) -> Pictures:
    """As a page of the notebook finds them. An encounter's id does for its page."""
    names, page = Names(state), find_page(state, page_id)
    return lambda name: state.pictures.get(names.picture(name, page), "")


def picture_within(file: str, width: float, height: float, largest_scale: float = math.inf) -> Picture | None:
    if not (file and (found := fitted(file, PICTURE_PIXELS))):
        return None
    scale = min(largest_scale, width / found.width(), height / found.height())
    return Picture(file, found.width() * scale, found.height() * scale)


def markdown(text: str, style: Style, width: float, pictures: Pictures = no_pictures) -> list[Strip]:
    try:
        return _blocks(parse(text), style, width, pictures)
    except RecursionError:  # emphasis inside emphasis, hundreds deep
        return paragraph(text, style, width)


def read_aloud(text: str, style: Style, width: float) -> list[Strip]:
    return _barred(paragraph(text, style._replace(italic=True), width - style.size), style)


def _barred(strips: list[Strip], style: Style, ink: int = RED) -> list[Strip]:
    return [each._replace(parts=((0, 0, Shade(2, each.height, ink)), (style.size, 0, each))) for each in strips]


def _blocks(parent: Node, style: Style, width: float, pictures: Pictures) -> list[Strip]:
    strips: list[Strip] = []
    for node in parent.children:
        if block := _block(node, style, width, pictures):
            strips += [gap(style.size * 0.45)] * bool(strips and parent.type != "list_item") + block
    return strips


def _block(node: Node, style: Style, width: float, pictures: Pictures) -> list[Strip]:
    match node.type:
        case "heading":
            heading = style.display(_HEADINGS.get(node.tag, 1.05))
            return kept([gap(style.size * 0.3), *paragraph(_words(node), heading, width), gap(0)])
        case "blockquote" if width > _NARROWEST and is_aside(node):
            return _barred(_blocks(node, style, width - style.size, pictures), style, FAINT)
        case "blockquote" if width > _NARROWEST:
            return _barred(_blocks(node, style._replace(italic=True), width - style.size, pictures), style)
        case "bullet_list" | "ordered_list" if width > _NARROWEST:
            return list(_list(node, style, width, pictures))
        case "table":
            header, *rows = (tuple(map(_words, row.children)) for part in node.children for row in part.children)
            if len(header) * 30 > width or any(len(cell) > _LONGEST_CELL for row in (header, *rows) for cell in row):
                return paragraph("\n".join(" · ".join(row) for row in (header, *rows)), style, width)
            return list(table_strips(Table("", header, tuple(rows)), style, width))
        case "fence" | "code_block":
            return paragraph(node.content.rstrip(), style._replace(ink=MUTED), width)
        case "hr":
            return [ruled(width, 0.4, FAINT, above=2, below=2)]
        case "paragraph":
            return _paragraph(node, style, width, pictures)
    return _blocks(node, style, width, pictures)


def _list(node: Node, style: Style, width: float, pictures: Pictures) -> Iterator[Strip]:
    start = int(node.attrs.get("start", 1))
    bullets = [f"{start + n}." if node.type == "ordered_list" else "•" for n in range(len(node.children))]
    indent = text_width(bullets[-1], style) + style.size * 0.8
    for bullet, item in zip(bullets, node.children, strict=True):
        first, *rest = indented(_blocks(item, style, width - indent, pictures) or [line("", style)], indent)
        task, side = TASK.match(spoken(item)), style.size * 0.7
        mark = Boxes(1, task[1] == " ", side) if task else line(bullet, style)
        yield first._replace(parts=((0, style.size * 0.3 * bool(task), mark), *first.parts))
        yield from rest


def _paragraph(node: Node, style: Style, width: float, pictures: Pictures) -> list[Strip]:
    strips: list[Strip] = []
    spans: list[tuple[str, Style]] = []
    for span in _spans(node, style):
        if isinstance(span, tuple):
            spans.append(span)
        elif picture := picture_within(pictures(span), width, _TALLEST_PICTURE, _POINTS_A_PIXEL):
            strips += *spanned(spans, width), Strip(picture.height + 4, ((0, 2, picture),))
            spans = []
        else:
            spans.append((_unshown(span), style._replace(ink=MUTED)))
    return [*strips, *spanned(spans, width)]


def _opens_an_item(node: Node) -> bool:
    if node.previous_sibling or not node.parent:
        return False
    return node.parent.type == "list_item" or _opens_an_item(node.parent)


def _unshown(picture: str) -> str:
    return f"[Picture: {picture}]"


def _words(node: Node) -> str:
    """For a heading or a cell, which is set in one style."""
    return "".join(span[0] if isinstance(span, tuple) else _unshown(span) for span in _spans(node, Style(1)))


def _spans(node: Node, style: Style) -> Iterator[tuple[str, Style] | str]:
    """Styled text, or the name of a picture."""
    match node.type:
        case "text" if (task := TASK.match(node.content)) and _opens_an_item(node):
            yield node.content[task.end() :], style
        case "text" if cue := CUE.match(node.content):
            yield node.content[: cue.start(2)], style.strong
            yield node.content[cue.start(2) :], style
        case "softbreak" | "hardbreak":
            yield "\n", style
        case "comment":
            # Bracketed, as grey alone would not keep it from being read aloud.
            yield f"[{node.content.strip()}]", style._replace(ink=MUTED, italic=False)
        case "highlight":
            yield node.content, style._replace(bold=True, ink=RED)
        case "image":
            yield unquote(str(node.attrs["src"]))
        case "wiki":
            name, _, words = wiki_parts(node)
            yield name if node.markup == "!" and is_picture(name) else (words, style.strong)
        case _ if node.children:
            inner = {
                "strong": style.strong,
                "em": style._replace(italic=not style.italic),
                "s": style._replace(struck=True),
            }
            for child in node.children:
                yield from _spans(child, inner.get(node.type, style))
        case "text" | "code_inline":
            yield node.content, style
