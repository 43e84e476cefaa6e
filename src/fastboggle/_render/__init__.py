"""Results as people and programs read them: rows, a terminal grid, pictures and charts."""
