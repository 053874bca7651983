"""The base of everything that is stored or loaded."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from core.base.message import Msg, Refusal


class Model(BaseModel):
    # Validators are built on first use, which keeps start-up short.
    model_config = ConfigDict(extra="forbid", defer_build=True, allow_inf_nan=False)

    @classmethod
    def checked(cls, raw: object) -> Self:
        """Validate what came from outside, and refuse it by naming the first bad field."""
        try:
            return cls.model_validate(raw)
        except ValidationError as error:
            place = ".".join(str(part) for part in error.errors()[0]["loc"]) or cls.__name__
            raise Refusal(Msg("engine.bad_field", field=place)) from error

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")

    def overwrite(self, other: Self) -> None:
        """Take another's values in place, so that a rule in mid-action keeps seeing this object."""
        for name in type(self).model_fields:
            setattr(self, name, getattr(other, name))
