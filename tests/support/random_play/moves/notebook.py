"""The notebook, in every game."""

from gorefest_desktop.notebook import adventures, pages, session_notes
from tests.support.random_play.table import Row


def _page(t):
    return t.pick(list(t.state.pages))


def _new(t):
    t.require(len(t.state.pages) < 12)
    return t.fresh_name(), f"Round 2: [[{t.state.members[t.one()].name}]]", t.pick(["", *t.state.pages])


ROWS = (
    Row(0.3, pages.add_page, _new),
    Row(0.1, pages.rename_page, lambda t: (_page(t), t.fresh_name())),
    Row(0.1, pages.move_page, lambda t: (_page(t), _page(t))),
    Row(0.1, pages.delete_page, lambda t: (_page(t),)),
    Row(0.1, pages.hold_encounter, lambda t: (_page(t), t.pick(t.state.prepared).id)),
    Row(0.1, adventures.set_adventure, lambda t: (_page(t), t.chance())),
    Row(0.1, adventures.play_scene, lambda t: (t.room() or _page(t),)),
    Row(0.1, session_notes.jot, lambda t: (t.fresh_name(),)),
)
