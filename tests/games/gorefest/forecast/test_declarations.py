from gorefest_desktop.games.gorefest.forecast.fighters.habits import Declaration
from gorefest_desktop.games.gorefest.forecast.learning.declarations import of_one_hand
from gorefest_desktop.games.gorefest.model.stats import Plan


def attacks(*counts, enemies=5, **plan):
    return [Declaration(Plan(targets=count, **plan), enemies, count == 1, not plan) for count in counts]


def at_crowds(declared):
    return sorted(each.plan.targets for each in declared if each.at_a_crowd)


def test_other_foes_attacks_count_where_they_are_alike():
    assert at_crowds(of_one_hand(attacks(1, 1, 2, 2, 4), attacks(1, 3))) == [1, 1, 1, 2, 2, 3, 4]


def test_a_boss_who_attacks_differently_teaches_nothing_of_a_mob():
    mob = attacks(*[1] * 12)
    assert of_one_hand(mob, attacks(4, 4, 3)) == tuple(mob)
    assert of_one_hand(mob, attacks(1, 1, 1, difficulty="routine")) == tuple(mob)


def test_attacks_on_a_few_tell_of_crowds_only_if_their_targets_were_not_trimmed():
    usual = attacks(1, 2, 2, 3, 3)
    assert at_crowds(of_one_hand([*usual, *attacks(1, 3, enemies=2)], [])) == [1, 1, 2, 2, 3, 3, 3]
    assert at_crowds(of_one_hand([*usual, *attacks(1, 2, enemies=2)], [])) == [1, 2, 2, 3, 3]
