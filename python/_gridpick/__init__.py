"""The native module and the command. They stand apart from `gridpick` so that the command starts without NumPy."""

import signal
import sys

from . import native


def main() -> int:
    """Runs the `gridpick` command on this process's arguments."""
    # Undo what Python set at its start, so that signals act as they do on the binary.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    return native.command(["gridpick", *sys.argv[1:]])
