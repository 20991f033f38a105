"""Reading a PDF as a camera would."""

import pypdfium2
import zxingcpp


def codes(pdf, dpi=150):
    found = []
    for page in pdf:
        on_page = zxingcpp.read_barcodes(page.render(scale=dpi / 72).to_pil(), zxingcpp.BarcodeFormat.QRCode)
        found += sorted(on_page, key=lambda code: code.position.top_left.y)
    return found


def links_in(pdf):
    """What each QR says, in the order in which they are printed. It takes a PDF's path or its bytes."""
    return [code.text for code in codes(pypdfium2.PdfDocument(pdf))]
