"""The list of commands. Each imports what it needs when it runs, to keep start-up short."""

import typer

from rexdsl.cli import evaluate, explain, extract, grow, specs, testing

app = typer.Typer(
    help="Describe a domain in a page of rules; get typed records from any site in it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command("compile")(specs.compile_specs)
app.command("extract")(extract.extract)
app.command("test")(testing.run_tests)
app.command("explain")(explain.explain)
app.command("eval")(evaluate.evaluate)
app.command("suggest")(grow.suggest)
app.command("new")(grow.new)
app.command("domains")(specs.domains)
