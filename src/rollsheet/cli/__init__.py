"""The command line: a thin file for each command."""

import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module

import click

from rollsheet.cli.terminal import print_message
from rollsheet.errors import OUT_OF_MEMORY, RollsheetError
from rollsheet.system.files import reason
from rollsheet.version import __version__
from rollsheet.wording.option_names import as_flags, options_named

_COMMANDS = (
    "build",
    "play",
    "host",
    "list",
    "new",
    "maze",
    "book",
    "check",
    "rolls",
    "table",
    "score",
    "league",
    "edit",
)


class _Commands(click.Group):
    """Imports only the command that is run, and shows users' mistakes without a traceback."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"rollsheet.cli.commands.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            with options_named(as_flags):
                return super().invoke(ctx)
        except RollsheetError as error:
            print_message(*str(error).split("\n"))
            ctx.exit(1)
        except click.UsageError as error:
            raise _with_advice_on_names(error) from None
        except KeyboardInterrupt:
            print_message("", "Stopped.")
            ctx.exit(130)
        except MemoryError:
            pass  # leaving this block frees what the command held, so that there is room to say so
        print_message(f"Rollsheet ran {OUT_OF_MEMORY}")
        raise click.exceptions.Exit(1)


def _with_advice_on_names(error: click.UsageError) -> click.UsageError:
    """After `maze --players Ann, Bo`, click only says that it didn't expect Bo."""
    has_names = error.ctx and isinstance(error.ctx.params.get("players"), str)
    if not has_names or type(error) is not click.UsageError:
        return error
    advice = 'If the names have spaces among them, put them all in quotes: --players "Ann, Bo"'
    return click.UsageError(f"{error.message}\n{advice}", error.ctx)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="rollsheet")
def rollsheet() -> None:
    """Make, play and score sheets for dice games, ours or your own, and score pads.

    \b
    Example:
      rollsheet build    writes the starter pack, rollsheet.pdf
    """


def run() -> None:
    """Run the command line as a whole process."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file or a pipe can take every name; a terminal shows ? for what it lacks.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # A polite kill unwinds like Ctrl-C, so that it leaves no workers or half-written file.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        rollsheet(prog_name="rollsheet", windows_expand_args=False)
    except OSError as error:  # files explain themselves, so this is standard output
        with suppress(OSError):
            print_message(f"Can't write the output: {reason(error)}.")
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python fails again as it exits
        sys.exit(1)
