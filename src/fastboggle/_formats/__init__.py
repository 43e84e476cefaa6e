"""Text in and out: decoding, letters, and each file format. docs/input.md is the specification."""
