"""The words, their alphabet, and the trie that is built from them."""
