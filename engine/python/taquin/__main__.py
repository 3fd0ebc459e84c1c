"""The command `taquin`."""

import os
import signal
import sys
from pathlib import Path


def main() -> None:
    """Becomes the program that the package carries."""
    # Python ignores these two, and the program would inherit that.
    for ignored in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored, signal.SIG_DFL)
    os.execv(Path(__file__).parent / "bin/taquin", ["taquin", *sys.argv[1:]])


if __name__ == "__main__":
    main()
