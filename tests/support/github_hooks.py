"""The stand-in's webhook deliveries. Like GitHub it logs each one, and never retries unless asked."""

import hmac
import json
import threading
import uuid
from contextlib import closing
from http.client import HTTPConnection, HTTPException

from tests.support.github_state import Json, new_id, timestamp


class Hooks:
    def __init__(self) -> None:
        self.secret = "a secret of the stand-in"
        self.port = 0
        """Where on loopback the App listens."""
        self.deliveries: list[Json] = []
        self._sent: dict[int, tuple[Json, str, str]] = {}

    def headers(self, body: bytes, event: str = "issues", guid: str | None = None) -> dict[str, str]:
        return {
            "Content-Type": "application/json",
            "X-GitHub-Event": event,
            "X-GitHub-Delivery": guid or str(uuid.uuid4()),
            "X-Hub-Signature-256": f"sha256={hmac.new(self.secret.encode(), body, 'sha256').hexdigest()}",
        }

    def deliver(self, payload: Json, event: str | None = None, guid: str | None = None) -> int:
        """The App's status, or 0 if it did not answer."""
        event = event or ("issue_comment" if "comment" in payload else "issues")
        guid = guid or str(uuid.uuid4())
        body = json.dumps(payload).encode()
        try:
            with closing(HTTPConnection("127.0.0.1", self.port, timeout=10)) as connection:
                connection.request("POST", "/webhook", body, self.headers(body, event, guid))
                response = connection.getresponse()
                response.read()
                status = response.status
        except (OSError, HTTPException):
            status = 0
        number = new_id()
        self._sent[number] = (payload, event, guid)
        self.deliveries.append(
            {
                "id": number,
                "guid": guid,
                "delivered_at": timestamp(),
                "status_code": status,
                "event": event,
                "action": payload.get("action"),
            }
        )
        return status

    def redeliver(self, number: int) -> None:
        threading.Thread(target=self.deliver, args=self._sent[number], daemon=True).start()
