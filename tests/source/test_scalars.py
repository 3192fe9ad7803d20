"""Reading numbers, names and degrees as people type them."""

import pytest

from generator.source import scalars
from generator.source.problems import BadValueError

count = scalars.whole_number(1)


@pytest.mark.parametrize(
    ("reader", "text", "value"),
    [
        (count, "13.0", 13),
        (count, " 13 ", 13),
        (count, "010", 10),
        (count, "+7", 7),
        (scalars.latitude, "45S", -45),
        (scalars.latitude, "45.5° s", -45.5),
        (scalars.latitude, "N 12", 12),
        (scalars.latitude, "−45", -45),
        (scalars.latitude, "-45,5", -45.5),
        (scalars.latitude, "1e-05", 0.00001),
        (scalars.longitude, "25W", -25),
        (scalars.longitude, "220 W", 140),
        (scalars.longitude, "335E", 335),
        (scalars.flag, "No", False),
        (scalars.colour, "#C14", "#cc1144"),
        (scalars.name, "  Zu\u0308rich\u00a0 West", "Zürich West"),
    ],
)
def test_spellings(reader, text, value):
    assert reader(text) == value


@pytest.mark.parametrize(
    ("reader", "value", "rule"),
    [
        *((count, text, "value.type") for text in ("13.5", "1:30", "0x10", "1,000", "1_0", "", [])),
        *((count, text, "value.range") for text in ("0", "-3", "1e99")),
        *((scalars.latitude, text, "value.type") for text in (".nan", "inf", "45E", "-45S")),
        (scalars.latitude, "90.1", "value.range"),
        (scalars.longitude, "-181", "value.range"),
        (scalars.longitude, "361", "value.range"),
        (scalars.name, "x" * 61, "limit.name"),
        (scalars.name, "a\x1bb", "value.character"),
    ],
)
def test_refusals(reader, value, rule):
    with pytest.raises(BadValueError) as fault:
        reader(value)
    assert fault.value.rule == rule
