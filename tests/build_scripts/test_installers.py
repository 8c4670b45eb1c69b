import configparser
import plistlib
import re
import tomllib
from email.utils import parseaddr
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImageReader

from build_scripts.installers import HERE, contents, icons, linux, macos, verify
from build_scripts.project import CONSTRAINTS, ROOT
from gorefest_ui.persistence.paths import EXPORT_SUFFIX


def test_every_dependency_is_pinned_exactly():
    pins = [line.partition(" ;")[0] for line in CONSTRAINTS.read_text("utf-8").splitlines()]
    assert all(re.fullmatch(r"[a-z0-9-]+==[\d.]+", pin) for pin in pins)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    required = {re.match(r"[\w-]+", requirement)[0].lower() for group in groups for requirement in group}
    assert required <= {pin.partition("==")[0] for pin in pins}


def test_every_qt_module_that_the_app_imports_is_frozen():
    sources = "".join(file.read_text("utf-8") for file in (ROOT / "ui").rglob("*.py"))
    assert set(re.findall(r"PySide6(?:\.| import )Qt(\w+)", sources)) <= contents.QT_MODULES


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("PySide6/Qt/lib/libQt6Widgets.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/Qt/plugins/platforms/libqxcb.so", True),
        ("PySide6/Qt/plugins/imageformats/libqwebp.so", True),
        ("PySide6/plugins/imageformats/qgif.dll", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6\\Qt6PrintSupport.dll", True),
        ("PySide6\\Qt6Network.dll", False),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6\\opengl32sw.dll", False),
        ("icuuc.dll", False),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
    ],
)
def test_only_the_used_parts_of_qt_ship(path, wanted):
    assert contents.is_wanted(path, "elsewhere", "BINARY") == wanted


@pytest.mark.parametrize(
    ("link", "target", "wanted"),
    [
        ("QtQml", "PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("PySide6/Qt/lib/QtQml.framework/Versions/Current", "A", False),
        ("PySide6/Qt/lib/QtGui.framework/Versions/Current", "A", True),
    ],
)
def test_no_link_is_left_dangling(link, target, wanted):
    assert contents.is_wanted(link, target, "SYMLINK") == wanted


@pytest.mark.parametrize(
    ("source", "wanted"),
    [
        ("/lib/x86_64-linux-gnu/libstdc++.so.6", False),
        ("/usr/lib64/libfontconfig.so.1", False),
        ("/usr/lib/x86_64-linux-gnu/libxcb-cursor.so.0", True),
        ("/usr/lib/x86_64-linux-gnu/libpython3.11.so.1.0", True),
        ("/usr/lib/python3.11/lib-dynload/_json.so", True),
    ],
)
def test_linux_supplies_its_own_libraries(source, wanted):
    assert contents.is_wanted("library", source, "BINARY") == wanted


@pytest.mark.parametrize(("suffix", "sizes"), [("ico", {16, 32, 48, 256}), ("icns", {128, 256, 512, 1024})])
def test_qt_reads_back_each_size_of_the_icon_files(qapp, tmp_path, suffix, sizes):
    icons.write_all(tmp_path)
    reader = QImageReader(str(tmp_path / f"gorefest.{suffix}"))
    images = [reader.read() for index in range(reader.imageCount()) if reader.jumpToImage(index)]
    assert sizes <= {image.width() for image in images}
    assert all(image.pixelColor(image.rect().center()).alpha() == 255 for image in images)


def test_an_installer_over_its_target_is_reported_as_such(tmp_path):
    setup = tmp_path / "setup.exe"
    with setup.open("wb") as file:
        file.truncate(45_100_000)
    assert verify.size_figure(setup) == "setup.exe: 45.1 MB (target: at most 45 MB, MISSED)"


def test_linux_sends_exports_to_the_app():
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(HERE / "gorefest.desktop", "utf-8")
    (file_type,) = ElementTree.fromstring(linux.FILE_TYPE)
    assert file_type.find("{*}glob").get("pattern") == f"*{EXPORT_SUFFIX}"
    assert entry["Desktop Entry"]["MimeType"] == f"{file_type.get('type')};"
    assert entry["Desktop Entry"]["Exec"] == "gorefest %f"


def test_macos_sends_exports_to_the_app():
    info = plistlib.loads(plistlib.dumps(macos.INFO))
    (opened,), (declared,) = info["CFBundleDocumentTypes"], info["UTExportedTypeDeclarations"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [EXPORT_SUFFIX.removeprefix(".")]


def test_the_debs_maintainer_has_a_name_and_an_address(monkeypatch):
    monkeypatch.delenv("DEBEMAIL", raising=False)
    name, address = parseaddr(linux.maintainer())
    assert name and "@" in address


def test_the_wheel_and_the_bundle_carry_the_manual_in_the_same_place():
    build = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["hatch"]["build"]
    in_wheel, in_bundle = build["targets"]["wheel"]["force-include"], dict(contents.own_data())
    assert in_wheel["docs"] == in_bundle[str(ROOT / "docs")]
    assert in_wheel["README.md"] == f"{in_bundle[str(ROOT / 'README.md')]}/README.md"
