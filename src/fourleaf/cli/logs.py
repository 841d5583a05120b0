"""The server's log: one line for each event, on standard error."""

import json
import logging
import sys
import traceback
from datetime import UTC, datetime

from aiohttp.http import HttpProcessingError
from aiohttp.web import RequestPayloadError


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        # Other libraries' arguments and any exception's text can quote a request, token and all.
        ours = record.name.partition(".")[0] == "fourleaf"
        event = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage() if ours else str(record.msg).partition("\n")[0],
        }
        if record.exc_info and record.exc_info[0]:
            frames = traceback.extract_tb(record.exc_info[2])
            event["error"] = record.exc_info[0].__name__
            event["stack"] = " > ".join(f"{f.filename}:{f.lineno} {f.name}" for f in frames)
        return json.dumps(event) if self._as_json else " ".join(event.values())


def _is_our_trouble(record: logging.LogRecord) -> bool:
    """aiohttp logs each malformed request as an error, and no rate limit comes before that."""
    error = record.exc_info[1] if record.exc_info else None
    return not isinstance(error, HttpProcessingError | RequestPayloadError)


def set_up(log_format: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(log_format == "json"))
    logging.getLogger("aiohttp.server").addFilter(_is_our_trouble)
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    if not sys.stderr.isatty():  # somebody at a terminal needs to hear only of trouble
        logging.getLogger("fourleaf").setLevel(logging.INFO)
