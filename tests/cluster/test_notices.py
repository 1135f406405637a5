"""Web Push and private links on PostgreSQL, through any worker."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.client import ok
from tests.support.push import PushService, end_turn, signer_of, two_people
from tests.support.server import wait_until
from tests.support.talking import via


def test_workers_share_one_key_and_one_link_and_only_one_tells_of_a_turn(start_cluster):
    with PushService() as service:
        one, other = workers = start_cluster(2, push_services=service.origin)
        with ThreadPoolExecutor(2) as both:
            (key,) = set(both.map(lambda each: ok(each.get("/api/push"))["key"], workers))
        ana, ben = two_people(one)
        phone = service.browser().subscribe(via(other, ben))
        secret = ok(one.post("/api/links"), 201)["secret"]
        held = [{"table": ben.table.id, "token": ben.token, "role": 1}]
        ok(other.post("/api/link", {"add": held}, secret))
        assert ok(one.get("/api/link", secret))["keys"] == held

        end_turn(via(other, ana))
        ana.send("undo")
        wait_until(lambda: phone.posts)
        one.stop()
        for person in (ana, ben, ana):
            end_turn(via(other, person))

        wait_until(lambda: phone.posts[1:] and other.metric("tapete_notices_under_way") == 0)
        assert [signer_of(post)[0] for post in phone.posts] == [key, key]
