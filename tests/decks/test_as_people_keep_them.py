"""Lists as teachers and families make them. In each, | stands for a line break."""

import pytest

from tests.decks.files import codes, read, workbook

PAIRS = [
    ("le four", "oven"),
    ("la tasse", "cup"),
    ("l'évier", "sink"),
    ("le tire-bouchon", "corkscrew"),
    ("la pomme de terre", "potato"),
    ("le couteau", "knife"),
    ("la table", "table"),
    ("le pain", "bread"),
]
FRENCH = tuple(word for word, _ in PAIRS)


def lines(pattern, pairs=PAIRS):
    return "\n".join(pattern.format(*pair, n=n) for n, pair in enumerate(pairs, 1))


BETWEEN = [" - ", " – ", "—", " = ", "=", ": ", " : ", ":", "\t", ";", "; ", ",", " | ", " / "]
BETWEEN += [" -> ", " → ", "- ", " -", " -- ", "     ", " ..... ", ", ", "\t\t", "\u00a0- "]
VOCABULARY = {
    **{f"with {mark!r}": lines(f"{{}}{mark}{{}}") for mark in BETWEEN},
    **{
        pattern: lines(pattern)
        for pattern in (
            "{} ({})",
            "{} (n.) - {}",
            "{} (m) = the {}",
            "{} [a.b] {}",
            "{} /ab/ {}",
            "{}: [ab] {}",
            "•\t{}: {}",
            "{n}.\t{} – {}",
            "{n}. {} - {}",
            "{n}) {}: {}",
            "{n}.\t{}\t{}",
            "{n} - {} - {}",
            "{n} {} - {}",
            "- {} - {}",
            "- {}: {}",
            "• {} – {}",
            "* **{}** - {}",
            "**{}**: {}",
            '"{}","{}"',
            "{} - {}, a thing, a bit",
            "{} - the {}; also what one keeps in a kitchen",
            "{}: a sort of {}, which one keeps in a kitchen",
            "{}, a sort of {} that one keeps in a kitchen",
            "{}\tnoun\t{}",
            "{0}\t{1}\tWe have a new {1} in our kitchen.",
            "{}\t{}\t{n}",
            "{} - {}\n",
        )
    },
    "a title": "French vocabulary, week 3\n" + lines("{} - {}"),
    "a title with a dash": "Unit 4 - In the kitchen\n\n" + lines("{} - {}"),
    "a title with a colon": "Week 3: the kitchen\n" + lines("{} - {}"),
    "a one-word title": "Cuisine\n" + lines("{} = {}"),
    "a worksheet": "Name: ________\nYear 7 French\n\n" + lines("{n}. {} - {}"),
    "languages": "French - English\n" + lines("{} - {}"),
    "languages, typed": "French, English\n" + lines("{}, {}"),
    "sections": "Things\n{}\n\nMore things\n{}".format(
        lines("{} - {}", PAIRS[:4]), lines("{} - {}", PAIRS[4:])
    ),
    "labelled sections": "Things:\n{}\nFood:\n{}".format(
        lines("- {} - {}", PAIRS[:4]), lines("- {} - {}", PAIRS[4:])
    ),
    "mixed marks": lines("{} - {}", PAIRS[:3]) + "\n" + lines("{} = {}", PAIRS[3:]),
    "some with no meaning": lines("{} - {}", PAIRS[:5]) + "\n" + lines("{}", PAIRS[5:]),
    "few with a meaning": lines("{} - {}", PAIRS[:2]) + "\n" + lines("{}", PAIRS[2:]),
    "all on one line": lines("{} - {}").replace("\n", ", "),
    "an older anki export": lines("{}\t{}<br>[sound:{n}.mp3]"),
    "anki, with markup": "#separator:tab\n#html:true\n#deck column:1\n"
    + lines("French::Home\t<b>{}</b>&nbsp;[sound:{n}.mp3]\t{}"),
    "anki, with names": "#separator:Semicolon\n#columns:Front;Back\n" + lines("{};{}"),
    "a markdown table": "| Français | English |\n|--|--|\n" + lines("| {} | {} |"),
    "a sheet": workbook(Feuil1=PAIRS),
    "a sheet of lines": workbook(Feuil1=[[f"{a} - {b}"] for a, b in PAIRS]),
    "a sheet with a title": workbook(Feuil1=[["La cuisine"], [], *PAIRS]),
    "a sheet with unknown headings": workbook(
        Taul1=[
            ["Nro", "Ranskaksi", "Englanniksi"],
            *([n, *pair] for n, pair in enumerate(PAIRS, 1)),
            ["Yhteensä", None, None],
        ]
    ),
    "a sheet with topics": workbook(
        Sheet1=[[None if n % 4 else f"Shelf {'AB'[n // 4]}", *pair] for n, pair in enumerate(PAIRS)]
    ),
    "a sheet with a few notes": workbook(
        Sheet1=[[word, None if n % 3 else "hard"] for n, word in enumerate(FRENCH)]
    ),
    "a sum": "Mot;Votes\n" + lines("{0};{n}") + "\nSomme;36",
    "a sum in another language": "Sana;Äänet\n" + lines("{0};{n}") + "\nYhteensä;36",
    "a count": "No.,Word\n" + lines("{n},{}") + "\nTotal,8",
}


