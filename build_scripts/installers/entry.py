"""Where the frozen program starts."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # The windowed Windows executable starts with no streams at all.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    # A forecast worker is this same executable, and must not go on to open a window.
    multiprocessing.freeze_support()
    # PyInstaller points this at the bundle. The loader has read it by now, and a file manager must not inherit it.
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if "LD_LIBRARY_PATH_ORIG" in os.environ:
            os.environ["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH_ORIG"]
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so that a worker points it at the bundle again

    from gorefest_ui.cli import main

    sys.exit(main())
