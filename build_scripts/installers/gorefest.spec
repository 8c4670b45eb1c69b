# The one PyInstaller spec, for all three systems. Run it through `dev.py package`, which renders the icons first.
import sys

from build_scripts.installers import HERE, WORK, contents, licences, macos, windows
from build_scripts.project import ROOT, TITLE, VERSION

analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT), str(ROOT / "ui")],
    datas=contents.own_data(),
    excludes=contents.UNUSED_MODULES,
)
binaries = contents.trim(analysis.binaries)
licences.write_notices(WORK.notices, contents.system_libraries(binaries))
datas = [*contents.trim(analysis.datas), (f"gorefest_desktop/resources/{WORK.notices.name}", str(WORK.notices), "DATA")]
modules = PYZ(analysis.pure)


def executable(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either always has a console or never has one, so the folder holds one of each.
    icon = str(WORK.icons / "gorefest.ico")
    executables = [
        executable(name, console=console, icon=icon, version=windows.version_resource(f"{name}.exe"))
        for name, console in (("gorefest", True), (TITLE, False))
    ]
else:
    executables = [executable("gorefest", console=sys.platform != "darwin")]

folder = COLLECT(*executables, binaries, datas, upx=False, name=WORK.bundle.name)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=WORK.mac_app.name,
        icon=str(WORK.icons / "gorefest.icns"),
        bundle_identifier=macos.IDENTIFIER,
        version=VERSION,
        info_plist=macos.INFO,
    )
