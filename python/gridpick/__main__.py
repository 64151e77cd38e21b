"""`python -m gridpick` is the command."""

import sys

from _gridpick import main

if __name__ == "__main__":
    sys.exit(main())
