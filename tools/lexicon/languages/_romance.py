"""What French and Spanish share."""

from tools.lexicon.from_hunspell.grammar import Grammar


class Romance(Grammar):
    verb_prefixes = "en em a"
    learned_prefixes = (
        "aero aéro ante anti archi auto contra contre extra hyper inter medio micro mini multi "
        "para semi sobre sous super sur tele télé tri ultra"
    )

    def is_feminine(self, form: str, base: str) -> bool:
        return form.removesuffix("s") in (base + "e", base.removesuffix("o") + "a")
