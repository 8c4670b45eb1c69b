"""The macOS installer: a disk image holding the app beside a link to Applications."""

import platform
import shutil
from pathlib import Path

from build_scripts.installers import WORK
from build_scripts.project import DIST, FILE_KIND, MEDIA_TYPE, PACKAGE, SUFFIX, TITLE, VERSION, run, say

IDENTIFIER = "app.gorefest.desktop"
_FILE_TYPE = f"{IDENTIFIER}.export"
INFO = {
    "CFBundleVersion": VERSION,
    "LSApplicationCategoryType": "public.app-category.role-playing-games",
    "LSMinimumSystemVersion": "13.0",
    "NSHighResolutionCapable": True,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": FILE_KIND,
            "CFBundleTypeRole": "Viewer",
            "CFBundleTypeIconFile": "gorefest.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_FILE_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _FILE_TYPE,
            "UTTypeDescription": FILE_KIND,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX[1:]], "public.mime-type": MEDIA_TYPE},
        }
    ],
}


def build() -> list[Path]:
    image = DIST / f"{PACKAGE}-{VERSION}-macos-{platform.machine()}.dmg"
    say(f"Writing {image.name}")
    volume = WORK.root / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    run(
        "ditto", WORK.mac_app, volume / WORK.mac_app.name
    )  # keeps the links and attributes that the ad-hoc signature covers
    shutil.copy(WORK.notices, volume)
    (volume / "Applications").symlink_to("/Applications")
    run("hdiutil", "create", "-ov", "-fs", "HFS+", "-format", "ULMO", "-volname", TITLE, "-srcfolder", volume, image)
    return [image]
