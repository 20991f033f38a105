"""The chronicle's name, and the Wi-Fi that the door poster gives."""

from flask import url_for
from flask.typing import ResponseReturnValue

from larp.rules.core.schema import parse
from larp.rules.night.settings import DescribeChronicle
from larp.web.desk import desk_blueprint
from larp.web.desk.forms.form import Form
from larp.web.desk.forms.page import Saved, serve
from larp.web.site import look, run

blueprint = desk_blueprint("chronicle")


@blueprint.route("/chronicle", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form = Form(DescribeChronicle, look().chronicle)

    def save() -> Saved:
        run(parse(DescribeChronicle, form.read()))
        return "The chronicle's details are saved.", url_for(".page")

    return serve(form, save, "desk/chronicle.html")
