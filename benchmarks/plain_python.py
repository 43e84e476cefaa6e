"""The search that a Python programmer would write for 4x4 boards: a trie of dicts, and a bitmask of visited cells."""

from collections.abc import Iterable
from typing import Any

POINTS = [0, 0, 0, 1, 1, 2, 3, 5, 11]
NEIGHBOURS = [
    [other for other in range(16) if other != cell and abs(other // 4 - cell // 4) < 2 > abs(other % 4 - cell % 4)]
    for cell in range(16)
]


class Plain:
    def __init__(self, words: Iterable[str]) -> None:
        self.trie: dict[str, Any] = {}
        for word in words:
            if len(word) >= 3 and word.count("q") == word.count("qu"):
                node = self.trie
                for letter in word.replace("qu", "q"):
                    node = node.setdefault(letter, {})
                node["$"] = word

    def solve(self, board: str) -> tuple[int, str | None, int]:
        found = set()

        def search(node: dict[str, Any], cell: int, visited: int) -> None:
            if "$" in node:
                found.add(node["$"])
            for other in NEIGHBOURS[cell]:
                if board[other] in node and not visited >> other & 1:
                    search(node[board[other]], other, visited | 1 << other)

        for cell, letter in enumerate(board):
            if letter in self.trie:
                search(self.trie[letter], cell, 1 << cell)
        score = sum(POINTS[min(len(word), 8)] for word in found)
        return score, max(sorted(found), key=len, default=None), len(found)
