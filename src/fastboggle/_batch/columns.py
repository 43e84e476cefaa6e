"""The columns of a batch's results. Every writer takes their names and their order from here."""

# From each name to the option of solve_many that asks for it, if one must.
_COLUMNS = {
    "score": None,
    "longest": None,
    "count": None,
    "words": "words",
    "length_counts": "lengths",
    "cell_counts": "cells",
    "start_counts": "cells",
}


def column_names(*, words: bool = False, lengths: bool = False, cells: bool = False) -> list[str]:
    asked = {None: True, "words": words, "lengths": lengths, "cells": cells}
    return [name for name, option in _COLUMNS.items() if asked[option]]
