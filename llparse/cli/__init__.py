"""The command line. This module holds what concerns the process as a whole."""

import gc
import signal
import sys
from typing import NoReturn


def main() -> NoReturn:
    # A large model is slow to search for garbage. `make_room` collects between files.
    gc.disable()
    # Unwind, so that no temporary file or worker is left behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from llparse.cli.commands import run

        status = run(None)
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    gc.freeze()  # leave the last model to the operating system
    sys.exit(status)
