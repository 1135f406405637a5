import re

from tapete.engine.match import TEXTS


def placeholders(language):
    return {key: set(re.findall(r"\{.*?\}", text)) for key, text in TEXTS[language].items()}


def test_spanish_says_all_that_english_does():
    assert placeholders("es") == placeholders("en")
