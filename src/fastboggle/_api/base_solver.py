"""A lexicon under a set of rules: the part of a Solver that its results need too."""

from fastboggle import _limits
from fastboggle._api.board import Board, as_read, core_text, tiles_of
from fastboggle._api.frozen import Frozen
from fastboggle._api.letter_values import fold_values
from fastboggle._api.lexicon import Lexicon
from fastboggle._api.rules import Rules
from fastboggle._arguments import Size
from fastboggle._core.board.native import BoardReader
from fastboggle._core.driver.choice import KERNELS, chosen_kernel, forced_search
from fastboggle._core.driver.native import Engine
from fastboggle._errors import InputError
from fastboggle._formats.boards.special_tiles import Tile
from fastboggle._formats.native import BoardRewriter
from fastboggle._formats.text.letters import can_join


class BaseSolver(Frozen):
    __slots__ = ("_engine", "_values", "kernel", "lexicon", "rules")
    lexicon: Lexicon
    rules: Rules
    kernel: str
    _engine: Engine
    _values: dict[str, int]  # the rules' letter values, folded as the lexicon folds

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        kernel, folding, qu = chosen_kernel(), lexicon._folding, rules.qu
        points = [rules.points_for(length) for length in range(_limits.WORD_LETTERS + 1)]
        if sum(map(int.__mul__, points, lexicon._trie.length_counts())) > _limits.SCORE:
            raise InputError("the points of all the words together pass the limit of 2**63 - 1; use smaller points")
        values = fold_values(rules.letter_values, folding)

        def rewrite(given: object, size: Size | None) -> str:
            return core_text(given, size, folding, qu, values)

        def has_value(letter: str) -> bool:
            return folding.letters(letter) in values

        def is_plain_letter(letter: str) -> bool:
            is_kept = letter.isalpha() and not can_join(letter) and folding.letters(letter) == letter
            return is_kept and (not values or letter in values)

        engine = Engine(
            lexicon._trie,
            BoardReader(
                lexicon._trie.alphabet, qu, BoardRewriter(), rewrite, is_plain_letter, has_value if values else None
            ),
            points,
            rules.min_length,
            rules.diagonals,
            values or None,
            list(rules._ratios()) if values else None,
            KERNELS[kernel],
            forced_search(),
        )
        self._set(lexicon=lexicon, rules=rules, kernel=kernel, _engine=engine, _values=values)

    def _board(self, board: object, size: Size | None) -> Board:
        return as_read(board, size, self.lexicon._folding, self.rules.qu)

    def _tiles(self, board: object, size: Size | None) -> list[list[Tile]]:
        return tiles_of(self._board(board, size), self.lexicon._folding, self.rules.qu)


def engine_of(solver: BaseSolver) -> Engine:
    return solver._engine
