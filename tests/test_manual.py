"""The manual's examples work as they are written, and it names what the commands really have."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import click
import pytest
import yaml
from markdown_it import MarkdownIt

import generator
from generator.cli import make_program
from tests.support.drafts import README_DRAFT
from tests.support.examples import ROOT
from tests.support.installed import GEN, shell

program = make_program()
PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
TOKENS = {
    name: MarkdownIt().enable("table").parse(path.read_text("utf-8"))
    for name, path in PAGES.items()
}


def blocks(page):
    return [(token.info, token.content) for token in TOKENS[page] if token.type == "fence"]


def inline(page, *kinds):
    return [
        child for token in TOKENS[page] for child in token.children or () if child.type in kinds
    ]


def commands(group=program, path=()):
    for name, command in group.commands.items():
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


def open_studio(words, folder):
    arguments = [GEN, *words[1:], "--no-browser", "--port", "0"]
    variables = os.environ | {"GEN_STUDIO_DATA": str(folder / "kept")}
    with subprocess.Popen(
        arguments, cwd=folder, env=variables, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            with urlopen(process.stdout.readline().split()[-1], timeout=60) as page:
                assert b"Pyramid Press" in page.read()
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0


def run_line(line, folder):
    words = shlex.split(line, comments=True)
    if words[0] == "make":
        assert f"\nmake {words[1]}" in (ROOT / ".ci/run").read_text("utf-8")
    elif words[:2] in (["gen", "studio"], ["gen", "play"]):
        open_studio(words, folder)
    elif " ".join(words) not in README_DRAFT:
        run = shell(line, folder)
        assert run.returncode == 0, f"{line}\n{run.stdout}{run.stderr}"


def check_file(kind, text, folder):
    """Save a block under the name in its first line, and check it or the pack that it is in."""
    named = re.match(r"(?:#|<!--) (\S+\.\w+)(?: -->)?\n", text)
    name = Path(named[1] if named else f"example.{kind}")
    path = folder / name
    # Readers copy the whole block, with its first line.
    path.write_text(text, "utf-8")
    if kind == "yaml":
        keys = yaml.safe_load(text)
        if "players" not in keys:
            assert generator.validate(folder / name.parts[0]).valid
        else:
            assert (generator.check if "setup" in keys else generator.score)(path).legal


@pytest.mark.skipif(os.name != "posix", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)])
@pytest.mark.long
def test_the_examples_on_a_page_run_in_order(page, tmp_path):
    for kind, text in blocks(page):
        assert kind in ("sh", "python", "yaml", "csv", "svg"), "nothing checks this kind of block"
        if kind == "sh":
            for line in text.splitlines():
                run_line(line, tmp_path)
        elif kind == "python":
            subprocess.run([sys.executable, "-c", text], cwd=tmp_path, check=True)
        else:
            check_file(kind, text, tmp_path)


def test_every_command_and_option_in_the_text_exists_and_every_one_is_in_it():
    real = {
        " ".join(path): {"--help"}.union(*({*p.opts, *p.secondary_opts} for p in command.params))
        for path, command in commands()
    }
    spans = [span.content for page in PAGES for span in inline(page, "code_inline")]
    for span in (span for span in spans if re.match("gen [a-z]", span)):
        name = max((name for name in real if f"{span} ".startswith(f"gen {name} ")), key=len)
        assert set(re.findall(r"--[\w-]+", span)) <= real[name], span
    text = " ".join(path.read_text("utf-8") for path in PAGES.values())
    flags = set(re.findall(r"--[a-z][\w-]+", text))
    assert flags <= set().union(*real.values())
    for path, command in commands():
        assert f"gen {' '.join(path)}" in text
        options = [option for option in command.params if isinstance(option, click.Option)]
        assert [option.opts for option in options if not flags.intersection(option.opts)] == []


@pytest.mark.parametrize("page", [page for page in PAGES if inline(page, "link_open", "image")])
def test_links_lead_somewhere(page):
    for link in inline(page, "link_open", "image"):
        name, _, anchor = (link.attrGet("href") or link.attrGet("src")).partition("#")
        target = PAGES[page].parent / name if name else PAGES[page]
        assert target.is_file(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_every_public_name_is_in_the_python_page():
    text = PAGES["python.md"].read_text("utf-8")
    assert [name for name in generator.__all__ if not re.search(rf"`{name}\b", text)] == []
