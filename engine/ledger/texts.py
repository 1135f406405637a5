"""Words that every ledger shares, and refusals that are worded by a ledger's texts."""

import re
from collections.abc import Mapping

from tapete.engine.messages import Message, Refusal

TEXTS = {
    "en": {
        "form.deal": "Enter the deal",
        "ledger.dealer": "{seat:seat} deals",
        "ledger.scored": "Deal {deal}: {results:message}.",
        "ledger.result": "{seats:seat} ({points})",
        "ledger.won": "The match goes to {seats:seat}.",
        "ledger.total": "{field:field}: these add up to {sum}, and must add up to {total}.",
        "ledger.entered": "Deal {deal} has already been entered.",
        "ledger.ended": "The match would end at deal {deal}. Remove the deals after it first.",
        "ledger.full": "A score sheet holds {most} deals.",
    },
    "es": {
        "form.deal": "Anotar la mano",
        "ledger.dealer": "Reparte {seat:seat}",
        "ledger.scored": "Mano {deal}: {results:message}.",
        "ledger.result": "{seats:seat} ({points})",
        "ledger.won": "La partida es para {seats:seat}.",
        "ledger.total": "{field:field}: la suma es {sum}, y debe ser {total}.",
        "ledger.entered": "La mano {deal} ya está anotada.",
        "ledger.ended": "La partida acabaría en la mano {deal}. Quita antes las siguientes.",
        "ledger.full": "En una hoja de puntos caben {most} manos.",
    },
}
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.-]+))?\}")


def refusal(key: str, own: Mapping[str, str] = {}, /, **values: object) -> Refusal:
    """Return a refusal whose English text gives seats and fields as a program writes them."""

    def spell(found: re.Match[str]) -> str:
        value = values.get(found[1], "")
        return f"seat {value}" if found[2] == "seat" else str(value)

    template = own.get(key) or TEXTS["en"].get(key, key)
    return Refusal("illegal-step", _PLACEHOLDER.sub(spell, template), Message(key, values))