@pytest.mark.parametrize("kind", VOCABULARY)
def test_a_lines_first_field_is_its_word_and_the_rest_gets_a_remark(kind):
    found = read(VOCABULARY[kind])
    assert found.words == FRENCH
    assert found.remarks


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("otter 水獭|ice cream 冰淇淋|harp 竖琴", "otter|ice cream|harp"),
        ("otter水獭|ice cream冰淇淋|harp竖琴", "otter|ice cream|harp"),
        ("otter n. 水獭，海獭|swim v. 游泳|wet adj. 湿的", "otter|swim|wet"),
        ("水獭 shuǐtǎ otter|竖琴 shùqín harp|灯 dēng lamp", "水獭|竖琴|灯"),
        ("猫（ねこ）cat|食べる（たべる）to eat|パン bread", "猫|食べる|パン"),
        ("猫,ねこ,cat|食べる,たべる,to eat|川,かわ,river", "猫|食べる|川"),
        ("выдра, otter|арфа, harp|лампа, lamp", "выдра|арфа|лампа"),
        ("der\tHund\tdog|die\tKatze\tcat|das\tHaus\thouse|der\tBaum\ttree", "Hund|Katze|Haus|Baum"),
        ("perro,dog,chien|gato,cat,chat|casa,house,maison|vaca,cow,vache", "perro|gato|casa|vaca"),
        ("big - large|glad - happy|quick - fast", "big|glad|quick"),
        ("to run - correr|to eat - comer", "to run|to eat"),
        ("Week 1,Week 2|owl,fig|elk,jam|yak,pea", "owl|fig|elk|jam|yak|pea"),
        ("Week 1,owl|Week 1,elk|Week 2,yak|Week 2,fig", "owl|elk|yak|fig"),
        ("Week 1,owl|,elk|,emu|Week 2,yak|,fig", "owl|elk|emu|yak|fig"),
        ("le nom - name|le lit - bed|la clé - key", "le nom|le lit|la clé"),
        ("otter[ɒtə]n.水獭|swim[swɪm]v.游泳|wet[wet]a.湿的", "otter|swim|wet"),
        ("四级词汇||A||a art.一；每一|able [eibl] a.能；会||B||baby [beibi] n.婴儿", "a|able|baby"),
        ("1. owl\t4. fig|2. elk\t5. jam|3. yak\t6. pea", "owl|fig|elk|jam|yak|pea"),
        ("1. owl 2. elk 3. yak 4. emu", "owl|elk|yak|emu"),
        ("Kitchen,pan,k1|,fork,k2|,spoon,k3|,pot,k4", "pan|fork|spoon|pot"),
        ("Mot;Voix|chat;3|lit;1|mer;6|Total général;10", "chat|lit|mer"),
        ("owl|elk|yak|Total: 3 words", "owl|elk|yak"),
        ("le lit - bed", "le lit"),
        ("Infinitive,Meaning|laufen,to run|essen,to eat", "laufen|essen"),
        ("Kanji,Kana,Eigo|猫,ねこ,cat|川,かわ,river|山,やま,hill", "猫|川|山"),
        ("Week 3 spellings|because|friend|island", "because|friend|island"),
        ("Spelling list|Monday 4 May||because|friend|island", "because|friend|island"),
        ("Our words|1. owl|2. elk||Harder ones|3. yak|4. emu", "owl|elk|yak|emu"),
        ("SONG;Go, go|SONG;No, no|FILM;Up|SONG;Blue|FILM;Big", "Go, go|No, no|Up|Blue|Big"),
    ],
)
def test_other_vocabulary_lists(content, words):
    assert read(content.replace("|", "\n")).words == tuple(words.split("|"))


