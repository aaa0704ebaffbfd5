"""`python -m llparse`."""

from llparse.cli import main

if __name__ == "__main__":
    main()
