"""The sieve, which searches 512 boards at once. search.pxi explains it."""
