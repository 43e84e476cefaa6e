"""Decoding, letters, and each file format that is read. docs/input.md and docs/words.md specify them."""
