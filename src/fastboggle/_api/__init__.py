"""The library's classes. They check all input, so that the core need not."""
