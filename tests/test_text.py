import pytest

from tutor.text import text_of

RECORD = "Game: Écarté\r\nDealer: N\r\nS: KH QH 7C 8D 9S\r\nUp: 9H\r\n"
UNICODE = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("title", ["", "Zoë’s “Friday” – £5\r\n", "José\r\n" + "plain\r\n" * 500])
def test_western_text(title, encoding):
    assert text_of((title + RECORD).encode(encoding)) == title + RECORD


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("title", ["", "On 金曜日 🃏\n", "In Пятница\n"])
def test_suit_symbols_and_other_scripts(title, encoding):
    text = title + RECORD.replace("H", "♥️").replace("8D", "8♦")
    assert text_of(text.encode(encoding)) == text
