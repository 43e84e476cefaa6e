"""Remake the built-in English list from Debian's scowl package: make_english.py [SCOWL_FOLDER]

The list is frozen, because users' daily puzzles depend on it. It came from scowl 2020.12.07-2, and a test holds its
checksum.
"""

import re
import sys
from pathlib import Path

TARGET = Path(__file__).resolve().parent.parent / "src" / "fastboggle" / "_data" / "english.txt"
SPELLINGS = ("english", "american", "british")
LARGEST_SIZE = 70


def ordinary_words(folder: Path) -> set[str]:
    """SCOWL keeps names, abbreviations and contractions in files of their own, which are left out."""
    files = [path for spelling in SPELLINGS for path in folder.glob(f"{spelling}-words.*")]
    if not files:
        sys.exit(f"no SCOWL lists in {folder}; install Debian's scowl package")
    texts = [path.read_text(encoding="utf-8") for path in files if int(path.suffix[1:]) <= LARGEST_SIZE]
    return {word for text in texts for word in text.split() if re.fullmatch("[a-z]+", word)}


if __name__ == "__main__":
    words = ordinary_words(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/dict/scowl"))
    TARGET.write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())
    print(f"{len(words):,} words in {TARGET}")
