import sys

from gorefest_ui.cli import main

if __name__ == "__main__":
    sys.exit(main())
