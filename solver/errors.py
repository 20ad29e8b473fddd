"""The one error that users are meant to see."""


class InputError(ValueError):
    """Something that the user typed or supplied cannot be used.

    The message is one plain line that names the cause and the place. `field` is the option or form field
    at fault, so that the page can put the message beside it.
    """

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field
