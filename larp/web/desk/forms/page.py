"""Serving a form: show it, take it in, and show it again with its faults until it can be saved."""

from collections.abc import Callable

from flask import flash, redirect, render_template, request
from flask.typing import ResponseReturnValue

from larp.rules.core.refusal import Refusal
from larp.web.desk.forms.form import Form

Saved = tuple[str, str]
"""What to say, and where to go."""


def serve(form: Form, save: Callable[[], Saved], template: str, **context: object) -> ResponseReturnValue:
    if request.method == "POST" and form.submitted(request.form.to_dict()):
        try:
            news, onward = save()
        except Refusal as refusal:
            form.refuse(refusal, beside="name" if refusal.code == "name_taken" else "")
        else:
            flash(news)
            return redirect(onward, 303)
    return render_template(template, form=form, **context), 400 if form.faults else 200
