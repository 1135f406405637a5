"""Who is at a free table decides when a search ends, and who is dealt to."""

from tests.support.games import pieces_in
from tests.support.server import wait_until
from tests.support.sockets import Socket


def known(person, zone="deck"):
    return [piece for piece in pieces_in(person.view(), zone) if piece["face"]]


def test_a_lost_line_hides_and_shuffles_the_pile_but_leaves_a_peek(server):
    ana, ben = server.create("cards", level="free").seats
    ana.send("split", zone="deck", count=2)
    lower, upper = (piece["id"] for piece in pieces_in(ana.view(), "table"))
    ana.send("peek", piece=lower, pieces=[upper])
    with Socket(ana):
        ana.send("search", zone="deck")
        with Socket(ben):
            ids = {piece["id"] for piece in known(ana)}
        assert len(known(ana)) == 52
    wait_until(lambda: not known(ana))
    assert ids.isdisjoint(piece["id"] for piece in ana.view()["pieces"])
    assert len(known(ana, "table")) == 2


def test_a_search_whose_end_the_server_missed_ends_when_its_searcher_is_back(server):
    ana = server.create("cards", level="free").seats[0]
    ana.send("split", zone="deck", count=5)
    ana.send("search", piece=pieces_in(ana.view(), "table")[0]["id"])
    assert len(known(ana, "table")) == 5
    with Socket(ana):
        wait_until(lambda: not known(ana, "table"))


def test_a_deal_skips_a_chair_that_nobody_took(server):
    table = server.create("cards", level="free", seats=["human", "open"])
    table.host.send("start")
    ana = table.seats[0]
    ana.send("deal", zone="deck", count=3)
    assert len(pieces_in(ana.view(), "deck")) == 51
