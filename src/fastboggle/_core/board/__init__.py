"""Boards: their text, their tiles, and which cells are neighbours."""
