"""The grammar of one board, and files of many. docs/input.md specifies them."""
