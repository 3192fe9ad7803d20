"""The command loads only the parts of its libraries that it uses, and writes the same files."""

import sys

import pytest
from PIL import Image

import generator
from tests.support.installed import shell

LOADED = """
import sys
from generator.__main__ import main

try:
    main()
finally:
    print("loaded:", *sorted({"PIL.Image", "importlib.metadata", "uharfbuzz"} & sys.modules.keys()))
"""


def run(arguments, folder):
    (folder / "loaded.py").write_text(LOADED)
    done = shell(f"'{sys.executable}' loaded.py {arguments} --format pdf --out command", folder)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()[-1].split()[1:]


def test_plain_slips_need_no_reader_of_pictures_or_shaper_or_list_of_packages(tmp_path):
    assert run("goals", tmp_path) == []
    [expected] = generator.build("goals", out=tmp_path / "library", formats=["pdf"]).files
    assert (tmp_path / "command" / "goals.pdf").read_bytes() == expected.read_bytes()


@pytest.mark.long
def test_reportlab_gets_pillow_when_it_has_a_picture_to_read(tmp_path):
    pack = tmp_path / "pack"
    generator.new_pack(pack)
    Image.radial_gradient("L").convert("RGB").resize((2000, 1000)).save(pack / "ground.jpg")
    [file] = [each for each in pack.glob("*.yaml") if "\nmap:\n" in each.read_text("utf-8")]
    text = file.read_text("utf-8").replace("\nmap:\n", "\nmap:\n  background: ground.jpg\n")
    file.write_text(text, "utf-8")
    assert "PIL.Image" in run("board pack", tmp_path)
    [expected] = generator.build("board", pack, out=tmp_path / "library", formats=["pdf"]).files
    assert b"/DCTDecode" in expected.read_bytes()
    assert (tmp_path / "command" / "board.pdf").read_bytes() == expected.read_bytes()
