"""Seeded slips of the kind made in a text editor, anywhere in any JSON."""

import copy
from collections import defaultdict

NUMBERS = (0, 0, -1, 1, 2, 7, 21, 101, 1000, 99_999, -99_999, 2**31, 10**30)
TEXTS = ("", "", " ", "nobody", "99999", "0", "d0", "9999d9999", "<b>x</b>", "x" * 300)
OTHER_TYPES = (None, True, 3, 1.5, "3", [], {}, [[]], [None], {"1": {}})


def places(value, path=()):
    """Every path into the value, with what is there."""
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, each in inner:
        yield (*path, key), each
        yield from places(each, (*path, key))


class Editor:
    def __init__(self, documents):
        """Places are drawn by their shape, so that a rare field is edited as often as everyone's HP."""
        self.documents = documents
        self.shapes = defaultdict(list)
        self.ids = [set() for _ in documents]
        self.words = defaultdict(set)
        for number, document in enumerate(documents):
            for path, value in places(document):
                shape = tuple("*" if str(key).isdecimal() else key for key in path)
                self.shapes[shape].append((number, path))
                if isinstance(value, str):
                    (self.ids[number] if value.isdecimal() else self.words[shape]).add(value)

    def edited(self, random):
        """One of the documents with one edit, and what that was."""
        shape = random.choice(list(self.shapes))
        number, path = random.choice(self.shapes[shape])
        holder = document = copy.deepcopy(self.documents[number])
        for key in path[:-1]:
            holder = holder[key]
        ids = sorted(self.ids[number]) or ["1"]
        what = _edit(random, holder, path[-1], ids, sorted(self.words[shape]))
        return document, f"document {number}, {'.'.join(map(str, path))}: {what}"


def _edit(random, holder, key, ids, words):
    old, luck = holder[key], random.random()
    keys = list(holder) if isinstance(holder, dict) else range(len(holder))
    twin = random.choice([each for each in keys if type(holder[each]) is type(old)])
    if luck < 0.2:
        del holder[key]
        return "deleted"
    if luck < 0.28:
        holder[key] = copy.deepcopy(random.choice(OTHER_TYPES))
    elif luck < 0.36 and twin != key:
        holder[key], holder[twin] = holder[twin], old
        return f"swapped with {twin}"
    elif luck < 0.6 and isinstance(holder, list):
        holder.append(old)
        return "repeated"
    elif luck < 0.7 and str(key).isdecimal() and isinstance(holder, dict):
        new = random.choice([*ids, "99999"])
        holder[new] = old if luck < 0.55 else holder.pop(key)
        return f"{'copied' if luck < 0.55 else 'moved'} to {new}"
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, int):
        holder[key] = random.choice([*NUMBERS, old - 1, old + 1, -old, 10 * old])
    elif isinstance(old, str):
        holder[key] = random.choice(random.choice([TEXTS, ids if old.isdecimal() or not words else words]))
    else:
        holder[key] = {} if isinstance(old, dict) else []
    return f"now {str(holder[key])[:40]!r}"
