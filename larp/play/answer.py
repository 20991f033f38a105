"""What the giver of a command is told."""

from dataclasses import dataclass

from larp.rules.core.actor import Actor
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public


@dataclass(frozen=True, kw_only=True)
class Answer:
    ok: bool
    made: Id | None = None
    """The id of whatever the command made, such as a challenge."""
    revision: int | None = None
    """The journal entry that it became."""
    code: str = ""
    sentence: str = ""
    overrulable: bool = False

    @classmethod
    def refusing(cls, refusal: Refusal, actor: Actor) -> "Answer":
        if actor.knows_secrets:
            return cls(
                ok=False, code=refusal.code, sentence=refusal.sentence, overrulable=refusal.overrulable
            )
        return cls(ok=False, code=refusal.code, sentence=public(refusal.sentence))

    def or_raise(self) -> "Answer":
        """For a caller that would rather handle a refusal as an exception."""
        if not self.ok:
            raise Refusal(self.code, self.sentence, overrulable=self.overrulable)
        return self
