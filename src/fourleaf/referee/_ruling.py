from dataclasses import dataclass, field
from typing import Literal

from fourleaf.languages import say

Verdict = Literal["legal", "doubtful", "illegal"]
Strictness = Literal["relaxed", "standard", "strict"]


@dataclass(frozen=True, slots=True)
class Ruling:
    """`reason` is a stable code, None for a legal clue. `details` fill in its sentence.

    Where one code has several sentences, the detail `wording` names the one that fits.
    """

    verdict: Verdict
    reason: str | None = None
    details: dict[str, str] = field(default_factory=dict)

    def sentence(self, lang: str = "en") -> str:
        wording = self.details.get("wording", self.reason or "legal")
        sentence = say(f"ruling.{wording}", self.details, lang)
        if "suggestion" in self.details:
            return f"{sentence} {say('ruling.did_you_mean', self.details, lang)}"
        return sentence
