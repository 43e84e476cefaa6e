"""A progress bar that costs nothing unless it is seen."""

from __future__ import annotations

import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_QUIET_SECONDS = 1.0


class Progress:
    """Counts boards. With `seconds`, the bar follows the clock. Calls of `add` must not overlap."""

    def __init__(self, total: int | None, *, seconds: float | None = None) -> None:
        self.total, self.seconds = total, seconds
        self.done = 0
        self._began = time.monotonic()
        self._is_watched = sys.stderr is not None and sys.stderr.isatty()
        self._bar: Any = None

    def add(self, boards: int) -> None:
        self.done += boards
        if not self._is_watched or (elapsed := time.monotonic() - self._began) < _QUIET_SECONDS:
            return
        if self._bar is None:
            from tqdm import tqdm

            self._bar = tqdm(
                total=self.total, unit=" boards", unit_scale=True, leave=False, smoothing=0, miniters=0, delay=1e-9
            )
            self._bar.start_t -= elapsed  # so that the rate and the time left count the quiet second too
            self._bar.last_print_t -= elapsed
        by_clock = round(self.done * self.seconds / elapsed) if self.seconds else None
        self._bar.total = (
            max(self.done, min(filter(None, (self.total, by_clock)), default=0)) if self.total or by_clock else None
        )
        self._bar.update(self.done - self._bar.n)

    def make_way(self) -> None:
        """Clear the bar's line before other text is written to the terminal."""
        if self._bar is not None:
            self._bar.clear()

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
