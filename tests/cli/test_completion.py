"""The Tab key, through the script that bash is given."""

import pytest

from tests.support.installed import shell

TAB = """
eval "$(_GEN_COMPLETE=bash_source gen)"
compopt() {{ echo "<$2>"; }}
COMP_WORDS=(gen {line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
_gen_completion gen; echo "${{COMPREPLY[@]}}"
"""


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("sc", ["schema", "score"]),
        ("kit --dup", ["--duplex"]),
        ("kit --paper l", ["legal", "letter"]),
        ("new map --tables ''", ["csv", "xlsx"]),
        ("validate col", ["colonists", "colony"]),
        ("kit --content ba", ["barrakesh"]),
        ("validate my", ["<default>"]),
        ("check ''", ["<default>"]),
    ],
)
def test_bash_offers(tmp_path, line, offered):
    (tmp_path / "colony").mkdir()
    run = shell(TAB.format(line=line), tmp_path)
    assert (run.stdout.split(), run.stderr) == (offered, "")
