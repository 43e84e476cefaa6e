"""The command line: one module a command, each with SUMMARY, EXAMPLE, add_arguments(parser) and run(arguments).

DETAILS, if it has any, follow the summary in its --help.
"""
