"""The solver: a lexicon under a set of rules."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.batch import Batch, solve_batches
from fastboggle._api.board import BoardLike
from fastboggle._api.lexicon import Words, as_lexicon
from fastboggle._api.moves import find_moves
from fastboggle._api.play import Move
from fastboggle._api.rules import Rules, as_rules
from fastboggle._api.score import score
from fastboggle._api.solution import Solution
from fastboggle._api.verdict import Verdict, judge
from fastboggle._arguments import SizeLike, check_size, deadline_after, whole_number
from fastboggle._batch.options import BatchOptions
from fastboggle._core.driver.native import Deadline


class Solver(BaseSolver):
    """Finds the words on boards. One solver may be used from many threads at once.

    `words` is a path, a Lexicon or any iterable of words, and by default the built-in English list. `rules` is a
    preset's name or Rules. Every call that takes boards takes `size=(rows, columns)`, or 5 for 5x5, for flat text.

    >>> Solver(["cat", "act"], rules="classic").solve("ca/tx")
    <Solution score=2 longest='act' count=2>
    """

    __module__ = "fastboggle"
    __slots__ = ()

    def __init__(self, words: Words = None, *, rules: Rules | str = "classic") -> None:
        rules = as_rules(rules)  # first, since a word list may take a while to load
        super().__init__(as_lexicon(words), rules)

    def solve(self, board: BoardLike, *, size: SizeLike | None = None, timeout: float | None = None) -> Solution:
        """Find every word on a board: text, bytes, rows, rows of tiles, or a Board.

        After `timeout` seconds it raises TimeoutError. Each later call on the solution gets as long again.

        >>> Solver().solve("pers/latg/sine/ters").longest
        'argentites'
        """
        return Solution(self, board, None if size is None else check_size(size), timeout)

    score = score

    def check(
        self,
        board: BoardLike,
        word: str | None = None,
        *,
        path: Iterable[Sequence[int]] | None = None,
        size: SizeLike | None = None,
        timeout: float | None = None,
    ) -> Verdict:
        """Judge a guess, and the player's own `path` of (row, column) if there is one. Any string gets a verdict.

        The points are those of that path, or else of the best. With only a path, the guess is the word that it spells.

        >>> Solver().check("te/ma", "meet").reason
        'not-on-board'
        """
        return judge(self, board, check_size(size), word, path, timeout)

    def best_moves(
        self,
        board: BoardLike,
        *,
        swaps: int = 0,
        top: int = 10,
        size: SizeLike | None = None,
        timeout: float | None = None,
    ) -> list[Move]:
        """The `top` best words if up to `swaps` tiles, from 0 to 3, may each be turned into any one letter.

        The order is by most points, then fewest swaps, then as in `Solution.ranked`.

        >>> move = Solver(["team", "text"], rules="spellcast").best_moves("te/t[a:tl]", swaps=1)[0]
        >>> move.word, move.points, move.swaps
        ('text', 26, ((1, 1, 'x'),))
        """
        return find_moves(self, board, check_size(size), swaps, top, timeout)

    def solve_many(
        self,
        boards: Iterable[BoardLike] | Any,
        *,
        workers: int = 1,
        words: bool = False,
        cells: bool = False,
        lengths: bool = False,
        size: SizeLike | None = None,
        alphabet: str | Sequence[str] | None = None,
        errors: Literal["raise", "null"] = "raise",
        timeout: float | None = None,
    ) -> Batch:
        """Solve an iterable of boards, an array, or an Arrow string column, on `workers` threads (-1 for every core).

        With `words`, the batch keeps every board's word ids. With `cells`, it counts the words on each cell, and the
        boards must have one size. With `lengths`, it counts the words of each length. With an `alphabet`, the boards
        are an array of integers that index it. With errors="null", a bad board gets a null row. After `timeout` seconds
        it raises TimeoutError.

        >>> batch = Solver(["cat", "act"]).solve_many(["ca/tx", "xx/xx"])
        >>> batch.scores.tolist(), list(batch.longest)
        ([2, 0], ['act', None])
        """
        options = BatchOptions(
            workers=workers, words=words, cells=cells, lengths=lengths, alphabet=alphabet, errors=errors
        )
        options.size = check_size(size)
        options.deadline = Deadline(deadline_after(timeout))
        (batch,) = solve_batches(self, boards, options)
        return batch

    def solve_iter(
        self,
        boards: Iterable[BoardLike] | Any,
        *,
        workers: int = 1,
        words: bool = False,
        cells: bool = False,
        lengths: bool = False,
        size: SizeLike | None = None,
        alphabet: str | Sequence[str] | None = None,
        errors: Literal["raise", "null"] = "raise",
        batch_size: int = 65_536,
    ) -> Iterator[Batch]:
        """Like `solve_many`, in constant memory: yield batches of at most `batch_size` from a stream that may not end.

        A bad board raises after the results of all the boards before it have been yielded. A file from read_boards is
        solved ahead, in numbers that are fastest. Any other source needs a `batch_size` of 500,000 or so for that.

        >>> [len(batch) for batch in Solver().solve_iter(["te/ma"] * 5, batch_size=2)]
        [2, 2, 1]
        """
        options = BatchOptions(
            workers=workers, words=words, cells=cells, lengths=lengths, alphabet=alphabet, errors=errors
        )
        options.size = check_size(size)
        options.batch_size = whole_number("batch_size", batch_size, 1)
        return solve_batches(self, boards, options)

    def __getstate__(self) -> dict[str, Any]:
        return {"words": self.lexicon, "rules": self.rules}

    def __setstate__(self, state: dict[str, Any]) -> None:
        Solver.__init__(self, **state)

    def __repr__(self) -> str:
        return f"<Solver of {len(self.lexicon):,} words, {self.rules!r}, {self.kernel} kernel>"
