"""Where many boards come from, and how they are shared among workers."""
