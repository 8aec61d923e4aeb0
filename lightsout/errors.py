"""The one error that bad input raises, in every game and through every way in."""


class InputError(ValueError):
    """Input that cannot be used. The message names the cause; `field` names the input."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


def check_range(field: str, value: object, low: int, high: int) -> None:
    """Raise `InputError` unless `value` is a whole number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{field} must be a whole number from {low} to {high}", field)
