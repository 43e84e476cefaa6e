"""The searches that take a board of any size, and the tracer of one word."""
