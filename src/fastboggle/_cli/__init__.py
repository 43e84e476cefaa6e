"""The command line: one module a command, each with SUMMARY, EXAMPLE, add_arguments(parser) and run(arguments).

In its --help, any DETAILS follow the summary, and the options that its USAGE names come first.
"""
