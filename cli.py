"""Runs esrel's command line from a checkout: `python cli.py --help`."""

from esrel.cli import main

if __name__ == "__main__":
    main()
