"""Turns what a caller sent into typed data, or into a refusal that names the cause."""

from typing import Any, TypeVar, overload

import msgspec

from kiosk.refusals import Malformed

T = TypeVar("T")


@overload
def read(sent: object, shape: type[T]) -> T: ...
@overload
def read(sent: object, shape: Any) -> Any: ...
def read(sent: object, shape: Any) -> Any:
    try:
        return msgspec.convert(sent, shape)
    except (msgspec.ValidationError, UnicodeError) as cause:
        raise Malformed(
            "not_understood", "That was not understood: %(cause)s.", cause=str(cause)[:200]
        ) from None
