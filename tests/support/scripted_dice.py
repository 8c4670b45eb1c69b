"""Stands in for the app's own dice."""

from collections import deque

from gorefest_desktop.errors import Refusal


class ScriptedDice:
    """Faces given beforehand, in order. Once they run out, `then` rolls; without it that is a refusal."""

    def __init__(self, faces, then=None):
        self.unused = deque(faces)
        self._then = then

    def roll(self, sides):
        if not self.unused:
            if self._then is None:
                raise Refusal(f"Another roll is needed, for a d{sides}.")
            return self._then.roll(sides)
        face = self.unused.popleft()
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}.")
        return face
