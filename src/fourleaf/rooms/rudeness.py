"""Keeps swearing, slurs and sexual slang out of a crowd, unless its host allows them.

The lists are model-labelled. They are far narrower than what a bot never writes, which includes
words that a lesson needs, such as "slavery". Whole words are compared, so Scunthorpe gets in.
"""

import re
import unicodedata
from fnmatch import translate
from functools import cache, lru_cache

from fourleaf.languages.letters import visible
from fourleaf.rooms import words
from fourleaf.rooms.state import Room
from fourleaf.rules import Refusal

# Without accents, and with ny for ñ. A * is any letters. A plural in s needs no entry.
_ANYWHERE = """
    *fuck* fuk fck phuck shit shitty shitting shite shithead* shithole* bullshit* dipshit horseshit
    cunt bitch* asshole* arsehole* dumbass jackass arse dickhead* cocksuck* wanker* wanking twat
    bollocks bastard slut slutty whore pussy pussies titties boob boobies dildo blowjob handjob
    jizz cumshot porn porno pornhub hentai milf orgasm penis vagina anus piss pissed pissing
    nigger* nigga faggot* tranny retarded spaz wetback paki rapist pedophile paedophile
    hitler kkk siegheil
    merde merdeux emmerde* putain connard* connasse* salope salaud salopard* encul* enfoire* couille
    couillon* nique niquer niquetamere ntm branleur* branlette chier chiasse nichon
    bougnoul* youpin* negre gouine tarlouze* petasse* pouffiasse* poufiasse* tagueule
    mierda* puta puto hijoputa* hijodeputa* joder jodete jodido jodida cabron cabrona cabrones
    gilipolla* pendejo pendeja conyo cojones follar chingar chingada* chingado* maricon* sudaca
    negrata culero mamaguevo* pajero
    scheiss* *arschloch* arsch arschgeige arschgesicht fick ficken ficker fickt gefickt fickdich
    *fotze fotzen wichser* wichsen hure huren hurensohn* nutte nutten schlampe schlampen titten
    pimmel kacke pisse pissen schwuchtel* neger kanake kanaken spast spasti missgeburt
"""
# Rude in one language, and an ordinary word or name in another.
_ONLY_IN = {
    "en": "ass asses cock dick tit cum fag retard crap wank chink coon spic kike dyke rape anal",
    "fr": "con conne cul bite pute pede batard bordel foutre baise teub zob fdp negro anal",
    "es": "culo polla verga teta pene marica zorra cagar cagada hdp mamon subnormal anal",
    "de": "mongo muschi bumsen anal",
}
_ALSO_NAMES = frozenset({"con", "dick", "kike", "marica"})
_INNOCENT = re.compile(r"(?i)pique\W?nique|cul\Wde\Wsac|cum laude|moby\Wdick|maine coon")
_DISGUISES = str.maketrans("013457@$", "oieastas")
_NUMBER = re.compile(r"(?<!\S)\d+(?!\S)")
_STRETCHED = re.compile(r"(.)\1{2,}")
_SPACED_OUT = re.compile(r"(?<=\b\w)[\W_]+(?=\w\b)")
_NEW_CAPITAL = re.compile(r"(?<=[a-z])(?=[A-Z])")


@cache
def _pattern(lang: str) -> re.Pattern[str]:
    listed = f"{_ANYWHERE} {_ONLY_IN.get(lang, '')}".split()
    listed += [f"{word}s" for word in listed if not word.endswith(("s", "*"))]
    return re.compile("|".join(map(translate, listed)))


@lru_cache(maxsize=4096)  # a writer's clues are ruled on for each of their views
def rude_words(text: str, lang: str) -> frozenset[str]:
    """Those in the text, even if s p a c e d, streeetched, RunTogether or spelt with d1gits."""
    text = unicodedata.normalize("NFKD", visible(text)).replace("\u0303", "y")
    text = _INNOCENT.sub(" ", "".join(c for c in text if not unicodedata.combining(c)))
    spellings = {text, _SPACED_OUT.sub("", text), _NEW_CAPITAL.sub(" ", text)}
    spellings |= {_NUMBER.sub("", one).translate(_DISGUISES) for one in spellings}
    found = {word for one in spellings for word in re.findall(r"[^\W\d_]+", one.casefold())}
    found |= {_STRETCHED.sub(kept, word) for word in found for kept in (r"\1", r"\1\1")}
    return frozenset(filter(_pattern(lang if lang in _ONLY_IN else "").match, found))


def bars(room: Room, text: str) -> frozenset[str]:
    """The words of this text that the room does not allow."""
    if not (text and room.is_crowd) or room.settings.rude_words:
        return frozenset()
    return rude_words(text, words.language(room))


def require_polite(room: Room, *texts: str) -> None:
    if any(bars(room, text) for text in texts):
        raise Refusal("rude_text")


def require_polite_name(room: Room, *names: str) -> None:
    if any(bars(room, name) - _ALSO_NAMES for name in names):
        raise Refusal("rude_name")
