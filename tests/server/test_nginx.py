"""deploy/nginx.conf in a real nginx. Only its ports and its certificate are changed."""

import json
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
from contextlib import closing, suppress
from http.client import HTTPSConnection
from pathlib import Path

import pytest
from websockets.sync.client import connect

from tests.support.client import PATIENCE, seat_table
from tests.support.needs import missing
from tests.support.postgres import free_port
from tests.support.waiting import eventually

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
MAIN = """
daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
    include site.conf;
}
"""


class Proxy:
    def __init__(self, folder, server):
        self.folder, self.port = folder, free_port()
        subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        site = re.sub(r"/etc/letsencrypt/\S+/", "", SHIPPED.read_text())
        site = site.replace(":4444;", f":{server.port};")
        (folder / "site.conf").write_text(site.replace(" 443 ", f" 127.0.0.1:{self.port} "))
        (folder / "nginx.conf").write_text(MAIN)

    def is_up(self):
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", self.port)):
            return True

    def ask(self, method, path, body=None, **headers):
        with closing(
            HTTPSConnection("127.0.0.1", self.port, timeout=PATIENCE, context=self.tls)
        ) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()


@pytest.fixture
def server(serve):
    return serve(proxies=1)


@pytest.fixture
def proxy(server):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not (nginx and shutil.which("openssl")):
        missing("nginx or openssl")
    with tempfile.TemporaryDirectory() as folder:
        proxy = Proxy(Path(folder), server)
        with subprocess.Popen([nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
            try:
                eventually(proxy.is_up)
                yield proxy
            finally:
                process.terminate()


def test_pages_and_sockets_pass_and_no_log_names_a_room(server, proxy):
    table, here = seat_table(server), f"127.0.0.1:{proxy.port}"
    status, page = proxy.ask("GET", f"/r/{table.room}")
    assert status == 200 and b"<html" in page
    url = f"wss://{here}/api/rooms/{table.room}/ws"
    with connect(url, ssl=proxy.tls, origin=f"https://{here}", proxy=None) as ann:
        ann.send(json.dumps({"type": "hello", "token": table.host.token}))
        ann.send(json.dumps({"type": "start"}))
        phases = [json.loads(ann.recv(PATIENCE))["view"]["phase"] for _ in range(2)]
    assert phases == ["lobby", "writing"]
    server.stop()
    assert proxy.ask("GET", f"/r/{table.room}")[0] == 502
    assert [log for log in proxy.folder.glob("*.log") if table.room in log.read_text()] == []


def test_a_caller_cannot_choose_their_address_or_host(server, proxy):
    lies = {"X-Forwarded-For": "192.0.2.66", "X-Forwarded-Host": "other.example"}
    assert proxy.ask("POST", "/api/puzzles", **lies)[0] == 201
    assert list(server.site.limits.creations._full_at) == ["127.0.0.1"]
    assert proxy.ask("POST", "/api/puzzles", Origin="https://other.example", **lies)[0] == 403


def test_the_largest_upload_passes_and_the_metrics_stay_behind(server, proxy):
    table, upload = seat_table(server, 1), b"apple\n".rjust(1024) * 1024
    path, key = f"/api/rooms/{table.room}/words", f"Bearer {table.host.token}"
    status, body = proxy.ask("PUT", path, upload, Authorization=key)
    assert (status, len(json.loads(body)["words"])) == (200, 1)
    _, body = proxy.ask("PUT", path, upload + b"s", Authorization=key)
    assert json.loads(body)["error"] == "file_too_large"  # Fourleaf's own answer, not nginx's
    for path in ("/metrics", "/%6detrics", "/metrics?x"):
        assert proxy.ask("GET", path)[0] == 404
    assert proxy.ask("GET", "/healthz")[0] == 200
