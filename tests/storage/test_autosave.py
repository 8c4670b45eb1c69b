"""When the background save runs, by a clock that the test turns."""

import threading

from gorefest_desktop.storage import autosave


def saves_during(monkeypatch, requests):
    """When each save ran, for changes made at those times."""
    now, saves, due, done = [0.0], [], list(requests[1:]), threading.Event()
    saver = autosave.Autosaver(lambda: None if saver.busy else done.set())

    def save():
        saves.append(round(now[0], 2))

    def wait(_, seconds):
        until = now[0] + seconds
        while due and due[0] <= until:
            now[0] = due.pop(0)
            saver.request(save)
        now[0] = until + 1e-6
        return False

    monkeypatch.setattr(autosave, "monotonic", lambda: now[0])
    monkeypatch.setattr(saver._changed, "wait_for", wait)
    saver.request(save)
    assert done.wait(30)
    return saves


def test_a_save_waits_for_a_pause_in_a_run_of_keys(monkeypatch):
    assert saves_during(monkeypatch, [0, 0.2, 0.4, 0.6]) == [0.85]


def test_keys_that_never_pause_hold_a_save_back_for_two_seconds_at_most(monkeypatch):
    assert saves_during(monkeypatch, [each / 10 for each in range(100)]) == [2]
