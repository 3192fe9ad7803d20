"""What is written reads back the same, here and in other programs."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from generator.source.documents import read_data
from generator.source.yaml_writer import yaml_document, yaml_flow

NAMES = st.text("aZ0 é郴😀.,:#&*!|>'\"%@`?-[]{}\\~=<\n", max_size=8)


@given(NAMES)
def test_any_name_reads_back_as_text_from_one_line(name):
    data = {"title": name, "moves": [{"player": name, "pay": [name]}]}
    text = yaml_document(data)
    assert yaml.safe_load(text) == read_data(text.encode(), "f").root == data
    assert len(text.splitlines()) == 3
    assert yaml.safe_load(f"[{yaml_flow(name)}, 1]") == [name, 1]


@pytest.mark.parametrize("name", ["No", "oN", "y", "N", "null", "1812", "09", "1e3", "0o7", "?"])
def test_what_any_version_of_yaml_would_take_for_another_type_is_quoted(name):
    assert yaml_flow(name) == f'"{name}"'


def test_a_record_is_laid_out_as_people_write_one():
    shared = ["7C"]
    data = {"setup": {"row": shared, "none": {}}, "moves": [{"pay": shared, "end": True}]}
    assert yaml_document(data) == (
        "setup:\n  row: [7C]\n  none: {}\nmoves:\n  - {pay: [7C], end: true}\n"
    )
