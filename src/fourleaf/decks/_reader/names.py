"""The words by which headings, titles and sheets are known, in the commoner languages."""

import re
from collections.abc import Callable
from enum import IntEnum


class Rank(IntEnum):
    """How likely a column with this heading is to hold the keywords."""

    OTHER = 0  # "Notes"
    PERSON = 1  # "Added by"
    UNKNOWN = 2
    TEXT = 3  # "Text", which is a fair keyword too
    ABOUT_WORDS = 4  # "Suggest a word"
    WORD = 5  # "Word"


def _is(names: str) -> Callable[[str], bool]:
    """A test for one of these names alone, but for a number or a bracket after it."""
    pattern = re.compile(rf"\W{{0,40}}({names})([ _#-]*+\d++|[ _][a-d])?( ?[(\[].*)?\W*+", re.I)
    return lambda name: len(name) < 100 and bool(pattern.fullmatch(name))


def _has(names: str) -> Callable[[str], bool]:
    """A test for one of these names among other words, even in camelCase."""
    pattern = re.compile(rf"(?<![^\W\d_])({names})(?![^\W\d_])", re.I)
    return lambda name: bool(pattern.search(re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:300])))


_WORD = (
    r"(key[ _-]?)?words?([ _]?list)?|vocab(ulary|ulaire|ulario)?|mots?([ -]cl[ée]s?)?"
    r"|palabras?( claves?)?|(stich|schlüssel)?w(ort|örter)(liste)?|begriffe?|vokabeln?"
)
# In a list of one column, these may be keywords.
_FOREIGN_WORD = (
    r"parol[ae]|palavras?|woord(en)?|ord|sanat?|s[łl]ow[oa]|slov[oa]|szó|cuvânt|kelime\w*|sözcük"
    r"|kata|từ|слов[оа]|λέξη|λέξεις|מילה|كلمة|کلمه|शब्द|"
    r"\w{0,9}(単語|言葉|語彙|ワード|お題|[词詞][语語汇彙]|[单單生关關]键?鍵?[词詞]|단어)"
)
_TEXT = (
    "terms?|termes?|términos?|items?|entry|entries|texte?|texto|label|value|list|column|nouns?|"
    "headwords?|lemma|expressions?|spellings?|front|what|top|right|bottom|left|edge|side"
)
_LANGUAGE = (
    "english|french|spanish|german|italian|portuguese|dutch|russian|polish|turkish|greek|swedish|"
    "japanese|chinese|korean|arabic|latin|anglais|français|espagnol|allemand|italien|inglés|"
    "francés|español|alemán|englisch|französisch|spanisch|deutsch|italienisch|italiano|inglese|"
    "português|inglês|nederlands|engels|polski|türkçe|svenska|русский|английский|日本語|英語|中文"
)
_CODE = "(en|fr|es|de|it|pt|nl|ru|pl|tr|el|sv|ja|zh|ko|ar)([-_][a-z]{2})?"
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
    "timestamp|horodateur|marca temporal|zeitstempel|e-?mail|authors?|contributors|credits|"
    "guid|unit|lesson|chapter|sentence|phonetics?|перевод|значение|тема|[读讀][音法]|[释釋][义義]|"
    "意思|意味|読み|拼音|音[标標]|[编編序][号號]|主[题題]|뜻"
)
_PERSON = (
    "(nick|user|sur|first|last|vor|nach|spitz)?name|(pré)?nom|pseudo|nombre|apellidos?|nome|naam|"
    r"namn|navn|nimi|imię|jméno|ad[ıi]n[ıi]z|isim|имя|зовут|όνομα|who|qui|quién|wer|by|par|por|von|"
    r"auteur|autor|player|joueur|jugador|spieler|person|heißt|heisst|llamas|appelles|appelez|"
    "student|pupil|child|guest|member|élève|alumno|schüler|call you|お?名前|[氏姓]名|이름"
)
_CATEGORY = (
    "animals?|foods?|places?|objects?|things|colou?rs?|jobs?|sports?|people|nature|verbs|nouns|"
    "adjectives|actions|fruits?|drinks|countries|cities|movies|films|clothes|jokes|easy|medium|hard|"
    "animaux|nourriture|aliments|lieux|objets|couleurs|métiers|animales|comidas?|lugares|objetos|"
    "colores|profesiones|tiere|essen|orte|dinge|gegenstände|farben|berufe"
)
# Nobody puts these on a card by themselves, so a line that has one is a phrase.
_SMALL_WORDS = frozenset(
    "a an the and or but of for to in on at by with from my your our his her their its it it's is "
    "are was were not no who what that this i i'm you we me he she they don't all so too "
    "le la les un une des du de et est pas je tu il elle on mon ma qui que au aux dans sur en à "
    "el los las una y es mi con por para del al lo se "
    "der das dem den ein eine und ist nicht ich mein meine mit von im zu auf wer "
    "di che non e o do da não um uma het een van niet och att ve bir bu "
    "и в не на с что я w z nie się και το η".split()
)

