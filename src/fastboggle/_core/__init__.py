"""The flat trie and the searches: no files and no formatting. docs/design.md explains them."""
