"""Progress of a long job on GitHub, on standard error."""

import sys
import time

from triage.render.text import one_line

_WORTH_SAYING = 20


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(round(seconds), 1)} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Progress:
    """In place on a terminal, else a line now and then."""

    def __init__(self) -> None:
        self._live = sys.stderr.isatty()
        self._drawn = 0
        self.begin("Reading")

    def begin(self, verb: str, expected_seconds: float = 0) -> None:
        """`expected_seconds` holds the pauses that the pace so far does not show."""
        self._verb, self._expected = verb, expected_seconds
        self._started = self._shown = time.monotonic()

    def advance(self, done: int, total: int) -> None:
        now = time.monotonic()
        if now - self._shown < (0.2 if self._live else 5):
            return
        self._shown, elapsed = now, now - self._started
        left = max(elapsed * (total - done) / done, self._expected - elapsed)
        line = f"{self._verb}: {done / total:.0%}, about {duration(left)} left"
        self.clear()
        print(line, end="\r" if self._live else "\n", file=sys.stderr, flush=True)
        self._drawn = len(line) if self._live else 0

    def sleep(self, seconds: float) -> None:
        if seconds >= _WORTH_SAYING:
            self.say(
                f"Waiting {duration(seconds)} to keep within GitHub's limits. It is safe to press Ctrl-C."
            )
        time.sleep(seconds)

    def say(self, message: str) -> None:
        self.clear()
        print(one_line(message), file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._drawn:
            print(" " * self._drawn, end="\r", file=sys.stderr, flush=True)
            self._drawn = 0
