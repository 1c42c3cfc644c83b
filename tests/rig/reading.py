"""Reads pages and answers with no browser: their words, their QR codes, their refusals."""

import html
import re

from kiosk.network.qr import qr_svg


def words_in(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def reads(laptop, key):
    """All that a page says, its pictures' labels included."""
    main = re.search(r"<main.*</main>", laptop.page(key), re.DOTALL)[0]
    labelled = re.sub(r'<[^>]*aria-label="([^"]*)"[^>]*>', r" \1 ", main)
    return words_in(labelled)


def codes(html):
    """Each code's picture, by its mark."""
    found = re.findall(r'data-qr="([^"]+)".*?(<svg xmlns.*?</svg>)', html, re.DOTALL)
    assert len(found) == len(dict(found)), "a code is shown twice"
    return dict(found)


def code_of(key, address="127.0.0.1", *, secure=False):
    return qr_svg(f"http://{address}:7777{'/secure#' * secure}/k/{key}")


def refusal(response):
    return response.status_code, response.json()["error"]["code"]
