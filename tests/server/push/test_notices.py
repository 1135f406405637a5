"""Notices of a turn, as a stand-in for a push service gets and decrypts them."""

import shutil
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.support.client import Person, ok, refusal
from tests.support.commands import tapete
from tests.support.games import play_until
from tests.support.push import end_turn, signer_of, two_people
from tests.support.server import ForkedServer, wait_until
from tests.support.sockets import Socket
from tests.support.talking import via

FIXTURES = Path(__file__).parents[2] / "fixtures"


def count(server, browser):
    """Return how many notices a browser has had. One is under way before its move is answered."""
    wait_until(lambda: server.metric("tapete_notices_under_way") == 0)
    return len(browser.posts)


def stored(server, person):
    return server.sql("SELECT * FROM subscriptions WHERE table_id = ?", person.table.id)


def test_whoever_is_away_is_told_once_a_turn_in_their_language_and_of_no_secret(pushing, service):
    ana, ben = two_people(pushing)
    phone = service.browser().subscribe(ben).subscribe(ben, language="es")
    laptop = service.browser().subscribe(ben)

    end_turn(ana)
    ana.send("chat", text="Well?")
    ana.table.host.send("pause")
    ana.table.host.send("resume")

    assert count(pushing, phone) == 1
    assert phone.notices == [
        {
            "format": 1,
            "table": ben.table.id,
            "language": "es",
            "title": "Te toca",
            "body": "Damas inglesas",
        }
    ]
    assert [each["title"] for each in laptop.notices] == ["Your turn"]
    (post,) = phone.posts
    key, claims = signer_of(post)
    assert key == ok(pushing.get("/api/push"))["key"]
    assert (claims["aud"], claims["sub"]) == (service.origin, "https://127.0.0.1")
    assert 0 < claims["exp"] - time.time() < 86_400
    assert post.headers["Content-Encoding"] == "aes128gcm"
    assert ben.table.id not in f"{post.headers}{post.body}"

    end_turn(ben)
    end_turn(ana)
    assert count(pushing, phone) == 2


def test_undo_redo_and_restarts_repeat_no_notice_and_lose_no_subscription(start_server, service):
    server = start_server(push_services=service.origin, push_contact="mailto:club@example.org")
    ana, ben = two_people(server)
    phone = service.browser().subscribe(ben)
    end_turn(ana)
    wait_until(lambda: phone.posts)

    for command in ("undo", "redo", "undo"):
        ana.send(command)
    server.restart()
    end_turn(ana)
    assert count(server, phone) == 1

    ana.send("undo")
    with Socket(ben) as page:  # He finds that it is not his turn after all.
        page.call("attention", {"looking": True})
        page.call("attention", {"looking": False})
    end_turn(ana)
    assert count(server, phone) == 2
    before, after = map(signer_of, phone.posts)
    assert (before[0], after[1]["sub"]) == (after[0], "mailto:club@example.org")


def test_an_open_page_holds_the_notice_back_only_if_somebody_sees_the_turn(pushing, service):
    ana, ben = two_people(pushing)
    phone = service.browser().subscribe(ben)

    with Socket(ben) as page:
        end_turn(ana)
        page.call("attention", {"looking": True})
        page.call("attention", {"looking": False})
        assert count(pushing, phone) == 0

        end_turn(ben)
        end_turn(ana)
        assert count(pushing, phone) == 1

        page.call("attention", {"looking": True})
        end_turn(ben)
        end_turn(ana)
        assert count(pushing, phone) == 1
    # The line has ended, and the page never said that it had shown this turn.
    wait_until(lambda: len(phone.posts) == 2)


def test_a_vote_and_the_start_of_a_game_call_those_who_are_awaited(pushing, service):
    ana, ben = two_people(pushing)
    end_turn(ana)
    end_turn(ben)
    voter = service.browser().subscribe(ben)
    ana.send("undo")
    table = pushing.create("draughts", ["human", "open"])
    starter = service.browser().subscribe(table.seats[0])
    table.join(seat=1)

    assert wait_until(lambda: voter.notices)[0]["title"] == "The table awaits your answer"
    assert wait_until(lambda: starter.notices)[0]["title"] == "Your turn"


