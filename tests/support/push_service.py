"""A stand-in for a push service, with TLS on loopback. It also plays the browsers behind it.

It checks signatures and decrypts by RFC 8292 and RFC 8291, with none of the sender's libraries.
"""

import json
import os
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from fourleaf.push.services import Services
from tests.support.client import PATIENCE
from tests.support.tls import certify


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Phone:
    """One subscription. The service gives `answer` to its messages: a status, "hang" or "drop"."""

    def __init__(self, service, server_key):
        self.service, self.server_key, self.answer = service, server_key, 201
        self.endpoint = f"https://{service.host}/send/{_text(os.urandom(12))}"
        self.requests, self.retry_after = Queue(), None
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )

    @property
    def subscription(self):
        keys = {"p256dh": _text(self._public), "auth": _text(self._auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def message(self):
        """Waits for the next one. Its `headers` and signed `claims` are left on the phone."""
        self.headers, body = self.requests.get(timeout=PATIENCE)
        self.claims = self._verify(self.headers["Authorization"])
        assert self.headers["Content-Encoding"] == "aes128gcm" and len(body) <= 4096
        return json.loads(self._decrypt(body))

    def _verify(self, authorization):
        scheme, _, rest = authorization.partition(" ")
        fields = dict(field.strip().split("=", 1) for field in rest.split(","))
        assert (scheme, fields["k"]) == ("vapid", self.server_key)
        signed, _, signature = fields["t"].rpartition(".")
        raw = _bytes(signature)
        der = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
        _point(_bytes(self.server_key)).verify(der, signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(_bytes(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", f"https://{self.service.host}")
        assert time.time() < claims["exp"] < time.time() + 86400
        return claims

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        service.paths.append(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        phone = service.phones.get(f"https://{service.host}{self.path}")
        answer = phone.answer if phone else 404
        if phone:
            phone.requests.put((self.headers, body))
        if answer == "hang":
            service.closing.wait()
            return
        if answer == "drop":
            return
        self.send_response(answer)
        if phone and phone.retry_after:
            self.send_header("Retry-After", phone.retry_after)
        self.send_header("Location", f"https://{service.host}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    do_GET = do_POST

    def log_message(self, *line):
        pass


class PushService(ThreadingHTTPServer):
    """`paths` has every request that reached it."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.phones, self.paths, self.closing = {}, [], threading.Event()
        self._trust = certify(folder)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(folder / "fullchain.pem", folder / "privkey.pem")
        self.socket = tls.wrap_socket(self.socket, server_side=True)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def alone(self, **changes):
        """For a server that is to know this service and no other."""
        return Services(**{"hosts": (self.host,), "tls": self._trust, "patience": 60, **changes})

    def phone(self, server_key):
        phone = Phone(self, server_key)
        self.phones[phone.endpoint] = phone
        return phone

    def server_close(self):
        self.closing.set()
        self.shutdown()
        super().server_close()
