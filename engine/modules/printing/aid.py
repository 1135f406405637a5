"""What the rules aid says, for the options with which a table plays."""

import re

from tapete.engine.modules.manifest import Document, in_language
from tapete.engine.modules.module import Module
from tapete.engine.modules.printing.order import Order
from tapete.engine.options import Option
from tapete.engine.texts import platform_texts

_PLACEHOLDER = re.compile(r"\{(\w+)\|([^{}]*)\}")
_WORDS = platform_texts("print")


def aid_for(module: Module, order: Order) -> list[Document]:
    """Return the aid in one language, after a section on the options that were changed.

    In an aid, `{OPTION|words}` reads as those words, or as the option's value if it was changed.
    """
    language, rules = order.language, module.rules
    texts = {**rules.texts.get("en", {}), **rules.texts.get(language, {})} if rules else {}

    def spell(option: Option) -> str:
        value = order.options[option.name]
        if option.kind == "flag":
            return _WORDS[language]["yes" if value else "no"]
        return texts.get(f"option.{option.name}.{value}", str(value))

    changed = {
        option.name: spell(option)
        for option in (rules.options if rules else ())
        if option.kind != "deck" and order.options.get(option.name) not in (None, option.default)
    }
    agreed = [
        f"{texts.get(f'option.{name}', name)}: {value}. {texts.get(f'option.{name}.help', '')}"
        for name, value in changed.items()
    ]
    sections = [Document(_WORDS[language]["options"], "\n".join(agreed))] if agreed else []
    for each in module.manifest.aid:
        text = in_language(each.text, language)
        text = _PLACEHOLDER.sub(lambda found: changed.get(found[1], found[2]), text)
        sections.append(Document(each.name, text, each.image))
    return sections
