"""All the cryptography, most of it pywebpush's. Call these in a thread.

The libraries are imported on first use, so a server on which nobody subscribes never loads them.
"""

import hmac
import ssl
from base64 import urlsafe_b64encode

from fourleaf.push.subscriptions import Device
from fourleaf.rules import Refusal


def new_private_key() -> bytes:
    from py_vapid import Vapid

    vapid = Vapid()
    vapid.generate_keys()
    return bytes(vapid.private_pem())


def public_key(private_key: bytes) -> str:
    """As a browser's `applicationServerKey`."""
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    key = Vapid.from_pem(private_key).public_key
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def signature(private_key: bytes, host: str, contact: str, expires: int) -> str:
    """The Authorization header of RFC 8292."""
    from py_vapid import Vapid

    claims = {"aud": f"https://{host}", "sub": contact, "exp": expires}
    return str(Vapid.from_pem(private_key).sign(claims)["Authorization"])


def topic(device: Device, tag: str) -> str:
    """The Topic header of RFC 8030. A tag holds a room's code, which the service must not learn."""
    return hmac.new(device.auth.encode(), tag.encode(), "sha256").hexdigest()[:32]


def trusted_authorities() -> ssl.SSLContext:
    """The system's and certifi's, since python.org's Python for macOS starts with none."""
    import certifi

    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def encrypt(device: Device, text: bytes) -> bytes:
    """By RFC 8291."""
    from pywebpush import WebPusher, WebPushException

    keys = {"p256dh": device.p256dh, "auth": device.auth}
    try:
        return bytes(WebPusher({"endpoint": device.endpoint, "keys": keys}).encode(text)["body"])
    except (ValueError, WebPushException):
        raise Refusal("malformed", why="`keys` are not those of a push subscription") from None