def test_the_turns_of_a_free_table_call_people_as_those_of_rules_do(pushing, service):
    ana, ben, cleo = pushing.create("cards", ["human"] * 3).seats
    phones = [service.browser().subscribe(each) for each in (ben, cleo)]
    ana.send("turns", on=True)

    for command in ("turn", "undo", "redo"):
        ana.send(command)
    ana.send("draw", zone="deck")
    assert [count(pushing, each) for each in phones] == [1, 0]

    for person in (ben, cleo, ana):
        person.send("turn")
    assert [count(pushing, each) for each in phones] == [2, 1]


def test_a_rematch_calls_the_browsers_of_the_game_before_it(pushing, service):
    ana, ben, cleo = pushing.create("cards", ["human"] * 3).seats
    ana.send("turns", on=True, order=[1, 2, 0])
    ana.send("pad", scoring={})
    ana.send("score", round=1, points=[1, 0, 0], last=True)
    phones = [service.browser().subscribe(each) for each in (ana, ben, cleo)]

    (rematch,) = {ok(ana.post("/successor"))["id"] for _ in range(2)}
    assert [count(pushing, each) for each in phones] == [0, 1, 0]
    ok(pushing.post(f"/api/tables/{rematch}/commands", {"id": "a", "type": "turn"}, ben.token))

    assert [count(pushing, each) for each in phones] == [0, 1, 1]
    assert [each.notices[0]["table"] for each in phones[1:]] == [rematch] * 2
    assert ok(pushing.get(f"/api/tables/{ana.table.id}/invitation"))["successor"] is None


def leave(ben, _):
    ben.send("seat", seat=1, to="open")
    ben.table.admit(1)


def be_removed(ben, _):
    ben.table.host.send("seat", seat=1, to="open")
    ben.table.admit(1)


def hand_over(ben, _):
    ok(ben.post("/token"))


def unsubscribe(ben, phone):
    wish = {"endpoint": phone.subscription["endpoint"]}
    assert ben.table.stranger.post("/unsubscribe", wish).status_code == 204


@pytest.mark.parametrize("part", [leave, be_removed, hand_over, unsubscribe])
def test_a_browser_hears_no_more_of_a_chair_that_it_has_parted_with(pushing, service, part):
    ana, ben = two_people(pushing)
    phone = service.browser().subscribe(ben)

    part(ben, phone)
    end_turn(ana)

    assert count(pushing, phone) == 0
    assert stored(pushing, ben) == []


def test_a_chair_that_an_ai_plays_calls_nobody(pushing, service):
    ana, ben = two_people(pushing)
    phone = service.browser().subscribe(ben)

    ben.send("lend", ai="easy")
    end_turn(ana)

    assert count(pushing, phone) == 0


def test_a_gone_browser_is_dropped_everywhere_and_a_redirect_is_not_followed(pushing, service):
    (ana, ben), (_, elsewhere) = two_people(pushing), two_people(pushing)
    target = service.browser()
    moved = service.browser(307, location=target).subscribe(ben)
    gone = service.browser(410).subscribe(ben).subscribe(elsewhere)

    end_turn(ana)
    wait_until(lambda: not stored(pushing, elsewhere))
    end_turn(ben)
    end_turn(ana)

    assert count(pushing, moved) == 2
    assert (len(gone.posts), len(target.posts), len(stored(pushing, ben))) == (1, 0, 1)
    assert f"{service.origin} took no notice: 307" in pushing.log
    assert "token=" not in pushing.log


def test_a_service_that_never_finishes_holds_up_no_move_and_no_stop(start_server, service):
    server = start_server(push_services=service.origin, push_seconds=600)
    ana, ben = two_people(server)
    phones = [service.browser(None).subscribe(each) for each in (ana, ben) for _ in range(5)]

    for person in (ana, ben) * 4:  # More notices than the server has threads.
        end_turn(person)

    wait_until(lambda: any(phone.posts for phone in phones))
    assert server.metric("tapete_notices_under_way") == 40
    server.stop()
    assert server.log == ""


