"""Each file format that is read. Every guess at a layout is in a file named for guesses, or in boards/layout.pxi."""
