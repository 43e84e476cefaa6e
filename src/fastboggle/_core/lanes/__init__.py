"""The vector search, for boards of up to 64 symbols. search.pxi explains it."""