def test_a_service_is_given_up_on_at_the_time_limit(start_server, service):
    server = start_server(push_services=service.origin, push_seconds=0.3)
    ana, ben = two_people(server)
    service.browser(None).subscribe(ben)

    end_turn(ana)

    wait_until(lambda: "took no notice: TimeoutError" in server.log)


def test_a_bad_wish_is_refused_and_a_seat_keeps_its_five_latest_browsers(pushing, service):
    ana, ben = two_people(pushing)
    phones = [service.browser().subscribe(ben) for _ in range(6)]
    wish = phones[0].subscription
    keys = wish["keys"]

    assert refusal(ben.table.join().post("/subscribe", wish)) == (403, "forbidden")
    assert refusal(ben.table.stranger.post("/subscribe", wish)) == (401, "no-token")
    unlisted = {**wish, "endpoint": f"{pushing.url}/healthz"}
    assert refusal(ben.post("/subscribe", unlisted)) == (409, "push-service")
    for fault in (
        {"keys": {**keys, "p256dh": "B" * 87}},
        {"keys": {**keys, "auth": "short"}},
        {"endpoint": f"{service.origin}/{'a' * 2000}"},
        {"language": "tlh"},
    ):
        assert refusal(ben.post("/subscribe", wish | fault)) == (400, "bad-input")
    end_turn(ana)
    assert count(pushing, phones[0]) == 0
    assert [len(each.posts) for each in phones[1:]] == [1] * 5
    pushing.request("DELETE", ben.table.path, ben.table.host.token)
    assert stored(pushing, ben) == []


def test_switching_it_off_also_stops_the_browsers_that_have_subscribed(start_server, service):
    server = start_server(push_services=service.origin)
    ana, ben = two_people(server)
    phone = service.browser().subscribe(ben)
    server.settings["push_services"] = "off"
    server.restart()

    end_turn(ana)

    assert server.metric("tapete_notices_total", outcome="not-allowed") == 1
    assert ok(server.get("/api/push")) == {"key": None}
    assert refusal(ben.post("/subscribe", phone.subscription)) == (409, "push-off")
    assert phone.posts == []


def test_a_restored_subscription_keeps_its_key_on_a_server_that_has_another(
    start_server, pushing, service, tmp_path
):
    source = start_server(push_services=service.origin)
    ana, ben = two_people(source)
    phone = service.browser().subscribe(ben)
    old, own = (ok(each.get("/api/push"))["key"] for each in (source, pushing))

    tapete("backup", tmp_path / "backup", "--data", source.data)
    for _ in range(2):
        tapete("restore", tmp_path / "backup", "--data", pushing.data)
    end_turn(via(pushing, ana))

    assert signer_of(wait_until(lambda: phone.posts)[0])[0] == old != own
    assert ok(pushing.get("/api/push"))["key"] == own


def test_a_data_folder_of_version_4_keeps_its_key_subscription_and_link(service, tmp_path):
    shutil.copytree(FIXTURES / "data/v4", tmp_path / "data")
    with ForkedServer(tmp_path, push_services=service.origin) as server:
        phone = service.browser()
        server.sql("UPDATE keyrings SET used = strftime('%s')")
        server.sql("UPDATE subscriptions SET endpoint = ?", phone.subscription["endpoint"])
        (key,) = ok(server.get("/api/link", "E4ToiY05vII-YSAg3dt7VoLPidwgtl8-"))["keys"]
        table = SimpleNamespace(server=server, id=key["table"], path=f"/api/tables/{key['table']}")
        table.seats = [Person(table, key["token"])]

        play_until(table, lambda _: count(server, phone))

        assert phone.notices[0]["title"] == "Te toca"
        assert signer_of(phone.posts[0])[0].startswith("BLsGbZemsyQnwjti")
