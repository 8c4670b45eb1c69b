import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # no test asks the real desktop to stay awake
pytest.register_assert_rewrite("tests.support")

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def scratch_data_dir(tmp_path, monkeypatch):
    """No test may reach the real data folder."""
    monkeypatch.setenv("GOREFEST_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def gm(qtbot, tmp_path):
    """A GM at the real window, on the sample campaign."""
    from tests.support.gm import Gm

    driver = Gm(qtbot, tmp_path / "data")
    yield driver
    driver.close()
