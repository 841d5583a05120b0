"""What the name of a column or a pack says about it. Its contents have the last word."""

import re
from enum import IntEnum


class Promise(IntEnum):
    """Of keywords."""

    NONE = 0  # "Notes"
    UNKNOWN = 1
    FAINT = 2  # "Text", which is a fair keyword too
    LIKELY = 3  # "Suggest a word"
    SURE = 4  # "Word"


def _only(names: str) -> re.Pattern[str]:
    before, number, aside = r"(\W*+|\W{0,8})", r"[ _#-]*+\d++|[ _][a-d]", r" ?[(\[].*[)\]]"
    return re.compile(rf"{before}({names})({number})?(?>{aside})?\W*+", re.IGNORECASE)


def _among(names: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W\d_])({names})(?![^\W\d_])", re.IGNORECASE)


_LONGEST = 300
_WORD = (
    r"(key[ _-]?)?words?([ _]?list)?|vocab(ulary|ulaire|ulario)?|mots?([ -]cl[ée]s?)?"
    r"|palabras?( claves?)?|(stich|schlüssel)?w(ort|örter)(liste)?|begriffe?|vokabeln?"
)
# In a list of one column, these may be keywords in their own language or in another.
_FOREIGN_WORD = (
    r"parol[ae]|palavras?|woord(en)?|ord|sanat?|s[łl]ow[oa]|slov[oa]|szó|cuvânt|kelime\w*|sözcük"
    r"|kata|từ|слов[оа]|λέξη|λέξεις|מילה|كلمة|کلمه|शब्द"
)
_UNSPACED_WORD = "単語|言葉|ワード|お題|词语|单词|詞語|單詞|关键词|단어"
_TEXT = "terms?|termes?|términos?|items?|entry|entries|texte?|texto|label|value|list|column|nouns?"
_EDGE = "top|right|bottom|left|north|east|south|west|edge|side"
_NAME = "names?|nom|nombre"
_LANGUAGE = (
    "english|french|spanish|german|italian|portuguese|dutch|russian|polish|turkish|greek|swedish|"
    "japanese|chinese|korean|arabic|latin|anglais|français|espagnol|allemand|italien|inglés|"
    "francés|español|alemán|englisch|französisch|spanisch|deutsch|italienisch|italiano|inglese|"
    "português|inglês|nederlands|engels|polski|türkçe|svenska|русский|английский|日本語|英語|中文"
)
_LANGUAGE_CODE = "(en|fr|es|de|it|pt|nl|ru|pl|tr|el|sv|ja|zh|ko|ar)([-_][a-z]{2})?"
_OTHER = (
    "ids?|uuid|slug|nr|n°|num|number|index|rank|row|categor(y|ies)|catégories?|categor[ií]as?|"
    "kategorien?|themes?|thème|th?ema|topic|subject|group|type|class|pos|part of speech|gender|"
    "genre|género|article|artikel|plural|tags?|notes?|notas?|notiz(en)?|remarks?|remarques?|"
    "comments?|commentaires?|comentarios?|kommentare?|bemerkung(en)?|language|langue|idioma|"
    "sprache|count|anzahl|votes?|points|punkte|puntos|score|feedback|frequency|length|difficulty|"
    "difficulté|dificultad|schwierigkeit|level|niveau|nivel|week|status|source|date|datum|fecha|"
    "definition|définition|definición|meaning|bedeutung|significado|description|descripción|"
    "beschreibung|translations?|traduction|traducción|übersetzung|reading|pronunciation|pinyin|"
    "romaji|ipa|examples?|exemple|ejemplo|beispiel|hints?|clues?|synonyms?|taboo|forbidden|banned|"
    "related|emoji|icon|image|url|link|why|reason|pourquoi|por qué|warum|anything else|version|"
    "timestamp|horodateur|marca temporal|zeitstempel|e-?mail|authors?|contributors|credits"
)
_PERSON = (
    "(nick|user|sur|first|last|vor|nach|spitz)?name|(pré)?nom|pseudo|nombre|apellidos?|nome|naam|"
    r"namn|navn|nimi|imię|jméno|ad[ıi]n[ıi]z|isim|имя|зовут|όνομα|who|qui|quién|wer|by|par|por|von|"
    r"auteur|autor|player|joueur|jugador|spieler|person|heißt|heisst|llamas|appelles|appelez|"
    "student|pupil|child|guest|member|élève|alumno|schüler|call you"
)
_CATEGORY = (
    "animals?|foods?|places?|objects?|things|colou?rs?|jobs?|sports?|people|nature|verbs|nouns|"
    "adjectives|actions|fruits?|drinks|countries|cities|movies|films|clothes|jokes|easy|medium|hard|"
    "animaux|nourriture|aliments|lieux|objets|couleurs|métiers|animales|comidas?|lugares|objetos|"
    "colores|profesiones|tiere|essen|orte|dinge|gegenstände|farben|berufe"
)

