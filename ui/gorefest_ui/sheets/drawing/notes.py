"""The GM's Markdown on paper, read by the notebook's parser."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from gorefest_desktop.campaign.state import AnyCampaign, Page
from gorefest_desktop.games.content import Table
from gorefest_desktop.notebook.cues import CUE
from gorefest_desktop.notebook.markdown import Node, is_aside, is_picture, parse, spoken, wiki_parts
from gorefest_desktop.notebook.names import Names
from gorefest_desktop.notebook.outline import find_page
from gorefest_desktop.notebook.rolls import TASK, is_random_table
from gorefest_ui.sheets.drawing.marks import FAINT, MUTED, PICTURE_PIXELS, RED, Boxes, Picture, Shade, Style, text_width
from gorefest_ui.sheets.drawing.strips import Strip, gap, indented, kept, line, paragraph, ruled, spanned
from gorefest_ui.sheets.drawing.tables import table_strips
from gorefest_ui.widgets.drawn.pictures import fitted

_HEADINGS = {"h1": 1.3, "h2": 1.15}  # no louder than the heading that notes stand under
_TALLEST_PICTURE = 260
_POINTS_A_PIXEL = 0.75
_NARROWEST = 60  # lists and quotations nest no further in than this leaves
_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_LONGEST_CELL = 300  # letters; a row cannot break across pages, so a table with longer cells is set as paragraphs


class Origin(NamedTuple):
    """The page of the notebook that a text is from. Only there does it have pictures and random tables."""

    page: Page | None = None
    picture: Callable[[str], str] = lambda name: ""  # the file, by the name that the text knows it by


NO_PAGE = Origin()


def origin_of(state: AnyCampaign, page_id: str) -> Origin:
    """An encounter's id does for its page."""
    names, page = Names(state), find_page(state, page_id)
    return Origin(page, lambda name: state.pictures.get(names.picture(name, page), ""))


def picture_within(file: str, width: float, height: float, largest_scale: float = math.inf) -> Picture | None:
    if not (file and (found := fitted(file, PICTURE_PIXELS))):
        return None
    scale = min(largest_scale, width / found.width(), height / found.height())
    return Picture(file, found.width() * scale, found.height() * scale)


def markdown(text: str, style: Style, width: float, origin: Origin = NO_PAGE) -> list[Strip]:
    try:
        return _blocks(parse(text), style, width, origin)
    except RecursionError:  # emphasis inside emphasis, hundreds deep
        return paragraph(text, style, width)


def read_aloud(text: str, style: Style, width: float) -> list[Strip]:
    return _barred(paragraph(text, style._replace(italic=True), width - style.size), style)


def _barred(strips: list[Strip], style: Style, ink: int = RED) -> list[Strip]:
    return [each._replace(parts=((0, 0, Shade(2, each.height, ink)), (style.size, 0, each))) for each in strips]


def _blocks(parent: Node, style: Style, width: float, origin: Origin) -> list[Strip]:
    strips: list[Strip] = []
    for node in parent.children:
        if block := _block(node, style, width, origin):
            strips += [gap(style.size * 0.45)] * bool(strips and parent.type != "list_item") + block
    return strips


def _block(node: Node, style: Style, width: float, origin: Origin) -> list[Strip]:
    match node.type:
        case "heading":
            heading = style.display(_HEADINGS.get(node.tag, 1.05))
            return kept([gap(style.size * 0.3), *paragraph(_words(node), heading, width), gap(0)])
        case "blockquote" if width > _NARROWEST and is_aside(node):
            return _barred(_blocks(node, style, width - style.size, origin), style, FAINT)
        case "blockquote" if width > _NARROWEST:
            return _barred(_blocks(node, style._replace(italic=True), width - style.size, origin), style)
        case "bullet_list" | "ordered_list" if width > _NARROWEST:
            return list(_list(node, style, width, origin))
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
            return _paragraph(node, style, width, origin)
    return _blocks(node, style, width, origin)


def _list(node: Node, style: Style, width: float, origin: Origin) -> Iterator[Strip]:
    results = [item for item in node.children if spoken(item).strip()]
    outermost = node.parent is not None and node.parent.is_root
    start = int(node.attrs.get("start", 1))
    rolled = outermost and start == 1 and origin.page and is_random_table(list(map(spoken, results)), origin.page)
    numbered = results if rolled else node.children if node.type == "ordered_list" else []
    numbers = {item: f"{number}." for number, item in enumerate(numbered, start)}
    indent = max(text_width(each, style) for each in ("•", *numbers.values())) + style.size * 0.8
    if rolled:
        yield from kept(paragraph(_roll_text(len(results)), style.display(ink=RED), width))
    for item in node.children:
        if not (strips := indented(_blocks(item, style, width - indent, origin), indent)):
            continue
        task, side = TASK.match(spoken(item)), style.size * 0.7
        mark = Boxes(1, task[1] == " ", side) if task and not rolled else line(numbers.get(item, "•"), style)
        yield strips[0]._replace(parts=((0, style.size * 0.3 * isinstance(mark, Boxes), mark), *strips[0].parts))
        yield from strips[1:]


def _roll_text(results: int) -> str:
    die = next((sides for sides in _REAL_DICE if sides >= results), results)
    return f"Roll d{die}" + f", again if over {results}" * (die > results)


def _paragraph(node: Node, style: Style, width: float, origin: Origin) -> list[Strip]:
    strips: list[Strip] = []
    spans: list[tuple[str, Style]] = []
    for span in _spans(node, style):
        if isinstance(span, tuple):
            spans.append(span)
        elif picture := picture_within(origin.picture(span), width, _TALLEST_PICTURE, _POINTS_A_PIXEL):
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
