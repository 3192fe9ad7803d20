"""Where lines break in text that has no spaces, or has no-break spaces."""

import pytest

from generator.artwork.text_flow import StyledText, running_text
from generator.drawing.line_breaks import unbroken_parts
from generator.drawing.typesetting import fitted, wrapped
from tests.support.specimens import theme_with
from tests.support.typefaces import bar_font, saved

CHINESE = "收集卡牌，把你的目标（车票）上的城市连接起来！这是一场“比赛”，得25分。"
JAPANESE = "お父さん、「チケット」をちょっと引いて、コンピューターと勝負しましょう。"


@pytest.fixture
def style(write):
    letters = "".join(sorted(set(CHINESE + JAPANESE)))
    return theme_with(write, saved(bar_font(letters))).text_style("text", 10)


@pytest.mark.parametrize("text", [CHINESE, JAPANESE])
def test_no_line_starts_with_a_closing_mark_or_ends_with_an_opening_one(style, text):
    other = style._replace(colour="#ff0000")
    for letters in range(5, 16):
        width = style.width(text[0] * letters) + 0.01
        spans = [StyledText(letter, (style, other)[n % 2]) for n, letter in enumerate(text)]
        flowed = [
            line.text + "".join(words for words, _ in line.then)
            for line in running_text(
                spans if letters > 9 else [StyledText(text, style)], width
            ).shapes
        ]
        for lines in wrapped(text, style, width).split("\n"), flowed:
            assert "".join(lines) == text and max(map(style.width, lines)) <= width
            assert not {line[0] for line in lines} & set("，）！”。、」ッょっュー5分")
            assert not {line[-1] for line in lines} & set("（“「")


def test_japanese_breaks_between_phrases():
    parts = unbroken_parts("東京から大阪まで、Tokyo線のチケットをお選びください。")
    assert parts == ["東京から", "大阪まで、", "Tokyo線の", "チケットを", "お選びください。"]


def test_text_without_spaces_is_wrapped_rather_than_shrunk(style):
    words, found = fitted(CHINESE, style, 40, 40)
    assert found.size == 10 and "\n" in words


def test_a_no_break_space_holds_its_words_together(write):
    style = theme_with(write).text_style("text", 10)
    width = style.width("Prenez 2 cartes") + 0.1
    assert wrapped("Prenez 2 cartes\u00a0: oui", style, width) == "Prenez 2\ncartes\u00a0: oui"