FAMILY = "Oona|Grandpa Joe|fish and chips|1998|Bern|Rex|the old van|jam|Tom|Riga|42|trifle"


@pytest.mark.parametrize("between", [", ", " , ", "，", "、"])
@pytest.mark.parametrize("ending", ["\n", ",\n", "\n\n"])
@pytest.mark.parametrize("width", [2, 3, 4, 5, 12])
def test_what_is_typed_with_commas_is_a_list(width, ending, between):
    words = FAMILY.split("|")
    typed = ending.join(between.join(words[i : i + width]) for i in range(0, 12, width))
    assert read(typed).words == tuple(words)


@pytest.mark.parametrize(
    "pattern",
    [
        "Us: {}, {}, {}, {}|Trips: {}, {}, {}, {}|Other things: {}, {}, {}, {}",
        "Us - {}, {}, {}, {}|Trips - {}, {}, {}, {}|Rest - {}, {}, {}, {}",
        "Us: {}, {}, {},|{}, {}|Trips: {}, {}, {}, {}|Rest: {}, {}, {}",
        "Us: {}, {}, {}, {}, {}, {}, {}, {}, {}|Pet: {}|Rest: {}, {}",
        "Us: {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}",
        "Us: {}, {}, {}|{}, {}, {}|{}, {}, {}|{}, {}, {}",
        "Us:|{}, {}, {}, {}||Trips:|{}, {}, {}, {}, {}, {}, {}, {}",
        "- Us: {}, {}, {}, {}, {}, {}|- Trips: {}, {}, {}, {}, {}, {}",
        "Christmas word list||{}, {}, {}, {}, {}|{}, {}, {}, {}, {}, {}, {}",
        "{},{},{}|{},{}|{},{},{},{},{}|{},{}",
        "{},{},{}|{},{},{}|{},{},{}|{},{},{}",
        "{}, {},{}|{} ,{}|{}; {}, {}|{}|{}, {}, {}",
        "{}; {}; {}; {}|{}; {}; {}; {}|{}; {}; {}; {}",
        "{}|{}|{}, {}, {}|{}|{}|{}, {}, {}, {}|{}",
    ],
)
def test_a_familys_list_loses_no_word(pattern):
    words = FAMILY.split("|")
    assert read(pattern.format(*words).replace("|", "\n")).words == tuple(words)


@pytest.mark.parametrize(
    "words",
    [
        "well-known|mother-in-law|x-ray|check-in",
        "9:30|R2-D2|AC/DC|E=mc2|T恤|otter|harp|fig|jam",
        "ami(e)|(to) run|1,000|otter",
        "Sum|Average|Total",
    ],
)
def test_marks_inside_a_keyword_do_not_end_it(words):
    assert read(words.replace("|", "\n")).words == tuple(words.split("|"))


def test_pairs_typed_with_commas_are_all_kept_and_the_flag_is_named():
    typed = "Oona, trifle\nTom, jam\nPriya, curry"
    assert (len(read(typed).words), codes(typed)) == (6, ["columns"])
    assert read(typed, columns=[2]).words == ("trifle", "jam", "curry")
