"""Markdown as Obsidian writes it, read into a tree. HTML is only ever text."""

import re
from functools import lru_cache

from markdown_it import MarkdownIt, rules_block
from markdown_it.parser_block import RuleFuncBlockType
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode as Node

from gorefest_desktop.campaign.pictures import SUFFIXES
from gorefest_desktop.notebook.links import CODE
from gorefest_desktop.notebook.properties import PROPERTIES

__all__ = ["Node", "is_aside", "is_picture", "parse", "spoken", "wiki_parts", "without_remarks"]

_CALLOUT = re.compile(r"^((?: {0,3}> ?)++)\[!([\w-]+)\][+-]? *+(.*)", re.MULTILINE)
_SPOKEN_CALLOUTS = ("quote", "cite", "read", "readaloud", "read-aloud")
_OPENED = r"%%((?:[^%]|%(?!%))*+)"
_COMMENT = re.compile(f"{_OPENED}(?:%%)?")  # one left open runs to the end of its paragraph
_CODE_OR_COMMENT = re.compile(f"{CODE}|(?P<comment>{_OPENED}%%)", re.MULTILINE)
_LINE_BREAK = re.compile(r"\n[ \t>]*+")
_HIDDEN_BREAK = "\N{LINE SEPARATOR}"
# Signs as people write them in plain text, which Markdown would swallow: 2*d6, "# of bikes", "> 10 dead".
_INNER_STAR = re.compile(r"(?<=[A-Za-z0-9)])\*(?=[A-Za-z0-9])|(?<=[0-9])\*(?=\()")
_LEADING_SIGN = re.compile(r"# of |>=? ?\d(?![^\n]*+\n> ?+[^\d=])")
_SPANS = {
    "wiki": re.compile(r"!?\[\[([^\[\]\n]{1,2000}+)\]\]"),
    "comment": _COMMENT,
    "highlight": re.compile(r"==(?=\S)([^=\n\[%]{1,2000}+)=="),
}


def _flattened(match: re.Match[str]) -> str:
    """Blocks are parsed first, so a list, heading or table cell inside a comment would break it open."""
    return _LINE_BREAK.sub(_HIDDEN_BREAK, match[0]).replace("|", "\\|") if match["comment"] else match[0]


def _restored(text: str) -> str:
    return text.replace(_HIDDEN_BREAK, "\n").replace("\\|", "|")


def _obsidian_span(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "![%=":
        return False
    for kind, pattern in _SPANS.items():
        if match := pattern.match(state.src, state.pos, state.posMax):
            if not silent:
                token = state.push(kind, "", 0)
                token.content, token.markup = _restored(match[1]), match[0][0]
            state.pos = match.end()
            return True
    return False


def _inner_star(state: StateInline, silent: bool) -> bool:
    if not _INNER_STAR.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _unless_a_sign(rule: RuleFuncBlockType) -> RuleFuncBlockType:
    def guarded(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        is_sign = _LEADING_SIGN.match(state.src, state.bMarks[line] + state.tShift[line])
        return not is_sign and rule(state, line, end, silent)

    return guarded


def _underlined_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Dashes under several lines are a divider, since a line here ends where it is broken."""
    return rules_block.lheading(state, line, min(end, line + 2), silent)


_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_PARSER.inline.ruler.before("link", "obsidian", _obsidian_span)
_PARSER.inline.ruler.before("emphasis", "inner_star", _inner_star)
_PARSER.block.ruler.at("lheading", _underlined_line)
_PARSER.block.ruler.at(
    "heading", _unless_a_sign(rules_block.heading), {"alt": ["paragraph", "reference", "blockquote"]}
)
_PARSER.block.ruler.at(
    "blockquote", _unless_a_sign(rules_block.blockquote), {"alt": ["paragraph", "reference", "blockquote", "list"]}
)


@lru_cache(16)
def parse(text: str) -> Node:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if properties := PROPERTIES.match(text):
        text = text[properties.end() :]
    text = _CODE_OR_COMMENT.sub(_flattened, text)
    asides = {
        number
        for number, line in enumerate(text.split("\n") if "[!" in text else ())
        if (callout := _CALLOUT.match(line)) and callout[2].lower() not in _SPOKEN_CALLOUTS
    }
    tokens = _PARSER.parse(_CALLOUT.sub(lambda each: f"{each[1]}**{each[3].strip() or each[2].title()}**", text))
    for token in tokens:
        if token.type == "blockquote_open" and token.map and token.map[0] in asides:
            token.meta["aside"] = True
    return Node(tokens)


def is_aside(quotation: Node) -> bool:
    """A callout such as `> [!warning]`, which is for the GM and not to be read aloud."""
    return bool(quotation.meta.get("aside"))


def wiki_parts(node: Node) -> tuple[str, str, str]:
    """Of [[name#heading|words]]: the name, the heading and what is shown."""
    target, _, words = _COMMENT.sub("", node.content).partition("|")
    name, _, heading = target.partition("#")
    return name.strip(), heading.strip(), words.strip() or " › ".join(filter(None, (name.strip(), heading.strip())))


def without_remarks(text: str) -> str:
    """Of text that is not otherwise Markdown."""
    return _COMMENT.sub("", text)


def is_picture(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def spoken(node: Node) -> str:
    """As it would be read aloud: no markup, comments or pictures, and of a link only the words that are shown."""
    match node.type:
        case "comment" | "image":
            return ""
        case "blockquote" if is_aside(node):
            return ""
        case "wiki":
            return "" if node.markup == "!" else wiki_parts(node)[2]
        case "softbreak" | "hardbreak":
            return "\n"
        case "blockquote" | "list_item" | "bullet_list" | "ordered_list" | "table" | "thead" | "tbody":
            gap = "\n\n" if node.type == "blockquote" else "\n"
            return gap.join(filter(None, (spoken(each).strip() for each in node.children)))
        case "tr":
            return "   ".join(map(spoken, node.children))
    return "".join(map(spoken, node.children)) if node.children or node.nester_tokens else node.content
