"""The message for each fault that the board reader finds."""

from fastboggle import _limits
from fastboggle._arguments import Size
from fastboggle._errors import InputError, on_line, option, plural, quote, worded
from fastboggle._formats.text.decoding import ask_for_encoding, undecoded_byte
from fastboggle._formats.text.letters import APOSTROPHES, UKRAINIAN_APOSTROPHE


def _refusal(character: str) -> str:
    if (byte := undecoded_byte(character)) is not None:
        return f"the byte 0x{byte:02x} is not valid UTF-8; {ask_for_encoding()}"
    if character in "(){}<>":
        return f"{character!r} is not a letter; a tile of several letters goes in square brackets, as in [qu]"
    if character in "[]":
        return f"found an unmatched {character!r}; write a tile of several letters as [qu]"
    message = f"{character!r} is not a letter; a tile is a letter, letters in brackets, or '.' for a hole"
    if character in "23456789":
        message += f"; a multiplier is written as in [e:{character}w], or given with {option('bonus')}"
    return message + f"; Ukrainian's apostrophe is {UKRAINIAN_APOSTROPHE} (U+02BC)" * (character in APOSTROPHES)


def explain(
    kind: str, text: str = "", line: int = 0, row: int = 0, found: Size = (0, 0), expected: Size = (0, 0)
) -> InputError:
    """For ragged rows, `found` and `expected` are each a row's number and its length.

    For a tile's scoring, `found` ends with the byte at which the faulty part starts.
    """
    shown, count, batch = quote(text), found[1], worded(library="read_boards", command="batch")
    seen, asked, place = "{}x{}".format(*found), "{}x{}".format(*expected), f"row {row}: " if row else ""
    match kind:
        case "character":
            message = place + _refusal(text)
        case "long tile":
            message = f"{place}the tile {shown} passes the limit of {_limits.TILE_LETTERS} letters"
        case "form":
            message = (
                f"{place}the tile {shown} is none of the forms [qu], [e:dl], [la:10], [i|s], [rea-], [-ing] and [?:dw]"
            )
        case "value":
            message = f"{place}the tile {shown} passes the limit of {_limits.LETTER_VALUE:,} points"
        case "choices":
            message = f"{place}the tile {shown} passes the limit of {_limits.TILE_CHOICES} choices"
        case "scoring":
            part = text.encode()[count:].decode().split(":")[0].removesuffix("]")
            message = f"{place}the tile {shown} has {quote(part)}; "
            message += (
                "a tile may have one whole-number value, one of dl, tl and 2l to 9l, and one of dw, tw and 2w to 9w"
            )
        case "bytes":
            message = f"the board's text passes the limit of {_limits.BOARD_BYTES:,} bytes"
        case "cells":
            message = f"the board passes the limit of {_limits.CELLS:,} cells (4096x4096)"
        case "empty":
            message = "the board is empty"
        case "no cells":
            message = f"the first line gives the size {seen}, which has no cells"
        case "header":
            message = f"the first line gives the size {seen}, but {asked} was asked for"
        case "size":
            message = f"the board is {seen}, but its size is given as {asked}"
        case "count":
            message = f"{shown} has {plural(count, 'tile')}, but a {asked} board has {expected[0] * expected[1]}"
        case "no square":
            message = f"{shown} has {count} tiles, which is no square; put '/' between the rows, "
            message += f"or give the size, as in {option('size', likely_size(count))}"
        case "flat list":
            message = f"a flat list of {count} tiles could be one column or several; "
            message += f"give the size, as in {option('size', likely_size(count))}, or a list of rows"
        case "ragged":
            message = f"row {row} ({shown}) has {plural(count, 'tile')}, but row {expected[0]} has {expected[1]}; "
            message += "rows must be equally long, with '.' for a hole"
        case "slash":
            message = f"found '/' in a board of several lines; for one board a line, use {batch}"
        case "whole boards":
            message = f"each row looks like a whole board; use {batch} for several, or brackets for long tiles"
        case "squares":
            message = f"this could be {found[0] // count} boards or one; use {batch} for several, "
            message += f"or give the size of the one, as in {option('size', found)}"
        case _:
            message = "the board is neither text nor a list of rows"
    return on_line(message, line)


def likely_size(cells: int) -> Size:
    """The one that is nearest to a square."""
    rows = max(rows for rows in range(1, int(cells**0.5) + 1) if cells % rows == 0)
    return rows, cells // rows
