"""Word lists, languages and the compiled lexicon. docs/words.md specifies them."""
