"""The options that commands share. Each file declares some, and makes the objects that they stand for."""
