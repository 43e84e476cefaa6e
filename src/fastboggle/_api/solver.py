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

    Args:
        words: The path of a word list, a `Lexicon`, or any iterable of words. The default is the built-in English list.
        rules: A `Rules`, or the name of a preset.

    Attributes:
        lexicon: The words, as a `Lexicon`.
        rules: The rules, as a `Rules`.
        kernel: The name of the instruction set in use, such as "avx2".

    Raises:
        InputError: The word list or the rules cannot be used.
        OSError: The word list's file cannot be read.

    >>> Solver(["cat", "act"], rules="classic").solve("ca/tx")
    <Solution score=2 longest='act' count=2>
    """

    __module__ = "fastboggle"
    __slots__ = ()

    def __init__(self, words: Words = None, *, rules: Rules | str = "classic") -> None:
        rules = as_rules(rules)  # first, since a word list may take a while to load
        super().__init__(as_lexicon(words), rules)

    def solve(self, board: BoardLike, *, size: SizeLike | None = None, timeout: float | None = None) -> Solution:
        """Find every word on one board.

        Args:
            board: Any form that `Board` takes.
            size: `(rows, columns)`, or 5 for 5x5. Flat text that is not square needs it.
            timeout: A limit in seconds. Each later call on the solution has the same limit.

        Returns:
            The score, the words, and their paths.

        Raises:
            InputError: The board cannot be read, or the rules cannot score it.
            TimeoutError: The time ran out.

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
        """Judge a player's guess. `board`, `size`, `timeout` and the errors are as in `solve`.

        Args:
            word: The guess, which may be any string. The default is the word that `path` spells.
            path: The player's cells, each as `(row, column)` from 0. The default is the word's best path.

        Returns:
            Whether the guess counts, with its points or the reason that it fails.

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
        """Find the best words when tiles may be changed. `board`, `size` and `timeout` are as in `solve`.

        Args:
            swaps: How many tiles may each be turned into any one letter, from 0 to 3.
            top: The most moves to return.

        Returns:
            One move for each word: by most points, then fewest swaps, then as in `Solution.ranked`.

        Raises:
            InputError: As in `solve`. Swaps also refuse over 64 cells, and wildcard, first-only or last-only tiles.
            TimeoutError: The time ran out.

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
        """Solve many boards in one call. A large batch is much faster than a loop over `solve`.

        Args:
            boards: An iterable of boards, a file from `read_boards`, an array, or a pandas, Polars or Arrow column.
            workers: The number of threads, or -1 for every core.
            words: Keep each board's words.
            cells: Count the words that use each cell. The boards must all have the same size.
            lengths: Count each board's words by length.
            size: `(rows, columns)`, or 5 for 5x5. Flat text that is not square needs it.
            alphabet: A string or list of tiles. The boards are then an array of integers that index it.
            errors: With "null", a bad board gets a null row, and its message goes in `Batch.errors`.
            timeout: A limit in seconds for the whole call.

        Returns:
            The results, in the order of the boards.

        Raises:
            InputError: A board is bad and `errors` is "raise", or a file of boards is malformed.
            TimeoutError: The time ran out.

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
        """Solve a stream of boards in constant memory. The stream need not end.

        `boards`, `workers`, `words`, `cells`, `lengths`, `size`, `alphabet` and `errors` are as in `solve_many`.

        Args:
            batch_size: The most boards in one batch. About 500,000 is faster than the default, but takes more memory.
                A file from `read_boards` does not need that, since it is solved ahead in large parts.

        Returns:
            An iterator of batches, in the order of the boards.

        Raises:
            InputError: As in `solve_many`. The results of all the boards before a bad one are yielded first.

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
