"""Recognises the names that people give to the columns of a word list."""

import re

# These name a list's only column as well as one of two.
_WORDS = """
    word words term terms vocabulary vocab wort wörter begriff vokabel vokabeln mot mots terme
    vocabulaire palabra palabras término vocabulario parola parole termine palavra palavras termo
    woord woorden ord słowo słówko slovo kelime sana слово слова термин λέξη كلمة الكلمة מילה शब्द
    单词 單詞 词语 単語 단어
"""
_COLUMNS = """
    meaning meanings definition definitions translation translations question questions answer
    answers front back side column card face prompt response match source target
    bedeutung übersetzung frage antwort vorderseite rückseite spalte
    sens signification définition traduction réponse recto verso colonne
    significado definición traducción pregunta respuesta columna
    significato definizione traduzione domanda risposta definição tradução pergunta resposta
    betekenis vertaling vraag antwoord betydelse översättning znaczenie tłumaczenie význam překlad
    anlam çeviri merkitys значение перевод определение вопрос ответ переклад значення
    σημασία μετάφραση معنى المعنى ترجمة الترجمة פירוש תרגום अर्थ 意思 释义 翻译 意味 訳 뜻 의미
    english french german spanish italian portuguese dutch swedish polish russian ukrainian greek
    latin turkish arabic hebrew hindi chinese japanese korean
    deutsch englisch französisch spanisch latein français anglais allemand espagnol español inglés
    francés alemán italiano inglese português inglês nederlands engels svenska engelska polski
    angielski türkçe русский английский українська ελληνικά العربية עברית हिन्दी
    中文 英文 英语 日本語 英語 한국어 영어
"""
_WORD_NAMES = frozenset(_WORDS.casefold().split())
_NAMES = _WORD_NAMES | frozenset(_COLUMNS.casefold().split())

# What may follow a name, as in "Side A", "Column 2", "Word (French)" or "Meaning:".
_SUFFIX = re.compile(r"( ?\d| [ab]| ?\([^()]*\))? ?:?$")


def names_columns(cells: tuple[str, ...]) -> bool:
    """Whether every cell is a well-known column name, or is made of them: "French word"."""
    names = [set(re.split("[ _]", _SUFFIX.sub("", cell.casefold(), count=1))) for cell in cells]
    if len(cells) == 1 and not names[0] & _WORD_NAMES:
        return False
    return all(name <= _NAMES for name in names)
