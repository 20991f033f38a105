"""A QR to scan off a screen."""

from markupsafe import Markup


def qr_svg(link: str, label: str = "QR code") -> Markup:
    import qrcode  # It brings in an imaging library, which most starts never need.

    code = qrcode.QRCode(border=4)
    code.add_data(link)
    rows = code.get_matrix()
    path = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
    return Markup(
        '<svg class="qr" xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{label}" '
        'viewBox="0 0 {size} {size}" shape-rendering="crispEdges">'
        '<rect width="{size}" height="{size}" fill="#e9e2d8"/><path d="{path}"/></svg>'
    ).format(label=label, size=len(rows), path=path)
