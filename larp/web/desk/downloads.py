"""Taking things out as files: the same ones that `larp export` writes."""

import io

from flask import render_template, request, send_file
from flask.typing import ResponseReturnValue

from larp.exchange import exports
from larp.exchange.period import period_of
from larp.web.desk import desk_blueprint
from larp.web.desk.long_work import paced
from larp.web.desk.nights import newest_first
from larp.web.site import look

blueprint = desk_blueprint("downloads")

# Stated, since Windows takes these from its registry, where CSV is often a kind of Excel file.
_MEDIA_TYPES = {
    "csv": "text/csv",
    "json": "application/json",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


@blueprint.get("/downloads")
def page() -> str:
    return render_template(
        "desk/downloads.html",
        nights=newest_first(look()),
        formats=exports.FORMATS,
        warnings=exports.WARNINGS,
    )


@blueprint.get("/downloads/<any(xp, characters, log, rules):what>")
def file(what: str) -> ResponseReturnValue:
    game, asked = look(), request.args
    format = asked.get("format", exports.FORMATS[what][0])
    period = period_of(game, asked.get("night"), asked.get("from"), asked.get("to"))
    with paced() as progress:
        content = exports.export(game, game.store, what, format, period, progress)
    return send_file(
        io.BytesIO(content),
        mimetype=_MEDIA_TYPES.get(format, "application/octet-stream"),
        as_attachment=True,
        download_name=f"{'-'.join(filter(None, (what, period.tag)))}.{format}",
    )
