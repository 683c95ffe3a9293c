"""The exceptions that rexdsl raises on purpose."""


class RexError(Exception):
    """Root of every error that names its own cause."""


class UsageError(RexError):
    """A request that cannot be carried out, such as an unknown domain."""


class PageError(RexError):
    """An input that cannot be read as a web page."""
