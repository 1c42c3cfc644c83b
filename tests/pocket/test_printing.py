"""The browser's own Print, which prints the shell and not its frame."""

import pypdfium2

from tests.rig.server import eventually


def test_the_browsers_own_print_gives_a_whole_page_for_each_certificate(tablet):
    party = tablet.open().api.party(12)
    party.game().play()
    tablet.visit("paper/certificates")
    for style in tablet.shell.locator("#to-print link").all():
        eventually(lambda style=style: style.evaluate("(link) => link.sheet !== null"))
    pages = [
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tablet.shell.pdf())
    ]
    assert len(pages) == 12
    assert all(any(kid["name"] in page for page in pages) for kid in party.kids)
