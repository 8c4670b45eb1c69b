import os
import sys

import pytest

from gorefest_ui.shell.campaign_commands import import_path


@pytest.fixture
def export(gm, tmp_path):
    gm.window.open_campaign.export(tmp_path / "night.gorefest")
    return tmp_path / "night.gorefest"


def spoil(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


def test_an_unsound_import_is_refused_by_place_and_changes_nothing(gm, export):
    gm.window.open_campaign.flush()
    before = gm.state
    spoil(export, b'"group":"1"', b'"group":"3"')
    gm.command("import-file")
    gm.choose_file(export)
    assert 'members["2"].group' in gm.notice
    assert (gm.state, gm.window.open_campaign.other_campaigns()) == (before, [])


def test_the_gms_own_campaign_opens_mended_under_a_banner(gm):
    gm.close()
    (path,) = gm.data_dir.glob("campaigns/*/campaign.json")
    spoil(path, b'"group":"1"', b'"group":"3"')
    gm.open()
    assert (gm.state.name, gm.member("Boone Calloway").group) == ("Cold Cuts (sample)", "1")
    assert 'needed mending: members["2"].group' in gm.window.banner.text.text()
    assert gm.log[-1].startswith('Mended: members["2"].group')


@pytest.mark.skipif(sys.platform != "linux", reason="other systems take only Unicode names")
def test_a_latin_1_name_is_shown_as_text(gm, export):
    path = export.rename(export.with_stem(os.fsdecode(b"caf\xe9")))
    gm.desk.attempt(lambda: import_path(gm.desk, path))
    assert gm.state.name == "Cold Cuts (sample) (imported)"
    path.write_bytes(b"")
    gm.desk.attempt(lambda: import_path(gm.desk, path))
    assert gm.notice == "café.gorefest is empty."
