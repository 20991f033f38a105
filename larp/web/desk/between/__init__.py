"""The desk between games: sheets to take home, the requests that come back, and new characters."""

from larp.web.desk import desk_blueprint

blueprint = desk_blueprint("between")
