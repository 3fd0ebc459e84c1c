"""The command `taquin`."""

import os
import sys
from pathlib import Path


def main() -> None:
    """Becomes the program that the package carries."""
    os.execv(Path(__file__).parent / "bin/taquin", ["taquin", *sys.argv[1:]])


if __name__ == "__main__":
    main()
