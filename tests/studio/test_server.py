"""The studio's requests and guards, without a browser."""

import json
import socket
from urllib.parse import urlsplit

import pytest

from tests.studio.requests import send
from tests.support.examples import RING, load, ring


def test_foreign_hosts_origins_forms_and_large_requests_are_refused(serve, monkeypatch):
    monkeypatch.delenv("GEN_TRACEBACK", raising=False)
    url = serve()
    assert send(url, "about", Origin=url.rstrip("/"))[0] == 200
    assert send(url, "about", Host="elsewhere.example")[0] == 403
    assert send(url, "about", Origin="http://elsewhere.example")[0] == 403
    assert send(url, "about", **{"Content-Type": "text/plain"})[0] == 415
    assert send(url, "about", b" " * 2_000_001)[0] == 413
    assert send(url, "edit", b"[1")[0] == send(url, "edit", {"do": "nonsense"})[0] == 400
    assert send(url, "edit", {"do": "remove", "path": ["goals", 0]})[0] == 422


def test_sharing_needs_the_token_and_offers_only_scoring(serve):
    url = serve("colonists", share_on="127.0.0.1")
    assert send(url, "score")[0] == 200
    assert send(f"http://{urlsplit(url).netloc}/", "score")[0] == 404
    assert {send(url, job)[0] for job in ("state", "edit", "sheet", "pdf", "playtest")} <= {
        404,
        405,
    }


def test_a_port_in_use_is_named(gen):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = gen("studio", "--no-browser", "--port", taken.getsockname()[1])
    assert (run.status, "it is in use; choose another with --port" in run.err) == (1, True)


def test_adding_and_removing_a_city_takes_its_routes_and_goals_along(serve, write):
    path = write(RING)
    url = serve(path)
    send(url, "edit", {"do": "add", "key": "cities", "cells": ["No", "45S", "7", "", ""]})
    send(
        url, "edit", {"do": "add", "key": "routes", "cells": ["No", "Ash", "9", "any", "", "", ""]}
    )
    send(url, "edit", {"do": "remove", "path": ["cities", 2]})
    assert send(url, "edit", {"do": "save"})[0] == 200
    pack = load(path)
    assert pack["cities"][-1] == {"name": "No", "lat": "45S", "lon": 7}
    assert ("Cedar" in str(pack), len(pack["routes"]), len(pack["goals"])) == (False, 3, 3)


@pytest.mark.parametrize("index", [0, 1])
def test_entries_that_share_an_anchor_are_read_only(serve, write, index):
    text = RING.replace("- {between: [Ash, Birch], p", "- &g {between: [Ash, Birch], p")
    url = serve(write(text.replace("[Birch, Cedar], points: 5", "[Birch, Cedar], <<: *g")))
    assert [row["locked"] for row in send(url, "state")[1]["forms"][2]["rows"]][:3] == [
        True,
        True,
        False,
    ]
    assert (
        send(url, "edit", {"do": "set", "path": ["goals", index], "column": 2, "text": "9"})[0]
        == 422
    )


@pytest.mark.parametrize(("column", "text"), [(1, "north of here"), (0, "\u90f4")])
def test_nothing_is_dragged_on_a_picture_that_is_out_of_date(serve, write, column, text):
    url = serve(write(RING))
    send(url, "edit", {"do": "set", "path": ["cities", 1], "column": column, "text": text})
    drag = {"do": "drag", "drag": "city", "path": ["cities", 0], "x": 50, "y": 50}
    assert "out of date" in send(url, "edit", drag)[1]["problems"][0]["message"]


@pytest.mark.parametrize("name", ["ash", " "])
def test_a_city_cannot_be_renamed_into_another_or_into_nothing(serve, write, name):
    url = serve(write(RING))
    assert (
        send(url, "edit", {"do": "set", "path": ["cities", 1], "column": 0, "text": name})[0] == 422
    )
    assert not send(url, "state")[1]["unsaved"]


def test_removing_a_second_city_of_one_name_leaves_the_first_its_routes(serve, write):
    url = serve(write(RING))
    send(url, "edit", {"do": "add", "key": "cities", "cells": ["Ash", "1", "1", "", ""]})
    assert not send(url, "edit", {"do": "remove", "path": ["cities", 4]})[1]["unsaved"]


def test_a_problem_marks_only_its_own_row_in_a_pack_on_one_line(serve, write):
    pack = ring()
    pack["goals"][2]["points"] = 30
    goals = send(serve(write(json.dumps(pack), "pack.json")), "state")[1]["forms"][2]["rows"]
    assert [len(row["problems"]) for row in goals] == [0, 0, 1, 0, 0, 0]


def test_a_playtest_that_cannot_start_does_not_block_the_next(serve, monkeypatch):
    monkeypatch.delenv("GEN_TRACEBACK", raising=False)
    url = serve()
    assert send(url, "playtest", {"games": "5", "players": ""})[0] == 400
    assert not send(url, "playtest")[1]["running"]


def test_colonists_colours_are_taken_in_any_case_and_towers_are_not_replaced(serve, gen):
    gen("new", "colony", "--content", "colonists")
    url = serve("colony")
    typed = {"do": "set", "key": "colours", "text": "Red, YELLOW, blue"}
    assert send(url, "score", {"action": typed})[1]["settings"]["colours"] == "red, yellow, blue"
    again = {"do": "add", "key": "towers", "cells": ["Red", "9", "", "", "", ""]}
    assert send(url, "edit", again)[0] == 422


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_spreadsheet_is_never_written_to(serve, gen, kind):
    gen("new", "map", "--blank", "--tables", kind)
    url = serve("map")
    status, answer = send(url, "edit", {"do": "remove", "path": ["goals", 0]})
    assert (status, "in the spreadsheet" in answer["problems"][0]["message"]) == (422, True)
