"""Real TLS proxies on loopback, with a certificate made for the test."""

import shutil
import socket
import ssl
import subprocess
import tempfile
from contextlib import closing, contextmanager, suppress
from http.client import HTTPSConnection
from pathlib import Path

from tests.support.client import PATIENCE
from tests.support.needs import missing
from tests.support.postgres import free_port
from tests.support.waiting import eventually

_CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
    "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)
_NGINX = """
daemon off; master_process off; pid nginx.pid; error_log error.log; events {}
http {
    access_log access.log;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
    include site.conf;
}
"""


def certify(folder):
    """Puts a certificate for 127.0.0.1 there, and gives a context that trusts it."""
    if not shutil.which("openssl"):
        missing("openssl")
    subprocess.run(_CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    return ssl.create_default_context(cafile=folder / "fullchain.pem")


class Proxy:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.tls = certify(folder)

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


@contextmanager
def _running(name, arguments, configure):
    program = shutil.which(name) or shutil.which(f"/usr/sbin/{name}")
    if not (program and shutil.which("openssl")):
        missing(f"{name} or openssl")
    with tempfile.TemporaryDirectory() as folder, Path(folder, "output.log").open("w") as log:
        proxy = Proxy(Path(folder))
        configure(proxy)
        command, home = [program, *arguments.split()], {"HOME": folder}
        with subprocess.Popen(command, cwd=folder, env=home, stdout=log, stderr=log) as process:
            try:
                eventually(lambda: proxy.is_up() or process.poll() is not None)
                assert process.poll() is None, Path(log.name).read_text()
                yield proxy
            finally:
                process.terminate()


def nginx(site):
    """`site` listens on 443, with fullchain.pem and privkey.pem."""

    def configure(proxy):
        (proxy.folder / "site.conf").write_text(site.replace(" 443 ", f" 127.0.0.1:{proxy.port} "))
        (proxy.folder / "nginx.conf").write_text(_NGINX)

    return _running("nginx", "-p . -c nginx.conf -e stderr", configure)


def caddy(config):
    """`config` has global options, and a site named by FOURLEAF_DOMAIN."""

    def configure(proxy):
        domain = "{$FOURLEAF_DOMAIN:clover.example.org} {"
        assert domain in config and "\n{\n" in config
        site = f"https://:{proxy.port} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem"
        offline = "\n{\nadmin off\nauto_https off\nocsp_stapling off\n"
        text = config.replace(domain, site).replace("\n{\n", offline)
        (proxy.folder / "Caddyfile").write_text(text)

    return _running("caddy", "run --config Caddyfile", configure)
