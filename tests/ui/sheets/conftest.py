import gc

import pytest


@pytest.fixture(autouse=True, scope="module")
def _seldom_collecting():
    """Layout makes millions of tuples and no cycles, and looking for cycles took a quarter of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000)
    yield
    gc.set_threshold(*usual)
