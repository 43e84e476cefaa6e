"""The objects in the stored pickles. Run this with a release installed to store that release's own."""

import io
import pickle
from pathlib import Path

import fastboggle
from fastboggle import Board, InputWarning, Lexicon, Rules, Solver, reference, roll, survey

FOLDER = Path(__file__).with_name("pickles")
WORDS = ["tea", "team", "mate", "été", "qat"]


def error_of(call):
    try:
        call()
    except Exception as error:
        return error
    raise AssertionError("no error was raised")


def examples_since_1_1():
    lexicon = Lexicon(["año", "tea", "team"], language="es")
    solver = Solver(lexicon, rules=Rules.preset("wordament", letter_values=dict.fromkeys("aemnñot", 2)))
    board = Board("[t:dw][e|o]/?[-a]")
    return {
        "Batch": solver.solve_many([board, "te/m"], words=True, cells=True, errors="null"),
        "Board": board,
        "Drag": solver.solve(board).follow([(0, 0)]),
        "ImpossibleError": error_of(lambda: roll(min_words=2, max_words=1)),
        "Lexicon": lexicon,
        "a batch's boards": solver.solve_many([board]).boards,
        "Play": solver.solve(board).ranked()[0],
        "Rules": solver.rules,
        "Solution": solver.solve(board, timeout=60),
    }


def examples_since_1_2():
    solver = Solver(Lexicon(["más", "tea", "team"], language="es"), rules="spellcast")
    return {
        "Batch": solver.solve_many(["te/ma", None], lengths=True, errors="null"),
        "Board": Board("[t:4l:dw]e/m[a:9w]"),
        "Move": solver.best_moves("te/mx", swaps=1)[0],
        "Survey": survey(200, seed=1, words=WORDS[:3]),
        "Verdict": solver.check("ma/sx", "mas"),
    }


def examples():
    lexicon = Lexicon(WORDS, fold_accents=True, turkish=True)
    rules = Rules(min_length=2, points={2: 5, 4: 9}, qu=False, diagonals=False)
    solver, result = Solver(lexicon), survey(200, seed=1, words=WORDS[:3], top=2, common_words=2)
    return {
        "Board": Board("[q]a[th]/.éI"),
        "Board.rows": Board("[q]a/tq").rows,
        "EffortError": error_of(lambda: roll(min_words=900, seed=1, effort=1)),
        "InputError": error_of(lambda: Board("ab\ncd\ne")),
        "InputError of no words": error_of(lambda: Lexicon.load(io.StringIO(""))),
        "InputWarning": InputWarning("skipped 1 entry"),
        "Lexicon": lexicon,
        "Rules": rules,
        "ScoredBoard": result.best[0],
        "Solution": solver.solve("te/ma"),
        "Solver": Solver(lexicon, rules=rules),
        "Solver.score": Solver.score,
        "a solver's score": solver.score,
        "Survey": result,
        "Verdict": solver.check("te/ma", "Team"),
        "functions": (fastboggle.optimize, fastboggle.read_boards, roll, survey),
        "reference.Solution": reference.Solver(WORDS).solve("te/ma"),
        "reference.Solver": reference.Solver(lexicon, rules=rules),
    }


if __name__ == "__main__":
    for protocol in (0, 2, pickle.HIGHEST_PROTOCOL):
        stored = {
            name: pickle.dumps(thing, protocol)
            for name, thing in examples().items()
            if protocol or name != "reference.Solver"  # which needs protocol 2
        }
        stored |= {f"since 1.1: {name}": pickle.dumps(thing, protocol) for name, thing in examples_since_1_1().items()}
        stored |= {f"since 1.2: {name}": pickle.dumps(thing, protocol) for name, thing in examples_since_1_2().items()}
        stored["since 2.0: empty Lexicon"] = pickle.dumps(Lexicon([]), protocol)
        (FOLDER / f"{fastboggle.__version__}-protocol-{protocol}.pickle").write_bytes(pickle.dumps(stored, 4))
