"""The tables of the house rules: powers, items, drugs, templates, prices and the rest."""

from typing import Any

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.web.desk.forms.form import Form
from larp.web.desk.forms.page import Saved, serve
from larp.web.desk.rulebook import adopt, as_shipped, blueprint, played
from larp.web.desk.rulebook.outline import Table, mark_of, tables
from larp.web.desk.rulebook.summaries import columns, identity, summary, title_of
from larp.web.site import look

_LONGEST_PLAIN_CELL = 50
_GONE = "That row has been changed or removed since the page was opened."


@blueprint.get("/rules/tables/<slug>")
def table(slug: str) -> str:
    table = _table(slug)
    rows, shipped, fields = (
        table.rows(look().chronicle_rules),
        table.rows(as_shipped()),
        columns(table.shape),
    )
    originals = {identity(row): row for row in shipped}
    cells = [[summary(getattr(row, field)) for field in fields][1:] for row in rows]
    return render_template(
        "desk/rules/table.html",
        table=table,
        columns=fields,
        rows=[
            {
                "mark": mark_of(row),
                "title": title_of(row),
                "cells": its_cells,
                "ours": "" if row in shipped else "Changed" if identity(row) in originals else "Added",
            }
            for row, its_cells in zip(rows, cells, strict=True)
        ],
        wordy=[max(map(len, column)) > _LONGEST_PLAIN_CELL for column in zip(*cells, strict=True)],
        differs=rows != shipped,
    )


@blueprint.route("/rules/tables/<slug>/new", methods=["GET", "POST"])
@blueprint.route("/rules/tables/<slug>/<mark>", methods=["GET", "POST"])
def row(slug: str, mark: str | None = None) -> ResponseReturnValue:
    table, rules = _table(slug), look().chronicle_rules
    rows = list(table.rows(rules))
    old = _marked(rows, mark)
    if mark and old is None and request.method == "GET":
        flash(_GONE, "problem")
        return redirect(url_for(".table", slug=slug))
    form = Form(table.shape, old or _marked(rows, request.args.get("like")), rules=rules)
    form.focus = "" if mark else next(iter(form.root.controls))

    def save() -> Saved:
        new: Any = parse(table.shape, form.read())
        if old is not None:
            rows[rows.index(old)] = new
        elif new not in rows:  # If it is, the form was sent twice.
            if mark:
                raise Refusal("stale", f"{_GONE} Look at the table, or save this again as a new row.")
            rows.append(new)
        return adopt(table.holding(rules, rows), f"{title_of(new)} is saved."), url_for(".table", slug=slug)

    return serve(
        form,
        save,
        "desk/rules/row.html",
        table=table,
        mark=mark if old else None,
        title=title_of(old) if old else None,
        restorable=old is not None and _original(table, old) != old,
    )


@blueprint.post("/rules/tables/<slug>/<mark>/<any(remove, raise, lower, restore):action>")
def change(slug: str, mark: str, action: str) -> ResponseReturnValue:
    table, rules = _table(slug), look().chronicle_rules
    rows = list(table.rows(rules))
    if (row := _marked(rows, mark)) is None:
        raise Refusal("stale", _GONE)
    place = rows.index(row)
    del rows[place]
    if action == "restore":
        rows.insert(place, _original(table, row))
    elif action != "remove":
        rows.insert(max(0, place - 1) if action == "raise" else place + 1, row)
    news = {"remove": "is removed", "restore": "is reset"}.get(action, "is moved")
    return _holding(table, rows, f"{title_of(row)} {news}.")


@blueprint.post("/rules/tables/<slug>/reset")
def reset_table(slug: str) -> ResponseReturnValue:
    table = _table(slug)
    return _holding(table, list(table.rows(as_shipped())), "This table is reset.")


def _holding(table: Table, rows: list[Any], news: str) -> ResponseReturnValue:
    try:
        flash(adopt(table.holding(look().chronicle_rules, rows), news))
    except Refusal as refusal:
        flash(f"Nothing was changed. {refusal.sentence}", "problem")
    return redirect(url_for(".table", slug=table.slug), 303)


def _table(slug: str) -> Table:
    return tables(played()).get(slug) or abort(404)


def _marked(rows: list[Any], mark: str | None) -> Any:
    return next((row for row in rows if mark and mark_of(row) == mark), None)


def _original(table: Table, row: Any) -> Any:
    """The shipped row that this one was, or else itself."""
    return next((one for one in table.rows(as_shipped()) if identity(one) == identity(row)), row)
