"""Bytes become the text that was saved, however short or odd the file."""

import pytest

from generator.source.problems import InputError
from generator.source.text import decode, encode_like

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
NAMES = [
    *("Köln", "São Paulo", "É", "€", "–", "×", "½", "“q”", "45°S", "Þórshöfn", "L’Aquila"),
    *(
        "Москва",
        "Αθήνα",
        "郴",
        "東京",
        "서울",
        "القاهرة",
        "7♣",
        "😀",
        "Łódź",
        "दिल्ली",
        "東京上不三",
    ),
]
FILES = [
    "a: X\n",
    "title: X",
    "pay: [X, X, X]\n",
    '{"a":["X","X"]}',
    "name,lat\nX,1\nX,2\nX,3\n",
    "from;to;points\nX;X;3\nX;X;4\n",
    "# Nothing but ASCII for a long way.\n" * 40 + "name: X\n",
]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_short_file_of_odd_names_is_read_and_written_back_as_it_was(encoding):
    texts = [file.replace("X", name) for file in FILES for name in NAMES]
    fitting = [text for text in texts if text.encode(encoding, "ignore").decode(encoding) == text]
    assert len(fitting) > 60
    for text in fitting:
        saved = text.replace("\n", "\r\n").encode(encoding)
        assert (decode(saved, "f"), encode_like(text, saved)) == (text, saved)


@pytest.mark.parametrize("original", [b"a: b\r\n", "a: é\r\n".encode("cp1252")])
def test_text_that_the_old_encoding_lacks_is_written_as_utf8(original):
    assert encode_like("a: 郴\n", original) == "a: 郴\r\n".encode()


@pytest.mark.parametrize("padding", [b"", b" "])
def test_bytes_in_none_of_the_encodings_are_refused(padding):
    with pytest.raises(InputError, match="save it as UTF-8"):
        decode("title: Zürich\nformat: 1\n".encode("cp850") + padding, "f")


def test_one_word_is_text():
    assert decode("Köln".encode(), "f") == "Köln"


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ("a: 1\nb: 2\n".encode("utf-8-sig") + "# Köln\n".encode("cp1252"), 3),
        (b"a: 1\n# \x81\x8d\n", 2),
        ("a: 1\n".encode("utf-16") + b"\n", 1),
    ],
)
def test_a_damaged_file_is_refused_at_its_first_bad_line(data, line):
    with pytest.raises(InputError, match=f"f:{line}: .* save it as UTF-8"):
        decode(data, "f")


def test_a_stray_zero_byte_does_not_make_a_file_utf16():
    text = "name,lat,lon\nKö\0ln,0,10\nBirch,10.5,100\nCedar,-10,190\nDogwood,0,280\n"
    assert [decode(each.encode(), "") for each in (text, f"{text}\n")] == [text, f"{text}\n"]
