"""Logs as one JSON object a line on standard error, with secrets and home folders taken out."""

import json
import logging
from datetime import datetime, timezone

from triage.paste.redact import redact


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        return json.dumps(
            {key: redact(value) if isinstance(value, str) else value for key, value in entry.items()}
        )


def configure_logs() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("webhook").setLevel(logging.INFO)
    # It warns whenever a request waits for a thread, however briefly.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    # DBOS adds a plain-text handler unless it finds one, and PyGithub has added its own on import.
    for name in ("dbos", "github"):
        logging.getLogger(name).handlers = [handler]
        logging.getLogger(name).propagate = False