WORD = _only(_WORD)
FAINT = _only(f"{_TEXT}|{_EDGE}|{_NAME}|english|{_FOREIGN_WORD}|{_UNSPACED_WORD}")
NAME = _only(f"{_NAME}|title|titre|título|titel")
OTHER = _only(f"#|no|card|back|pack|deck|added by|{_OTHER}")
CATEGORY = _only(_CATEGORY)
LANGUAGE = _only(f"{_LANGUAGE}|{_LANGUAGE_CODE}")
ABOUT_WORDS = re.compile(
    rf"{_among(f'{_WORD}|{_FOREIGN_WORD}').pattern}|wortvorschl|lieblingswort|{_UNSPACED_WORD}",
    re.I,
)
_ABOUT_A_PERSON = re.compile(rf"{_among(_PERSON).pattern}|名前|氏名|姓名|이름", re.I)
ABOUT_A_LANGUAGE = re.compile(rf"{_among(_LANGUAGE).pattern}|(^|[_(]){_LANGUAGE_CODE}\)?$", re.I)
ABOUT_THE_FILE = _among(
    "read ?me|instructions?|instrucciones|anleitung|rules|règles|reglas|regeln|about|info|help|"
    "summary|settings|meta(data)?|old|archive|backup|copy|rejected|removed|unused|drafts?|"
    f"(sheet|feuil|feuille|hoja|tabelle|tabellenblatt|blad|foglio|planilha|лист) ?\\d+|{_OTHER}"
)
# Lists that a file of packs keeps about itself.
NO_PACK = _only(
    "tags?|authors?|contributors|credits|meta(data)?|info|settings|config|languages|categories|"
    "ids|notes|comments|sources|description|hints|forbidden|banned|stop_?words|dependencies"
)
_NAME_SOMETHING = re.compile(r"\W{0,3}name (an?|one|two|three|some\w*|any\w*|your fav\w+)\b", re.I)
_YOUR_NAME = _among(
    "your (first |full |nick)?name|(votre|ton) (pré)?nom|(dein|ihr) (vor)?name|[ts]u nombre|"
    "[ts][eu][uo] nome|call you|who are you"
)
_ANSWER = _among(
    "^what$|^front$|sugestão|answers?|suggest(ions?)?|ideas?|réponses?|idées?|propositions?|respuestas?|sugerencias?|"
    "propuestas?|antwort(en)?|vorschlag|vorschläge|ideen?"
)
_ABOUT_OTHER = _among(_OTHER)
_FOREIGN = _only(f"{_FOREIGN_WORD}|{_UNSPACED_WORD}")


def says(pattern: re.Pattern[str], name: str) -> bool:
    """Whether it is the whole name. Long ones are not tried, so that none can be slow."""
    return len(name) <= _LONGEST and bool(pattern.fullmatch(name))


def mentions(pattern: re.Pattern[str], name: str) -> bool:
    return bool(pattern.search(re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:_LONGEST])))


def asks_who(name: str) -> bool:
    """Such as "Added by" or "What is your name?", but not "Name a fruit"."""
    if _NAME_SOMETHING.match(name):
        return False
    return mentions(_YOUR_NAME, name) or (name.count(" ") < 4 and mentions(_ABOUT_A_PERSON, name))


def promise(name: str) -> Promise:
    if says(WORD, name) or says(_FOREIGN, name):
        return Promise.SURE
    if says(OTHER, name):
        return Promise.NONE
    if mentions(ABOUT_WORDS, name):
        # "Word class" and "Why this word?", but not "Suggest a word for this week's theme".
        start = " ".join(name[:_LONGEST].split()[: 3 if name.count(" ") < 3 else 2])
        return Promise.NONE if mentions(_ABOUT_OTHER, start) else Promise.LIKELY
    if says(FAINT, name) or mentions(_ANSWER, name):
        return Promise.FAINT
    return Promise.NONE if mentions(_ABOUT_OTHER, name) else Promise.UNKNOWN
