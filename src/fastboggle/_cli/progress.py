"""A progress bar on a terminal's standard error, for work that has lasted a second."""

from __future__ import annotations

import sys
from typing import Any

_QUIET_SECONDS = 1.0
# tqdm's own formats would round the counts as they do the rate, and show 3 boards of 7 as 3.00/7.00.
_WITH_TOTAL = "{l_bar}{bar}| {n:,}/{total:,} [{elapsed}<{remaining}, {rate_noinv_fmt}{postfix}]"
_WITH_NO_TOTAL = "{n:,} boards [{elapsed}, {rate_noinv_fmt}{postfix}]"


class Progress:
    """Counts boards. With `seconds`, the bar follows the clock. Calls of `add` must not overlap."""

    def __init__(self, total: int | None, *, seconds: float | None = None) -> None:
        self.total, self.seconds, self.done = total, seconds, 0
        self._bar: Any = None
        self._is_drawn = False
        if sys.stderr is not None and sys.stderr.isatty():
            from tqdm import tqdm  # slow to load, and pipes never need it

            self._bar = tqdm(
                unit=" boards", unit_scale=True, leave=False, smoothing=0, miniters=0, delay=_QUIET_SECONDS
            )

    def add(self, boards: int, *, tried: int = 0) -> None:
        """`tried` is how many boards in all were looked at to find these."""
        self.done += boards
        if self._bar is None:
            return
        if tried:
            self._bar.set_postfix_str(f"{tried:,} tried", refresh=False)
        by_clock = self.seconds and round(self.done * self.seconds / max(self._bar.format_dict["elapsed"], 1e-9))
        totals = [total for total in (self.total, by_clock) if total]
        self._bar.total = max(self.done, min(totals)) if totals else None
        self._bar.bar_format = _WITH_TOTAL if totals else _WITH_NO_TOTAL
        self._is_drawn |= bool(self._bar.update(boards))

    def make_way(self) -> None:
        """Clear the bar's line before other text is written to the terminal."""
        if self._is_drawn:
            self._bar.clear()

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
