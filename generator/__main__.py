"""The way in, kept bare so that Ctrl-C is caught while the rest is still being imported."""

import sys


def main() -> None:
    try:
        from generator import cli
    except KeyboardInterrupt:
        print("error: stopped before anything was done [interrupted]", file=sys.stderr)
        sys.exit(130)
    cli.main()


if __name__ == "__main__":
    main()
