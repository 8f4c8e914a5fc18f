"""Builds small PDFs and Word files."""

import textwrap
import zipfile
from io import BytesIO
from xml.sax.saxutils import escape

FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "symbol": "ZapfDingbats"}


def line(x, y, text, size=10, font="plain"):
    """`y` runs down the page. In the text, `*` switches bold on and off."""
    runs = [
        f"/{'bold' if place % 2 else font} {size} Tf <{run.encode('cp1252').hex()}> Tj"
        for place, run in enumerate(text.split("*"))
    ]
    return f"BT {x} {800 - y} Td {' '.join(runs)} ET\n"


def inked(drawn, colour="0.6 0 0"):
    return f"q {colour} rg {drawn} Q\n"


def column(x, y, *paragraphs, width=46):
    """Paragraphs that open with `#` are headings."""
    drawn = ""
    for paragraph in paragraphs:
        if paragraph.startswith("#"):
            drawn += line(x, y + 4, paragraph[1:], 14, "bold")
            y += 22
            continue
        for words in textwrap.wrap(paragraph, width):
            drawn += line(x, y, words)
            y += 12
        y += 8
    return drawn


def shaded(x, y, width, height):
    return f"q 0.9 g {x} {800 - y - height} {width} {height} re f Q\n"


def pdf(*pages, trailer=""):
    fonts = " ".join(
        f"/{key} <</Type/Font/Subtype/Type1/BaseFont/{name}"
        f"{'' if key == 'symbol' else '/Encoding/WinAnsiEncoding'}>>"
        for key, name in FONTS.items()
    )
    kids = " ".join(f"{3 + 2 * place} 0 R" for place in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<<{fonts}>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(page)}>>\nstream\n{page}\nendstream",
        ]
    text, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    end = f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(text)}\n%%EOF"
    return f"{text}xref\n0 {size}\n{table}{end}".encode()


def paragraph(text, points=11, bold=False):
    look = f'<w:rPr>{"<w:b/>" * bold}<w:sz w:val="{points * 2}"/></w:rPr>'
    return f"<w:p><w:r>{look}<w:t>{escape(text)}</w:t></w:r></w:p>"


def docx(*paragraphs):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xml = f'<w:document xmlns:w="{space}"><w:body>{"".join(paragraphs)}</w:body></w:document>'
    content = BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(zipfile.ZipInfo("word/document.xml"), xml, zipfile.ZIP_DEFLATED)
    return content.getvalue()
