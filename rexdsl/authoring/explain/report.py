"""An account as one HTML file that runs nothing and fetches nothing."""

from functools import partial

from rexdsl.authoring.explain.account import Account, quoted
from rexdsl.authoring.explain.redraw import anchor_of, redraw, span_on
from rexdsl.authoring.rendering import render


def as_html(account: Account, source: str) -> str:
    on_page = partial(span_on, account.trace.reading.page)
    # The first field that dropped a value starts unfolded, to show what the others hide.
    opened = max(account.entities[0].fields, key=lambda field: any(line.fate == "dropped" for line in field.lines))
    return render(
        "report.html",
        account=account,
        source=source,
        opened=opened,
        drawing=redraw(account),
        anchor_of=anchor_of,
        on_page=on_page,
        quoted=quoted,
    )
