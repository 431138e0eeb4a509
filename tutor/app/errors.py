"""How a command gives up."""


class CommandError(Exception):
    """A problem that the user can mend. Its message is printed, with no traceback."""
