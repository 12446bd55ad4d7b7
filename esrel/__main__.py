"""`python -m esrel`."""

from esrel.cli import main

if __name__ == "__main__":
    main()
