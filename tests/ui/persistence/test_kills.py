from tests.ui.persistence.kill_trial import trial


def test_a_kill_a_hang_up_and_a_polite_kill_lose_nothing_that_the_window_had_drawn():
    faults, counts = trial(3)
    assert faults == [] and counts["steps drawn"]
