class Failure(Exception):
    """Ends a command with one line on standard error."""
