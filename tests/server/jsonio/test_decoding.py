import pytest

from tapete.engine.messages import Refusal
from tapete.engine.modules.making import Recipe
from tapete.server.jsonio.decoding import decode


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"[]", "the JSON: must be fields in { }, not a list"),
        (b'{"name": "a",\n"ca', "the JSON, line 2: it ends too soon, as if cut short"),
        (b'{"name": "a",}', "the JSON, line 1: JSON allows no comma before }"),
        (b'{"name": "a"}', "the JSON: the field 'cards' is missing"),
        (b'{"cards": [{"count": -1}]}', "cards[0].count: must be at least 0"),
        (b'{"back": 1}', "back: must be text or null, not a whole number"),
        ('{\n"name": "Águila"}'.encode("cp1252"), "the text is not in UTF-8; save it as UTF-8"),
    ],
)
def test_a_fault_is_told_in_its_writers_terms(data, message):
    with pytest.raises(Refusal) as refused:
        decode(data, Recipe)

    assert str(refused.value) == message
