"""Stands in for `cloudflared tunnel`: its log, its /ready, and a relay from a loopback port.

It takes its orders from the files in the folder that is its first argument.
"""

import argparse
import asyncio
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import yaml

parser = argparse.ArgumentParser()
parser.add_argument("folder", type=Path)
parser.add_argument("command", choices=["tunnel"])
parser.add_argument("--no-autoupdate", action="store_true", required=True)
parser.add_argument("--config", type=Path, default=Path.home() / ".cloudflared/config.yml")
parser.add_argument("--protocol", choices=["quic", "http2"], default="quic")
parser.add_argument("--metrics", required=True)
parser.add_argument("--url", required=True)
args = parser.parse_args()
plan = json.loads((args.folder / "plan.json").read_text())
# As in the real one, the rules in a settings file win over --url, and a variable can too.
settings = yaml.safe_load(args.config.read_text()) if args.config.exists() else {}
if diverted := settings.get("ingress", [{}])[0].get("service", os.getenv("TUNNEL_UNIX_SOCKET")):
    args.url = diverted


def told(order):
    return (args.folder / order).exists()


def is_offline():
    return told("offline") or (told("no-udp") and args.protocol == "quic")


def log(text):
    print(f"2026-01-01T19:00:00Z {text}", file=sys.stderr, flush=True)


async def pour(reader, writer, noisy=False):
    with suppress(OSError):
        while data := await reader.read(65536):
            if noisy and data.startswith((b"GET ", b"POST ")):
                with suppress(OSError):  # the real one outlives a reader that has gone
                    log(f"ERR Request failed dest={plan['url']}{data.split()[1].decode()}")
            writer.write(data)
            await writer.drain()
    writer.close()


async def relay(reader, writer):
    target = urlsplit(args.url)
    answers, questions = await asyncio.open_connection(target.hostname, target.port)
    await asyncio.gather(pour(reader, questions, noisy=True), pour(answers, writer))


async def ready(reader, writer):
    await reader.readuntil(b"\r\n\r\n")
    status = "503 Service Unavailable" if is_offline() else "200 OK"
    with (args.folder / "looks").open("a") as looks:
        print(status, file=looks)
    writer.write(f"HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n".encode())
    writer.close()


async def main():
    with (args.folder / "starts").open("a") as starts:
        print(os.getpid(), os.getppid(), file=starts)
    log("INF No promise of uptime: see https://terms.example/ and https://docs.example/tunnels")
    if told("refuse"):
        log('ERR failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"')
        sys.exit(1)
    if told("rate-limit"):
        log('ERR Error unmarshaling QuickTunnel response status_code="429 Too Many Requests"')
        sys.exit(1)
    while told("slow"):
        await asyncio.sleep(0.02)
    servers = [await asyncio.start_server(relay, "127.0.0.1", plan["port"])]
    if not told("no-metrics"):
        servers.append(await asyncio.start_server(ready, *args.metrics.split(":")))
    log("INF " + "long " * 30_000)
    for row in ("+" + "-" * 62 + "+", f"|  {plan['url']:60}|", "+" + "-" * 62 + "+"):
        log(f"INF {row}")
    while is_offline():
        await asyncio.sleep(0.02)
    log(f"INF Registered tunnel connection connIndex=0 protocol={args.protocol}")
    await asyncio.Event().wait()


asyncio.run(main())
