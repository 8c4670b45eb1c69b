import pytest

from tests.support.party import seat_all_classes


@pytest.fixture
def gm(gm):
    """The GM with a character of each class in the scene, and an Ogre."""
    seat_all_classes(gm)
    return gm
