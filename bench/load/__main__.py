"""`python -m bench.load`: fails if a move is lost, or a target is missed."""

import os
import resource
from argparse import ArgumentParser

import uvloop

from bench.load import trials
from bench.load.tables import Failed

_TRIALS = {
    "rival": trials.against_rival,
    "rooms": trials.many_rooms,
    "record": trials.long_record,
    "postgres": trials.on_postgres,
}


def main() -> None:
    parser = ArgumentParser(prog="python -m bench.load", description="Card moves under load.")
    parser.add_argument("--only", choices=_TRIALS, action="append", help="default: every trial")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=6, help="of a run against boardgame.io")
    args = parser.parse_args()
    # 2,000 rooms are 8,000 sockets at each end, and the servers inherit this limit.
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    print(f"Median (least–most) of {args.runs}. Load average: {os.getloadavg()[0]:.2f}\n")
    missed = []
    try:
        for name in args.only or _TRIALS:
            missed += uvloop.run(_TRIALS[name](trials.Effort(args.runs, args.seconds)))
    except Failed as error:
        raise SystemExit(f"failed: {error}") from None
    if missed:
        raise SystemExit(f"missed: {'; '.join(missed)}")


main()
