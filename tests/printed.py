"""Reading a PDF as a camera would."""

import pypdfium2
import zxingcpp


def links_in(file, pages=None):
    """What each QR says, in the order in which they are printed."""
    pdf, links = pypdfium2.PdfDocument(file.read_bytes()), []
    for page in list(pdf)[:pages]:
        found = zxingcpp.read_barcodes(page.render(scale=150 / 72).to_pil(), zxingcpp.BarcodeFormat.QRCode)
        links += [code.text for code in sorted(found, key=lambda code: code.position.top_left.y)]
    return links
