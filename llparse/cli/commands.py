"""The commands and their options. Each imports its work when it runs, to start quickly."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from io import StringIO
from typing import TYPE_CHECKING, Any

import click

from llparse import __version__
from llparse.cli.console import OutputError, Stream, printable
from llparse.cli.outcomes import TROUBLE
from llparse.cli.reports import REPORTS
from llparse.cli.running import Job, run_job
from llparse.cli.settings import SettingsFinder, ignore_problem
from llparse.cli.tasks import STANDARD_STREAM, select
from llparse.messages import WARNING_CODES
from llparse.source import decode
from llparse.spec.releases import NEWEST, OLDEST, RELEASES

if TYPE_CHECKING:
    from llparse.comparing.digests import Ignorable

Command = Callable[..., int]
Paths = tuple[str, ...]

_PATH = click.Path(readable=False)  # The shell completes it. Reading it says what is wrong.
_RELEASE = click.IntRange(OLDEST, NEWEST)
_llvm_option = click.option(
    "--llvm", type=_RELEASE, metavar="N", help="The release that the input is for."
)


def run(arguments: Sequence[str] | None) -> int:
    """Run a command line, and return its exit status."""
    # Given no arguments, click takes the process's and, on Windows, expands `--exclude *.ll` too.
    words = sys.argv[1:] if arguments is None else arguments
    try:
        status: int = llparse.main(words, "llparse", standalone_mode=False)
    except click.ClickException as error:
        error.show(shown := StringIO())  # It may quote the name of a file.
        Stream("stderr").say("\n".join(map(printable, shown.getvalue().rstrip().split("\n"))))
        return error.exit_code
    except click.Abort:
        return 128 + signal.SIGINT
    except (OutputError, OSError) as error:
        if str(error):
            with suppress(OutputError):
                Stream("stderr").say(f"Error: {printable(str(error))}")
        return TROUBLE
    return status


def _paths(metavar: str, required: bool = True) -> Callable[[Command], Command]:
    def checked(context: click.Context, parameter: click.Parameter, paths: Paths) -> Paths:
        if "" in paths:
            raise click.BadParameter("a path cannot be empty")
        if os.name != "nt":
            return paths
        from glob import glob  # The shells of Windows leave that to the program.

        return tuple(e for path in paths for e in sorted(glob(path, recursive=True)) or [path])

    return click.argument(
        "paths", nargs=-1, type=_PATH, required=required, metavar=metavar, callback=checked
    )


def _switch(name: str, help: str) -> Callable[[Command], Command]:
    """Make the option for a setting that is true or false. Without it, the setting holds."""
    return click.option(f"--{name}/--no-{name}", default=None, help=help)


def _split_codes(context: click.Context, parameter: click.Parameter, lists: Paths) -> list[str]:
    codes = [code.strip() for each in lists for code in each.split(",")]
    for problem in filter(None, map(ignore_problem, codes)):
        raise click.BadParameter(printable(problem))
    return codes


_lit_option = _switch("lit", "Understand RUN and XFAIL lines, and split-file. On by default.")
_unknown_option = _switch(
    "allow-unknown", "Accept the attributes, intrinsics and other words of a newer LLVM or a fork."
)
_ignore_option = click.option(
    "--ignore",
    multiple=True,
    metavar="CODE",
    callback=_split_codes,
    shell_complete=lambda _, __, start: [e for e in WARNING_CODES if e.startswith(start)],
    help="Do not report the warnings with this code; may be repeated.",
)


def _over_many_files(command: Command) -> Command:
    options = [
        _paths("[PATH...]", required=False),
        _llvm_option,
        _lit_option,
        _switch("strict", "Exit with status 1 on warnings too."),
        _ignore_option,
        click.option(
            "--exclude",
            multiple=True,
            metavar="PATTERN",
            help="Also leave out the files that match this .gitignore pattern; may be repeated.",
        ),
        click.option(
            "--config", type=_PATH, metavar="FILE", help="Read settings from this file alone."
        ),
        click.option(
            "--stdin-filename",
            type=_PATH,
            metavar="PATH",
            help="The file that standard input stands for, in messages and settings.",
        ),
        click.option(
            "--format",
            "output_format",
            type=click.Choice(list(REPORTS)),
            default="text",
            help="The format of errors and warnings.",
        ),
        click.option("--quiet", "-q", is_flag=True, help="Show findings and nothing else."),
        click.option(
            "--jobs",
            "-j",
            type=click.IntRange(min=1),
            metavar="N",
            help="Processes to use; by default all cores, if the work is large.",
        ),
        click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


class _Batch:
    """The files and the options of `_over_many_files`."""

    def __init__(
        self,
        paths: Paths,
        stdin_filename: str | None,
        config: str | None,
        exclude: Paths,
        output_format: str,
        quiet: bool,
        jobs: int | None,
        scheduler: str | None,
        **settings: object,
    ) -> None:
        context = click.get_current_context()
        self.paths = paths or (STANDARD_STREAM if stdin_filename else os.curdir,)
        if stdin_filename and STANDARD_STREAM not in self.paths:
            raise click.UsageError("--stdin-filename needs - as a PATH, or no PATH")
        finder = SettingsFinder(context.command.name or "", config, exclude, settings)
        self.selection = select(self.paths, finder, stdin_filename)
        self._report = REPORTS[output_format]
        self._run = partial(run_job, jobs=jobs, scheduler=scheduler, quiet=quiet)

    def run(self, job: Job, stream: Stream, summarise: bool = True) -> int:
        return self._run(job, self.selection, self._report(stream), summarise=summarise)


def _whole_module(command: Command) -> Command:
    output = click.option(
        "--output",
        "-o",
        default=STANDARD_STREAM,
        type=_PATH,
        metavar="OUT",
        help="Where to write; by default standard output.",
    )
    for option in (_unknown_option, _ignore_option, _lit_option, output, _llvm_option):
        command = option(command)
    return _paths("FILE...")(command)


def _show_version(context: click.Context, parameter: click.Parameter, is_asked: bool) -> None:
    if not is_asked:
        return
    Stream("stdout").say(f"llparse {__version__}, for LLVM {OLDEST} to {NEWEST}")
    context.exit()


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--version", is_flag=True, expose_value=False, callback=_show_version, help="Show the version."
)
def llparse() -> None:
    """Check, format and transform textual LLVM IR.

    A PATH is a file, a folder (its .ll files) or - for standard input. With none, check, fmt and
    roundtrip take the current folder. The exit status is 0 if all is clean, 1 for findings,
    and 2 for a usage error or a file that cannot be read or written.
    """


@llparse.command()
@_over_many_files
@_unknown_option
@click.option("--require-llvm", is_flag=True, help="Fail if no suitable llvm-as is installed.")
def roundtrip(require_llvm: bool, **options: Any) -> int:
    """Prove that files survive reading and printing.

    Each must print back byte for byte, its canonical text must print as itself, and llvm-as must
    find the same meaning in that text as in the source.
    """
    from llparse.cli.roundtrip import missing_llvm, prove
    from llparse.toolchain import installed

    llvm = options["llvm"]
    if require_llvm and options["scheduler"] is None and not installed(llvm):
        raise click.UsageError(missing_llvm(range(llvm, llvm + 1) if llvm else RELEASES))
    job = Job(partial(prove, require_llvm=require_llvm), overhead=100_000)
    return _Batch(**options).run(job, Stream("stdout"))


@llparse.command()
@_over_many_files
@_unknown_option
def check(**options: Any) -> int:
    """Report syntax and verifier errors, without LLVM."""
    from llparse.cli import checking

    return _Batch(**options).run(Job(checking.check), Stream("stdout"))


@llparse.command()
@_over_many_files
@click.option("--check", is_flag=True, help="Write nothing; list the files that would change.")
@click.option("--diff", is_flag=True, help="Write nothing; show what would change.")
@click.option("--canonical", is_flag=True, help="Print as llvm-dis does, without comments.")
@click.option("--drop-comments", is_flag=True, help="Let --canonical remove your comments.")
@_switch("keep-alignment", "Leave columns that were lined up on purpose. On by default.")
def fmt(check: bool, diff: bool, canonical: bool, drop_comments: bool, **options: Any) -> int:
    """Reformat files in place.

    Without --canonical, only the spaces within lines change. Standard input goes to standard
    output.
    """
    from llparse.cli.formatting import Mode, deliver, reformat

    if drop_comments and not canonical:
        raise click.UsageError("--drop-comments needs --canonical")
    mode = Mode.CHECK if check else Mode.WRITE
    if diff:
        mode = Mode.PRINT_DIFF if options["output_format"] == "text" else Mode.REPORT_DIFF
    batch = _Batch(**options)
    is_filter = mode is Mode.WRITE and STANDARD_STREAM in batch.paths
    if is_filter and sys.stdin and all(task.location for task in batch.selection.tasks):
        # Standard input is excluded. An editor still puts the output in the place of its text.
        Stream("stdout").write(decode(sys.stdin.buffer.read()))
    stream = Stream("stderr" if is_filter or mode is Mode.PRINT_DIFF else "stdout")
    job = Job(
        partial(reformat, mode=mode, canonical=canonical, drop_comments=drop_comments), deliver
    )
    return batch.run(job, stream, summarise=not is_filter)


@llparse.command()
@click.option("--to", type=_RELEASE, required=True, metavar="N", help="The release to write for.")
@click.option(
    "--infer-pointees", is_flag=True, help="Infer pointee types from uses, instead of i8*."
)
@click.option(
    "--like",
    type=click.Path(exists=True, dir_okay=False),
    metavar="FILE",
    help="Take the types of functions and variables from this module with typed pointers.",
)
@click.option(
    "--allow-loss",
    multiple=True,
    metavar="WORD",
    help="Convert despite the loss that an error names by this word; may be repeated.",
)
@_whole_module
def convert(
    to: int, infer_pointees: bool, like: str | None, allow_loss: Paths, **files: Any
) -> int:
    """Rewrite IR for another LLVM release.

    With several files, OUT is a folder.
    """
    from llparse.cli import transforming

    return transforming.convert(transforming.Files(**files), to, infer_pointees, like, allow_loss)


@llparse.command("strip-debug")
@_whole_module
def strip_debug(**files: Any) -> int:
    """Remove debug information.

    With several files, OUT is a folder.
    """
    from llparse.cli import transforming

    return transforming.Files(**files).each(transforming.strip_debug)


@llparse.command()
@click.option(
    "--name",
    "names",
    multiple=True,
    required=True,
    metavar="NAME",
    help="A function or variable to keep; may be repeated.",
)
@click.option("--comments", is_flag=True, help="Keep comments, such as RUN and CHECK lines.")
@click.option("--recursive", is_flag=True, help="Also keep the definitions that they refer to.")
@_whole_module
def extract(names: tuple[str, ...], comments: bool, recursive: bool, **files: Any) -> int:
    """Keep only the named definitions.

    Without --recursive, what they refer to is declared. With several files, OUT is a folder.
    """
    from llparse.cli import transforming

    return transforming.Files(**files).each(
        partial(transforming.extract, names=names, comments=comments, recursive=recursive)
    )


@llparse.command()
@click.option("--only-needed", is_flag=True, help="Link in only the definitions that are used.")
@click.option("--internalize", is_flag=True, help="Make the linked-in definitions internal.")
@click.option(
    "--override",
    multiple=True,
    type=_PATH,
    metavar="FILE",
    help="Link this file last, and let its definitions replace others; may be repeated.",
)
@_whole_module
def link(only_needed: bool, internalize: bool, override: tuple[str, ...], **files: Any) -> int:
    """Join modules into one."""
    from llparse.cli import transforming

    plain = transforming.Files(files.pop("paths"), **files)
    overriding = transforming.Files(override, **files)
    return transforming.link(plain, overriding, only_needed, internalize)


@llparse.command()
@click.argument("old")
@click.argument("new")
@_llvm_option
@click.option(
    "--ignore",
    multiple=True,
    type=click.Choice(["debug", "metadata", "attributes"]),
    help="Leave this out of the comparison; may be repeated.",
)
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"]),
    default="text",
    help="The format of the differences.",
)
@click.option("--function", metavar="NAME", help="Compare only this function.")
@click.option(
    "--context",
    "-U",
    type=click.IntRange(min=0),
    default=3,
    metavar="N",
    help="Statements to show around each change; by default 3.",
)
def diff(
    old: str,
    new: str,
    llvm: int | None,
    ignore: tuple[Ignorable, ...],
    function: str | None,
    context: int,
    output_format: str,
) -> int:
    """Compare two modules, or two folders of them.

    Comments, spacing, local names, numbering and the order of top-level entities do not count.
    The exit status is 0 for the same, 1 for different and 2 for an error.
    """
    from llparse.cli.comparing import Comparer

    return Comparer(llvm, ignore, function, context, output_format == "json").run(old, new)


@llparse.command()
@click.argument("file")
@_llvm_option
@click.option("--function", metavar="NAME", help="Draw this function's control flow.")
@click.option(
    "--output",
    "-o",
    default=STANDARD_STREAM,
    metavar="OUT",
    help="Where to write: DOT text to .dot or .gv, or a picture to .svg, .png or .pdf.",
)
def graph(file: str, llvm: int | None, function: str | None, output: str) -> int:
    """Draw the call graph, or a function's control flow."""
    from llparse.cli import drawing

    return drawing.graph(file, function, llvm, output)


@llparse.command()
@_whole_module
def complete(**files: Any) -> int:
    """Turn a fragment into a valid module.

    A fragment, such as one pasted function, uses globals, types and metadata that it does not
    define. This adds them, and warns of each guess that may change behaviour. With several files,
    OUT is a folder.
    """
    from llparse.cli import transforming

    return transforming.Files(**files).each(transforming.complete)


@llparse.command()
@click.option("--stdio", is_flag=True, expose_value=False, help="Has no effect. Editors pass it.")
def lsp() -> int:
    """Run the language server for an editor.

    It speaks the Language Server Protocol on standard input and output.
    """
    from importlib.util import find_spec

    if find_spec("pygls") is None:
        Stream("stderr").say("Error: the server needs pygls: install llparse with its 'lsp' extra")
        return TROUBLE
    from llparse.cli.lsp.server import serve

    return serve()
