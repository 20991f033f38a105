"""The door poster: how to get a phone on to the hall's network and in to the console."""

import re

from reportlab.lib.units import mm

from larp.exchange.paper.lettering import Type
from larp.exchange.paper.pages import Pages
from larp.rules.core.staff_text import public
from larp.rules.model.chronicle import Chronicle

_MARGIN, _QR_SIDE, _STEP = 20 * mm, 42 * mm, 62 * mm
_BODY, _LARGE = Type(13), Type(18, bold=True)


def draw_poster(pages: Pages, chronicle: Chronicle, base_url: str) -> None:
    pages.turn()
    width, name = pages.width - 2 * _MARGIN, public(chronicle.name)
    title = Type(34, bold=True).shrunk(name, width, least=18)
    y = pages.lines(_MARGIN, _MARGIN, title.wrapped(name, width, most=2), title)
    welcome = "Check in at the door and take your card. You don't need a phone to play."
    y = pages.lines(_MARGIN, y + 2 * mm, _BODY.wrapped(welcome, width), _BODY) + 6 * mm

    network, password = chronicle.wifi_name, chronicle.wifi_password
    wifi = [(_BODY, "Network"), (_LARGE, network)] if network else [(_BODY, "Ask at the door which one.")]
    wifi += [(_BODY, "Password"), (_LARGE, password)] if network and password else []
    _step(pages, y, "1  Join the Wi-Fi", wifi, _wifi_code(network, password) if network else "")
    stay = (
        "This network has no internet, and your phone may offer to leave it. Choose to stay connected. "
        "If pages still won't load, turn mobile data off."
    )
    y = _step(pages, y + _STEP, "2  Stay on it", [(_BODY, stay)], "") + 8 * mm
    address = [
        (
            _BODY,
            "If that fails, scan this one or open the address, then type the private code from your card.",
        ),
        (_LARGE, base_url),
    ]
    _step(pages, y, "3  Scan the QR inside your card", address, base_url)


def _step(pages: Pages, top: float, heading: str, lines: list[tuple[Type, str]], code: str) -> float:
    right = pages.width - _MARGIN
    width = right - _MARGIN - (_QR_SIDE + 10 * mm if code else 0)
    pages.rule(_MARGIN, top, right, top, weight=1)
    y = pages.lines(_MARGIN, top + 7 * mm, [heading], _LARGE) + 3 * mm
    for type, text in lines:
        if type.bold:  # What is to be typed stays on one line, if it can be read there.
            type = type.shrunk(text, width, least=9)
        y = pages.lines(_MARGIN, y, type.wrapped(text, width, most=4), type) + 1 * mm
    if code:
        pages.qr(right - _QR_SIDE, top + 9 * mm, _QR_SIDE, code)
    return y


def _wifi_code(network: str, password: str) -> str:
    """The form that phone cameras offer to join."""
    network, password = (re.sub(r'([\\;,:"])', r"\\\1", text) for text in (network, password))
    return f"WIFI:T:WPA;S:{network};P:{password};;" if password else f"WIFI:T:nopass;S:{network};;"
