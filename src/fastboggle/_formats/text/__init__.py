"""From bytes to tidy text, for every reader, and from bytes to a file."""
