"""What the splitters of a batch file fill."""

from bisect import bisect

from fastboggle._core.board.native import Texts


class Chunk:
    """Some boards' texts, and the lines on which they start."""

    def __init__(self) -> None:
        self.texts = Texts()
        self._runs: list[tuple[int, int]] = []  # (index, line) of the first of some boards on consecutive lines

    def mark(self, index: int, line: int) -> None:
        self._runs.append((index, line))

    def add(self, text: bytes, line: int) -> None:
        self.mark(len(self.texts), line)
        self.texts.add(text)

    def line_of(self, index: int) -> int:
        first, line = self._runs[bisect(self._runs, (index + 1, 0)) - 1]
        return line + index - first
