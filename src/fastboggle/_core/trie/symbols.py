"""Spell the letters of any alphabet in the 32 symbols that a trie node's mask has room for."""

SYMBOLS = 32


def assign_symbols(counts: dict[str, int]) -> dict[str, bytes]:
    """Give each letter one to three symbols, and the common letters one.

    Rare letters that are neighbours in code-point order share a first symbol. So spellings sort as their letters do,
    and none begins another: the trie can be built straight from the sorted words.
    """
    letters = sorted(counts)
    low, high = 0, sum(counts.values()) if len(letters) > SYMBOLS else 0
    while low < high:
        middle = (low + high) // 2
        if len(_group(letters, counts, middle)) <= SYMBOLS:
            high = middle
        else:
            low = middle + 1

    spellings = {}
    for first, group in enumerate(_group(letters, counts, low)):
        for place, letter in enumerate(group):
            rest = () if len(group) == 1 else (place,) if len(group) <= SYMBOLS else divmod(place, SYMBOLS)
            spellings[letter] = bytes((first, *rest))
    return spellings


def _group(letters: list[str], counts: dict[str, int], heaviest: int) -> list[list[str]]:
    """Cut the alphabet into runs that are a single letter, or occur at most `heaviest` times in all."""
    groups: list[list[str]] = []
    weight = 0
    for letter in letters:
        weight += counts[letter]
        if not groups or weight > heaviest or len(groups[-1]) == SYMBOLS * SYMBOLS:
            groups.append([])
            weight = counts[letter]
        groups[-1].append(letter)
    return groups
