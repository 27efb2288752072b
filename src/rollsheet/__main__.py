"""Where the `rollsheet` command and `python -m rollsheet` start."""

import gc
import sys


def main() -> None:
    # Start-up makes many objects and no garbage; collecting as often as usual costs a tenth of it.
    gc.set_threshold(200_000)
    try:
        from rollsheet.cli import run  # inside, so that an early Ctrl-C shows no traceback

        run()
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
