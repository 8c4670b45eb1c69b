from fractions import Fraction

import pytest

from gorefest_desktop.dice import Distribution, fraction_text

LOADED = Distribution({5: 1, -1: 2, 3: 0, 2: 5})


def test_it_maps_possible_outcomes_in_order_to_fractions():
    assert list(LOADED.items()) == [(-1, Fraction(1, 4)), (2, Fraction(5, 8)), (5, Fraction(1, 8))]
    assert (LOADED.weights, LOADED.denominator) == ({-1: 2, 2: 5, 5: 1}, 8)
    assert (LOADED.minimum, LOADED.maximum, LOADED.mean) == (-1, 5, Fraction(13, 8))
    assert 3 not in LOADED
    assert Distribution({-1: 4, 2: 10, 5: 2}) == LOADED


@pytest.mark.parametrize(("outcome", "eighths"), [(-9, (0, 8, 0)), (2, (5, 6, 7)), (3, (0, 1, 7)), (9, (0, 0, 8))])
def test_exactly_at_least_and_at_most_take_any_number(outcome, eighths):
    assert (LOADED.exactly(outcome) * 8, LOADED.at_least(outcome) * 8, LOADED.at_most(outcome) * 8) == eighths


def test_floats_survive_weights_too_big_for_a_float():
    huge = Distribution({outcome: weight * 10**5000 for outcome, weight in LOADED.weights.items()})
    assert huge.floats() == [0.25, 0.625, 0.125]
    assert huge.floats("at_least") == [1, 0.75, 0.125]
    assert huge.floats("at_most") == [0.25, 0.875, 1]
    assert "3 outcomes" in repr(huge)


def test_it_cannot_be_changed():
    source = {1: 1}
    certain = Distribution(source)
    source[2] = 1
    assert certain == {1: 1}
    with pytest.raises(TypeError):
        certain.weights[2] = 1
    with pytest.raises(AttributeError):
        certain.denominator = 2


@pytest.mark.parametrize("weights", [{}, {1: 0}, {1: 2, 2: -1}])
def test_weights_that_are_no_odds_are_rejected(weights):
    with pytest.raises(ValueError, match="positive weight"):
        Distribution(weights)


def test_fraction_text_always_has_a_denominator():
    assert [fraction_text(Fraction(n, 4)) for n in (0, 4, -6)] == ["0/1", "1/1", "-3/2"]
