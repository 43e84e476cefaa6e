"""The output of `best`."""

from dataclasses import dataclass

from fastboggle._api.board import Board
from fastboggle._api.faces import Face
from fastboggle._api.moves import faces_after
from fastboggle._api.play import Move
from fastboggle._api.solver import Solver
from fastboggle._api.svg import check_drawable, draw_svg
from fastboggle._errors import plural
from fastboggle._formats.text.letters import upper
from fastboggle._render.grid import draw_path
from fastboggle._render.text import BOLD, FAINT, Paint, csv_text, json_line, path_text


@dataclass(frozen=True)
class Moves:
    solver: Solver
    board: Board
    moves: list[Move]
    paint: Paint

    def faces(self) -> list[list[Face]]:
        return faces_after(self.solver, self.board, self.moves[:1])

    def swaps_of(self, move: Move) -> str:
        turkish = self.solver.lexicon.turkish
        return ", ".join(f"{row},{column} to {upper(letter, turkish=turkish)}" for row, column, letter in move.swaps)

    def headline(self) -> str:
        if not self.moves:
            return "no moves"
        best = self.moves[0]
        return f"{best.word}: {plural(best.points, 'point')}, {plural(len(best.swaps), 'swap')}"


def as_text(report: Moves) -> str:
    moves, headline = report.moves, report.paint(report.headline(), BOLD) + "\n"
    if not moves:
        return headline
    swaps = [report.swaps_of(move) for move in moves]
    digits, letters, room = len(str(moves[0].points)), max(len(move.word) for move in moves), max(map(len, swaps))
    lines = [
        f"  {move.points:>{digits}} {move.word:<{letters}}  {f'{swap:<{room}}  ' if room else ''}"
        f"{report.paint(path_text(move.path), FAINT)}\n"
        for move, swap in zip(moves, swaps, strict=True)
    ]
    return "\n".join([draw_path(report.faces(), moves[0].path, report.paint), headline, "".join(lines)])


def as_json(report: Moves) -> str:
    return json_line({"board": str(report.board), "moves": [move._asdict() for move in report.moves]})


def as_csv(report: Moves) -> str:
    rows = [
        (word, points, path_text(path), " ".join(",".join(map(str, swap)) for swap in swaps))
        for word, points, path, swaps in report.moves
    ]
    return csv_text([Move._fields, *rows])


def as_svg(report: Moves) -> str:
    check_drawable(*report.board.size)
    captions = [report.headline(), *(f"Swap {report.swaps_of(move)}" for move in report.moves[:1] if move.swaps)]
    return draw_svg(report.faces(), None, report.moves[0].path if report.moves else (), captions)


FORMATS = {"text": as_text, "json": as_json, "csv": as_csv}
