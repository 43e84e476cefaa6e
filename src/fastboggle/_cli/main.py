"""Find the command, run it, and turn every failure into one line and an exit status."""

import gc
import os
import sys
import warnings

from fastboggle._cli.output import OutputError, note, wait_when_full
from fastboggle._cli.overwrites import check_outputs
from fastboggle._cli.parser import parse
from fastboggle._errors import InputError, InputWarning, word_for_command
from fastboggle._start_up import restore_ctrl_c


def main(words: list[str]) -> int:
    word_for_command(True)
    try:
        restore_ctrl_c()
        with warnings.catch_warnings():
            warnings.simplefilter("always", InputWarning)
            warnings.showwarning = lambda message, *_, **__: note(f"note: {message}")
            arguments = parse(words or ["--help"])
            check_outputs(words[0], arguments)
            return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return 130
    except OutputError as error:
        if sys.stdout is not None:  # or Python would try again to flush it at exit, and print a traceback
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.is_closed_pipe():
            return 0
        note(str(error))
    except OSError as error:
        note(f"{os.fsdecode(error.filename)}: {error.strerror}" if error.filename else str(error))
    except (InputError, ImportError) as error:
        note(str(error))
    except MemoryError:
        note("out of memory; use a shorter word list, a smaller board or fewer workers")
    finally:
        word_for_command(False)
    return 2


def run() -> None:
    sys.stdout, sys.stderr = wait_when_full(sys.stdout), wait_when_full(sys.stderr)
    status = main(sys.argv[1:])
    gc.freeze()  # or Python would spend milliseconds searching for garbage as it exits
    sys.exit(status)
