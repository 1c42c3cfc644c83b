"""The ways of saying no. A refusal changes nothing."""


class Refusal(Exception):
    """Carries a code for programs, and a sentence that a volunteer understands.

    `wording` is a literal English sentence with `%(name)s` slots for `values`. It is filled in
    late, so that each device can read it in its own language.
    """

    def __init__(self, code: str, wording: str, /, **values: object) -> None:
        super().__init__(wording % values)
        self.code = code
        self.wording = wording
        self.values = values


class Malformed(Refusal):
    """Not understood."""


class Forbidden(Refusal):
    """Not this role's to do."""


class Missing(Refusal):
    """No such party, kid or game."""


class Illegal(Refusal):
    """Against the rules now, or out of date."""


class Unknown(Refusal):
    """No key, or one that opens nothing."""


class TooBig(Refusal):
    """Past a limit of size."""


class TooFast(Refusal):
    """Past a limit of rate."""


class Unsaved(Refusal):
    """Could not be saved."""
