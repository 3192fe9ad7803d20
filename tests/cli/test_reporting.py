"""Tables in the terminal."""

from generator.cli.reporting import show_table


def test_names_stay_text_and_wide_letters_line_up(capsys):
    show_table([("[bold]A[/]", 1, ":smile:"), ("東京", 20, ""), ("", 300, "x")], flush_right=(1,))
    assert capsys.readouterr().out.splitlines() == [
        "  [bold]A[/]    1  :smile:",
        "  東京         20",
        "              300  x",
    ]


def test_a_long_row_is_neither_wrapped_nor_cut(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    path = " > ".join(["Helium"] * 60)
    show_table([("goal", path), ("", "")])
    show_table([])
    assert capsys.readouterr().out == f"  goal  {path}\n\n"
