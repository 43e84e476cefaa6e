"""Decoding, letters, and each file format that is read. docs/input.md is the specification."""
