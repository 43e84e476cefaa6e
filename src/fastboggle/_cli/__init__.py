"""The command line: one module a command, each with SUMMARY, EXAMPLE, OPTIONS and run(arguments)."""
