"""What a replay found, as it appears in a report."""

from typing import Literal

from pydantic import BaseModel


class Replay(BaseModel):
    verdict: Literal["reproduced", "not-reproduced", "inconclusive", "unavailable"]
    scope: Literal["facts", "mechanism", "stand-in"] | None = None
    reason: str
