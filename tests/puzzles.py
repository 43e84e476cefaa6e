"""Plain checks of rolled and optimised boards."""

from fastboggle import Board


def tiles_of(board):
    return [tile for row in Board(board).rows for tile in row]


def letters_of(tile):
    return tile.partition(":")[0].replace("q|q", "q")


def is_a_roll(board, dice, holes=0):
    """Whether each tile, but for some holes, can be given a die of its own."""
    tiles, tile_of = sorted(map(letters_of, tiles_of(board)))[holes:], {}

    def place(tile, tried):
        for die, faces in enumerate(dice):
            if tile in faces and die not in tried:
                tried.add(die)
                if die not in tile_of or place(tile_of[die], tried):
                    tile_of[die] = tile
                    return True
        return False

    return all(place(tile, set()) for tile in tiles)


def fills(board, template):
    def is_kept(tile, given):
        if not given.startswith("?"):
            return tile == given
        return letters_of(tile).isalpha() and tile.partition(":")[2] == given.partition(":")[2]

    return board.size == Board(template).size and all(map(is_kept, tiles_of(board), tiles_of(template)))


def turned(board):
    """Its rotations and reflections, as rows."""
    rows, images = board.rows, set()
    for _ in range(4):
        rows = tuple(zip(*rows[::-1], strict=True))
        images |= {rows, rows[::-1]}
    return frozenset(images)
