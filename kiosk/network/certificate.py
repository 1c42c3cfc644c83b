"""The laptop's own certificate. Nobody vouches for it, so it stops a listener, not an impostor."""

import ssl
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from ipaddress import ip_address
from pathlib import Path

from gevent.ssl import SSLContext

from kiosk.background import Limits, in_child

FILE_NAME = "certificate.pem"  # with its private key
VALID = timedelta(days=820)  # Apple's systems refuse one that lasts more than 825 days
RENEWED_AFTER = timedelta(days=730)
MAKING = Limits(seconds=120, megabytes=300)


def tls_context(folder: Path, addresses: Sequence[str]) -> SSLContext:
    """The certificate is kept even if the addresses change: a new one makes every phone warn."""
    file, context = folder / FILE_NAME, SSLContext(ssl.PROTOCOL_TLS_SERVER)
    # Or OpenSSL 3 would refuse to send a last answer once a stop has ended the reading.
    context.options |= getattr(ssl, "OP_IGNORE_UNEXPECTED_EOF", 0)
    with suppress(OSError):  # it is missing or damaged
        if time.time() - file.stat().st_mtime < RENEWED_AFTER.total_seconds():
            context.load_cert_chain(file)
            return context
    # In a child, since the library would take 15 MB of the server's memory for good.
    file.write_bytes(in_child(partial(make_certificate, addresses), MAKING))
    context.load_cert_chain(file)
    return context


def make_certificate(addresses: Sequence[str]) -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.hashes import SHA256
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Mana-a-Mana")])
    hosts = [x509.DNSName("localhost"), *(x509.IPAddress(ip_address(each)) for each in addresses)]
    start = datetime.now(UTC) - timedelta(days=2)  # a phone's clock may be behind
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + VALID)
        .add_extension(x509.SubjectAlternativeName(hosts), critical=False)
        .add_extension(x509.ExtendedKeyUsage([x509.OID_SERVER_AUTH]), critical=False)
        .sign(key, SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return certificate.public_bytes(Encoding.PEM) + private
