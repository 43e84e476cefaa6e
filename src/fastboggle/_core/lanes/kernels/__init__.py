"""The vector search built for each instruction set, over a header of vector operations."""
