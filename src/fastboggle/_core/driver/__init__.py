"""Reads each board, chooses a search for it, and falls back to the next."""
