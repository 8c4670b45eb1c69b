from gorefest_desktop.games.gorefest.forecast.fighters.habits import Declaration
from gorefest_desktop.games.gorefest.forecast.learning.declarations import given_room, of_one_hand, steadied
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


def test_an_attack_on_everyone_left_takes_the_counts_of_those_with_room():
    roomy = attacks(2, 6, 8, enemies=30)
    assert at_crowds(given_room([*roomy, *attacks(5, 5, 5, 5)])) == [2, 6, 6, 6, 8, 8, 8]


def test_a_count_that_was_given_can_be_taken_by_an_attack_with_less_room():
    seen = [*attacks(4, 8, enemies=30), *attacks(5, 5), *attacks(3, 3, 3, 3, enemies=3)]
    assert at_crowds(given_room(seen)) == [4, 4, 8, 8, 8, 8, 8, 8]  # three in four declare more than four


def test_one_attack_with_room_does_not_speak_for_all_of_a_characters_others():
    party = attacks(6, 6, 7, 7, 8, 8, enemies=30)
    assert at_crowds(given_room([*attacks(8, enemies=30), *attacks(5, 5, 5)], party)) == [6, 7, 8, 8]


def test_a_character_who_does_not_stand_out_gets_the_partys_difficulties_in_proportion():
    hard = attacks(2, difficulty="hard")
    party = [each for _ in range(10) for each in (*attacks(2), *hard)]
    columns = [each.plan.difficulty for each in steadied([*attacks(2, 2, 2, 2, 2, 2), *hard * 4], party)]
    assert columns.count("hard") == columns.count("challenging") > 0


def test_a_mob_that_leaves_its_kept_attack_alone_differs_from_a_boss_who_does_not():
    mob = attacks(*[1] * 12, name="Cleaver")
    assert of_one_hand(mob, attacks(*[4] * 12, name="Chainsaw")) == tuple(mob)
