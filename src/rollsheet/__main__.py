"""Where the `rollsheet` command and `python -m rollsheet` start."""

import sys


def main() -> None:
    try:
        from rollsheet.cli import run  # inside, so that an early Ctrl-C shows no traceback

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
