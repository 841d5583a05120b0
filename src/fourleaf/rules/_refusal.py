class Refusal(Exception):
    """Something that may not be done. `code` is stable, and `details` fill in its message."""

    def __init__(self, code: str, /, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
