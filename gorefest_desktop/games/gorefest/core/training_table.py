"""The training table, which learned skills and the psionic die share."""

FIRST_DIE = 4
NEXT_DIE = {4: 6, 6: 8, 8: 10, 10: 12}


def least_success(die: int) -> int:
    """Either of a die's top two faces improves it."""
    return die - 1


def improved_die(die: int, face: int) -> int:
    """The die after an improvement roll that showed `face`. A d12 is as good as it gets."""
    return NEXT_DIE.get(die, die) if face >= least_success(die) else die
