"""Cloudflare on loopback: nginx ends the TLS, and hands on to a stand-in for cloudflared."""

import json
import shlex
import socket
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support import tls
from tests.support.postgres import free_port

# A test says in the header Visitor where on the internet it is.
_EDGE = """
map $http_visitor $visitor { default $http_visitor; "" 198.51.100.1; }
server {
    listen 443 ssl; ssl_certificate fullchain.pem; ssl_certificate_key privkey.pem;
    location / {
        proxy_pass http://127.0.0.1:PORT;
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_set_header Host $http_host;
        proxy_set_header CF-Connecting-IP $visitor;
        proxy_set_header X-Forwarded-For "$http_x_forwarded_for, $visitor";
        proxy_set_header X-Forwarded-Proto https;
    }
}
"""


class Cloudflare:
    def __init__(self, folder, edge, url, port):
        self.folder, self.edge, self.url, self._port = folder, edge, url, port
        self.program = folder / "cloudflared"

    def install(self):
        script = Path(__file__).with_name("fake_cloudflared.py")
        command = shlex.join([sys.executable, str(script), str(self.folder)])
        draft = self.folder / "draft"
        draft.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        draft.chmod(0o755)
        draft.rename(self.program)

    def order(self, what, on=True):
        """One of "offline", "no-udp", "refuse", "rate-limit", "slow" and "no-metrics"."""
        (self.folder / what).touch() if on else (self.folder / what).unlink()

    def _lines(self, name):
        return path.read_text().splitlines() if (path := self.folder / name).exists() else []

    def starts(self):
        """The process id of each stand-in so far, and of its parent."""
        return [tuple(map(int, line.split())) for line in self._lines("starts")]

    def is_running(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self._port)) == 0

    def looks(self):
        return len(self._lines("looks"))


@contextmanager
def cloudflare(folder, monkeypatch, host="127.0.0.1"):
    """Leaves only the stand-in on the PATH, so that a real cloudflared can't be started."""
    port = free_port()
    with tls.nginx(_EDGE.replace("PORT", str(port))) as edge:
        folder.mkdir()
        service = Cloudflare(folder, edge, f"https://{host}:{edge.port}", port)
        (folder / "plan.json").write_text(json.dumps({"port": port, "url": service.url}))
        service.install()
        monkeypatch.setenv("PATH", str(folder))
        yield service
