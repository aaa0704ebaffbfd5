"""Small files for the commands, and ways to run them as a process."""

import os
import subprocess
import sys

GOOD = "define i32 @f(i32 %a) {\n  ret i32 %a\n}\n"
BAD = "define i32 @f(i32 %a) {\n  ret i32 %b\n}\n"
UNTIDY = "; RUN: opt  %s\ndefine   i32 @f( i32 %a ){\n\tret i32   %a ; CHECK:  ret\n}"
TIDIED = "; RUN: opt  %s\ndefine i32 @f(i32 %a) {\n  ret i32 %a ; CHECK:  ret\n}\n"
COMMAND = (sys.executable, "-m", "llparse")


def process(*arguments, **options):
    return subprocess.run([*COMMAND, *arguments], capture_output=True, check=False, **options)


def on_terminal(*arguments, **environment):
    """Return all that a command shows on a terminal of 80 columns."""
    import pty
    import termios

    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | environment
    shown = b""
    with subprocess.Popen([*COMMAND, *arguments], stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        try:
            while chunk := os.read(ours, 4096):
                shown += chunk
        except OSError:  # how Linux says that the other end has closed
            pass
    os.close(ours)
    return shown.decode()
