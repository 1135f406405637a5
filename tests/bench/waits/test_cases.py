from tests.bench.waits.__main__ import uncovered


def test_the_benchmark_has_a_case_for_every_route_and_command(server):
    assert uncovered(server) == []