WORD, TEXT = _is(_WORD), _is(f"{_TEXT}|{_FOREIGN_WORD}|english|names?")
TITLE = _is("name|nom|nombre|title|titre|título|titel|category|pack|theme|topic")
CATEGORY, LANGUAGE = _is(_CATEGORY), _is(f"{_LANGUAGE}|{_CODE}")
_TOTAL = "tota(ls?|ux|le|al)|sum|s[uo]mm?[ae]|gesamt|average|итого|всего|[合总總][计計]"
TOTAL = _is(f"(grand |sub)?({_TOTAL})(:.*| g[ée]n[ée]ral| words| votes)?")
ABOUT_A_LANGUAGE = _has(f"{_LANGUAGE}|{_CODE}\\)?$")
_LESSON = (
    r"(week|unit|lesson|chapter|year|semaine|leçon|unité|semana|unidad|lección|woche|lektion) ?\d+"
)
LESSON, ABOUT_A_LIST = _has(_LESSON), _has(f"{_WORD}|{_LESSON}|spellings?|export(ed)?|list[sea]?$")
UNNAMED = _is("sheet|feuil|feuille|hoja|tabelle|tabellenblatt|blad|foglio|planilha|лист")
NO_PACK = _has(
    "read ?me|instructions?|instrucciones|anleitung|rules|règles|reglas|regeln|^about|^info|^help|"
    "summary|settings|meta(data)?|^old|archive|backup|copy|rejected|removed|unused|drafts?|tags?|"
    "authors?|credits|config|languages|categories|ids|notes|comments|hints|banned|stop_?words"
)
_IS_WORD, _HAS_WORD = _is(f"{_WORD}|{_FOREIGN_WORD}"), _has(f"{_WORD}|{_FOREIGN_WORD}")
_IS_OTHER, _HAS_OTHER = _is(f"#|no|card|back|pack|deck|{_OTHER}"), _has(_OTHER)
_IS_TEXT, _HAS_PERSON = _is(_TEXT), _has(_PERSON)
_HAS_ANSWER = _has(
    r"^name (an?|one|some\w*)|answers?|suggest(ions?)?|ideas?|réponses?|idées?|propositions?|"
    r"respuestas?|sugerencias?|propuestas?|sugestão|antwort(en)?|\w*vorschl[aä]ge?|ideen?|\w+wort"
)


def rank(heading: str) -> Rank:
    if _IS_WORD(heading):
        return Rank.WORD
    if _IS_OTHER(heading):
        return Rank.OTHER
    if _HAS_WORD(heading):
        # "Word class" and "Why this word?", but not "Suggest a word for this week's theme".
        start = heading.split(" ", 3)[: 3 if heading.count(" ") < 3 else 2]
        return Rank.OTHER if _HAS_OTHER(" ".join(start)) else Rank.ABOUT_WORDS
    if _IS_TEXT(heading) or _HAS_ANSWER(heading):
        return Rank.TEXT
    if _HAS_OTHER(heading):
        return Rank.OTHER
    return Rank.PERSON if _HAS_PERSON(heading) and heading.count(" ") < 6 else Rank.UNKNOWN


def is_heading(text: str) -> bool:
    return rank(text) != Rank.UNKNOWN or LANGUAGE(text) or CATEGORY(text)


def has_small_word(text: str) -> bool:
    return not _SMALL_WORDS.isdisjoint(text.lower().replace("’", "'").split())
