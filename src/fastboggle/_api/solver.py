"""The solver: a lexicon under a set of rules."""

from __future__ import annotations

from fastboggle import _limits
from fastboggle._api.board import Board, as_board, core_text
from fastboggle._api.frozen import Frozen
from fastboggle._api.lexicon import Lexicon, as_lexicon
from fastboggle._api.rules import Rules, as_rules
from fastboggle._api.score import score
from fastboggle._api.solution import Solution
from fastboggle._arguments import check_size
from fastboggle._core.engine import Engine
from fastboggle._core.kernels import chosen_kernel, load_kernel
from fastboggle._errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    import os
    from collections.abc import Iterable, Iterator, Sequence
    from typing import Any, TypeAlias

    from fastboggle._api.batch import Batch
    from fastboggle._api.board import BoardLike
    from fastboggle._api.verdict import Verdict
    from fastboggle._core.paths import PathFinder

    Words: TypeAlias = Lexicon | str | os.PathLike[str] | Iterable[str] | None


class Solver(Frozen):
    """Finds the words on boards. One solver may be used from many threads at once.

    `words` is a path, a Lexicon or any iterable of words, and by default the built-in English list. `rules` is a
    preset's name or Rules. Every call that takes boards takes `size=(rows, columns)` for flat text that is not square.

    >>> Solver(["cat", "act"], rules="classic").solve("ca/tx")
    <Solution score=2 longest='act' count=2>
    """

    __module__ = "fastboggle"
    __slots__ = ("_engine", "kernel", "lexicon", "rules")
    lexicon: Lexicon
    rules: Rules
    kernel: str
    _engine: Engine

    def __init__(self, words: Words = None, *, rules: Rules | str = "classic") -> None:
        kernel, rules, lexicon = chosen_kernel(), as_rules(rules), as_lexicon(words)
        folding, qu = lexicon._folding, rules.qu
        points = [rules.points_for(length) for length in range(_limits.WORD_LETTERS + 1)]
        if sum(map(int.__mul__, points, lexicon._trie.length_counts())) > _limits.SCORE:
            raise InputError("the points of all the words together pass the limit of 2**63 - 1; use smaller points")

        def rewrite(board: object, size: tuple[int, int] | None) -> str:
            return core_text(as_board(board, size, qu), folding)

        engine = Engine(lexicon._trie, points, rules.min_length, qu, rules.diagonals, load_kernel(kernel), rewrite)
        self._set(lexicon=lexicon, rules=rules, kernel=kernel, _engine=engine)

    def solve(self, board: BoardLike, *, size: tuple[int, int] | None = None) -> Solution:
        """Find every word on a board: text, bytes, rows, rows of tiles, or a Board.

        >>> Solver().solve("pers/latg/sine/ters").longest
        'argentites'
        """
        size = None if size is None else check_size(size)
        # A list could change before the solution's paths are asked for.
        return Solution(self, board if isinstance(board, (str, bytes)) else self._board(board, size), size)

    score = score

    def check(
        self,
        board: BoardLike,
        word: str,
        *,
        path: Iterable[Sequence[int]] | None = None,
        size: tuple[int, int] | None = None,
    ) -> Verdict:
        """Judge a guess, and the player's own `path` of (row, column) if there is one. Any string gets a verdict.

        >>> Solver().check("te/ma", "meet").reason
        'not-on-board'
        """
        from fastboggle._api.verdict import judge

        return judge(self, board, check_size(size), word, path)

    def solve_many(
        self,
        boards: Iterable[BoardLike] | Any,
        *,
        workers: int = 1,
        words: bool = False,
        size: tuple[int, int] | None = None,
    ) -> Batch:
        """Solve an iterable of boards, an array, or an Arrow string column, on `workers` threads (-1 for every core).

        With `words`, the batch keeps every board's word ids.

        >>> batch = Solver(["cat", "act"]).solve_many(["ca/tx", "xx/xx"])
        >>> batch.scores.tolist(), list(batch.longest)
        ([2, 0], ['act', None])
        """
        from fastboggle._api.batching import solve_many

        return solve_many(self, boards, workers, words, size)

    def solve_iter(
        self,
        boards: Iterable[BoardLike] | Any,
        *,
        workers: int = 1,
        words: bool = False,
        size: tuple[int, int] | None = None,
        batch_size: int = 65_536,
    ) -> Iterator[Batch]:
        """Like `solve_many`, in constant memory: yield batches of at most `batch_size` from a stream that may not end.

        A bad board raises after the results of all the boards before it have been yielded.

        >>> [len(batch) for batch in Solver().solve_iter(["te/ma"] * 5, batch_size=2)]
        [2, 2, 1]
        """
        from fastboggle._api.batching import solve_iter

        return solve_iter(self, boards, workers, words, size, batch_size)

    def _board(self, board: object, size: tuple[int, int] | None) -> Board:
        return as_board(board, size, self.rules.qu)

    def _path_finder(self, board: object, size: tuple[int, int] | None) -> PathFinder:
        from fastboggle._core.paths import PathFinder

        return PathFinder(self._engine, board, size)

    def __getstate__(self) -> dict[str, Any]:
        return {"words": self.lexicon, "rules": self.rules}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Solver.__init__(self, **state)

    def __repr__(self) -> str:
        return f"<Solver of {len(self.lexicon):,} words, {self.rules!r}, {self.kernel} kernel>"
