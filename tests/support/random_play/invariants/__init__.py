"""What must hold after every step. Each is worked out here from the rules, and asserts with a reason."""

from tests.support.random_play.invariants import accounts, lives, previews, progress, records, scenes, story, timers


def fresh():
    """For one night, since some remember what has happened."""
    return (
        lives.TheDeadDoNotAct(),
        lives.pools_are_within_bounds,
        accounts.points_are_accounted_for,
        accounts.nobody_pays_for_nothing,
        previews.an_option_costs_what_it_says,
        previews.warnings_come_true_and_no_death_lacks_one,
        previews.hits_land_as_previewed,
        previews.a_line_does_what_it_reads_as,
        scenes.other_scenes_stand_still,
        timers.conditions_end_on_time,
        timers.SpellsEndWithTheirScene(),
        timers.a_round_takes_its_effects_along,
        progress.something_can_be_done_next,
        records.nothing_needs_mending,
        records.the_state_survives_a_file,
        records.members_can_be_rebuilt_from_events,
        records.no_secret_name_shows,
        story.the_cast_are_themselves,
        story.TheRecapBuriesOnlyTheDead(),
    )


def name_of(invariant):
    return getattr(invariant, "__name__", type(invariant).__name__)
