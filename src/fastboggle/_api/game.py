"""A lexicon under a set of rules: the part of a Solver that its results need too."""

from fastboggle import _limits
from fastboggle._api.board import Board, as_board, core_text
from fastboggle._api.frozen import Frozen
from fastboggle._api.lexicon import Lexicon
from fastboggle._api.rules import Rules
from fastboggle._arguments import Size
from fastboggle._core.driver.choice import chosen_kernel, forced_search, load_kernel
from fastboggle._core.driver.native import Engine
from fastboggle._core.search.native import PathFinder
from fastboggle._errors import InputError
from fastboggle._forking import guard_forks

guard_forks()


class Game(Frozen):
    __slots__ = ("_engine", "kernel", "lexicon", "rules")
    lexicon: Lexicon
    rules: Rules
    kernel: str
    _engine: Engine

    def __init__(self, lexicon: Lexicon, rules: Rules) -> None:
        kernel, folding, qu = chosen_kernel(), lexicon._folding, rules.qu
        points = [rules.points_for(length) for length in range(_limits.WORD_LETTERS + 1)]
        if sum(map(int.__mul__, points, lexicon._trie.length_counts())) > _limits.SCORE:
            raise InputError("the points of all the words together pass the limit of 2**63 - 1; use smaller points")

        def rewrite(board: object, size: Size | None) -> str:
            return core_text(as_board(board, size, qu), folding)

        engine = Engine(
            lexicon._trie, points, rules.min_length, qu, rules.diagonals, load_kernel(kernel), forced_search(), rewrite
        )
        self._set(lexicon=lexicon, rules=rules, kernel=kernel, _engine=engine)

    def _board(self, board: object, size: Size | None) -> Board:
        return as_board(board, size, self.rules.qu)

    def _path_finder(self, board: object, size: Size | None) -> PathFinder:
        return PathFinder(self._engine.reader, board, size, self.rules.diagonals)


def engine_of(game: Game) -> Engine:
    return game._engine
