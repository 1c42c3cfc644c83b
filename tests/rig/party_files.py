"""Opens a party file as the host's page would, but with no child process to wait for."""

from kiosk.party.files.checks import read_party_file
from kiosk.party.files.transfer import store_party


def open_party(venue, content, *, overwrite=False):
    return store_party(venue, read_party_file(content), overwrite=overwrite)
