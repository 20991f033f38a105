"""The first page of the house rules, its search, and each section's settings."""

from flask import abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from larp.exchange.rules_file import plain
from larp.web.desk.forms.form import Form
from larp.web.desk.forms.page import Saved, serve
from larp.web.desk.rulebook import adopt, as_shipped, blueprint, played
from larp.web.desk.rulebook.outline import at, changed, sections
from larp.web.desk.rulebook.search import search
from larp.web.desk.rulebook.summaries import summary
from larp.web.site import look


@blueprint.get("/rules")
def page() -> str:
    rules, wanted = look().chronicle_rules, request.args.get("q", "").strip()
    found = search(rules, wanted) if wanted else None
    return render_template(
        "desk/rules/index.html",
        sections=sections(played()).values(),
        rules=rules,
        shipped=as_shipped(),
        found=found,
    )


@blueprint.route("/rules/<slug>", methods=["GET", "POST"])
def section(slug: str) -> ResponseReturnValue:
    section, rules = sections(played()).get(slug) or abort(404), look().chronicle_rules
    ours, shipped = at(rules, section.path), at(as_shipped(), section.path)
    form = Form(section.shape, ours, only=section.settings, rules=rules)

    def save() -> Saved:
        rest = plain(ours)
        typed, was = form.read(rest), form.first_read(rest) or rest
        edited = {field: value for field, value in typed.items() if value != was[field]}
        news = adopt(changed(rules, section.path, edited), "The settings are saved.")
        return news, url_for(".section", slug=slug)

    originals = {field: summary(getattr(shipped, field)) or "empty" for field in section.differing(rules)}
    return serve(form, save, "desk/rules/section.html", section=section, rules=rules, as_shipped=originals)


@blueprint.post("/rules/<slug>/reset")
def reset_section(slug: str) -> ResponseReturnValue:
    section = sections(played()).get(slug) or abort(404)
    shipped = plain(at(as_shipped(), section.path))
    rules = changed(
        look().chronicle_rules, section.path, {field: shipped[field] for field in section.settings}
    )
    flash(adopt(rules, "These settings are reset."))
    return redirect(url_for(".section", slug=slug), 303)


@blueprint.post("/rules/reset")
def reset() -> ResponseReturnValue:
    flash(adopt(as_shipped(), "Every rule is reset."))
    return redirect(url_for(".page"), 303)


@blueprint.post("/rules/tonight")
def use_tonight() -> ResponseReturnValue:
    flash(adopt(look().chronicle_rules, "Tonight now follows the chronicle's rules."))
    return redirect(url_for(".page"), 303)
