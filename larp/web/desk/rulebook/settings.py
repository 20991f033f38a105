"""The first page of the house rules, its search, and each section's settings."""

from collections.abc import Iterator

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.rules_file import hints_of, plain
from larp.rules.core.words import folded
from larp.rules.house import HouseRules, shipped_rules
from larp.web.desk.forms.form import Form
from larp.web.desk.forms.page import Saved, serve
from larp.web.desk.forms.wording import label
from larp.web.desk.rulebook import adopt, blueprint
from larp.web.desk.rulebook.outline import at, changed, mark_of, sections
from larp.web.desk.rulebook.summaries import gist, summary, title_of
from larp.web.site import look


@blueprint.get("/rules")
def page() -> str:
    rules, words = look().chronicle_rules, folded(request.args.get("q", "")).split()
    found = (
        [one for one in _everything(rules) if all(word in folded(" ".join(one[:3])) for word in words)]
        if words
        else None
    )
    return render_template(
        "desk/rules/index.html",
        sections=sections().values(),
        rules=rules,
        shipped=shipped_rules(),
        found=found,
    )


@blueprint.route("/rules/<slug>", methods=["GET", "POST"])
def section(slug: str) -> ResponseReturnValue:
    section, rules = sections().get(slug) or abort(404), look().chronicle_rules
    ours, shipped = at(rules, section.path), at(shipped_rules(), section.path)
    form = Form(section.shape, ours, only=section.settings)

    def save() -> Saved:
        rest = plain(ours)
        typed, was = form.read(rest), form.first_read(rest) or rest
        edited = {field: value for field, value in typed.items() if value != was[field]}
        news = adopt(changed(rules, section.path, edited), "The settings are saved.")
        return news, url_for(".section", slug=slug)

    as_shipped = {field: summary(getattr(shipped, field)) or "empty" for field in section.differing(rules)}
    return serve(form, save, "desk/rules/section.html", section=section, rules=rules, as_shipped=as_shipped)


@blueprint.post("/rules/<slug>/reset")
def reset_section(slug: str) -> ResponseReturnValue:
    section = sections().get(slug) or abort(404)
    shipped = plain(at(shipped_rules(), section.path))
    rules = changed(
        look().chronicle_rules, section.path, {field: shipped[field] for field in section.settings}
    )
    flash(adopt(rules, "These settings are back as shipped."))
    return redirect(url_for(".section", slug=slug), 303)


@blueprint.post("/rules/reset")
def reset() -> ResponseReturnValue:
    flash(adopt(shipped_rules(), "Every rule is back as shipped."))
    return redirect(url_for(".page"), 303)


@blueprint.post("/rules/tonight")
def use_tonight() -> ResponseReturnValue:
    flash(adopt(look().chronicle_rules, "Tonight now follows the chronicle's rules."))
    return redirect(url_for(".page"), 303)


def _everything(rules: HouseRules) -> Iterator[tuple[str, str, str, str]]:
    """Each setting and row: its name, where it is, what it says, and its address."""
    for section in sections().values():
        for field in section.settings:
            address = url_for(".section", slug=section.slug, _anchor=f"at-{field}")
            yield label(section.shape, field), section.title, hints_of(section.shape)[field].help, address
        for table in section.tables:
            for row in table.rows(rules):
                yield (
                    title_of(row),
                    table.title,
                    gist(row),
                    url_for(".row", slug=table.slug, mark=mark_of(row)),
                )
