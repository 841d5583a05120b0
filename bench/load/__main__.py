"""`python -m bench.load`: fails if a move is lost, or a figure is over its bound."""

import os
import resource
from argparse import ArgumentParser
from pathlib import Path

import uvloop

from bench.load import crowds, results, trials, waits
from bench.load.tables import Failed

_TRIALS = {
    "waits": waits.behind_heavy_requests,
    "rival": trials.against_rival,
    "rooms": trials.many_rooms,
    "record": trials.long_record,
    "chat": trials.full_chat,
    "garbage": trials.garbage_at_2000_rooms,
    "crowd": crowds.crowd_of_200,
    "postgres": trials.on_postgres,
}


def main() -> None:
    parser = ArgumentParser(prog="python -m bench.load", description="The server under load.")
    parser.add_argument("--only", choices=_TRIALS, action="append", help="default: every trial")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=6, help="of a run against boardgame.io")
    parser.add_argument("--quick", action="store_true", help="one short run of each, for a look")
    parser.add_argument("--source", metavar="FOLDER", help="serve from another checkout's src")
    args = parser.parse_args()
    effort = results.Effort(1, 3) if args.quick else results.Effort(args.runs, args.seconds)
    if args.source:
        if not Path(args.source, "fourleaf").is_dir():
            parser.error(f"{args.source} has no fourleaf package in it")
        os.environ["PYTHONPATH"] = args.source
    # 2,000 rooms are 8,000 sockets at each end, and the servers inherit this limit.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    print(f"Median (least–most) of {effort.runs}. Load average: {os.getloadavg()[0]:.2f}\n")
    figures = results.Figures()
    try:
        for name in args.only or _TRIALS:
            figures |= uvloop.run(_TRIALS[name](effort))
    except Failed as error:
        raise SystemExit(f"failed: {error}") from None
    results.summarise(figures)
    if missed := results.missed(figures):
        raise SystemExit(f"missed: {'; '.join(missed)}")


main()
