"""The pictures that Tapete supplies to a design: those of its decks, dice and chips."""

import re

from tapete.engine.kit.parts import DIE_PICTURES
from tapete.engine.modules.discovery import load_module

FOLDER = "supplied"
_BORROWED = re.compile(rf"{FOLDER}/(cards|spanish-cards|dominoes)/(.+)")
_CHIP = re.compile(rf"{FOLDER}/chip-([0-9a-f]{{6}})-([0-9]{{1,5}})\.svg")


def borrowed(deck: str, name: str) -> str:
    return f"{FOLDER}/{deck}/{name}"


def chip(colour: str, value: int) -> str:
    return f"{FOLDER}/chip-{colour[1:].lower()}-{value}.svg"


def supplied_picture(name: str) -> bytes | None:
    """Return the picture, if the name is that of a supplied one."""
    if found := _BORROWED.fullmatch(name):
        deck = load_module(found[1])
        return deck.read(found[2]) if found[2] in deck.images else None
    if found := _CHIP.fullmatch(name):
        return draw_chip(f"#{found[1]}", found[2]).encode()
    folder, _, file = name.partition("/")
    return DIE_PICTURES[file].encode() if folder == FOLDER and file in DIE_PICTURES else None


def draw_chip(colour: str, value: str) -> str:
    is_pale = sum(bytes.fromhex(colour[1:])) > 600
    size = min(40, 84 // len(value))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">'
        f'<circle cx="50" cy="50" r="48" fill="{colour}" stroke="#20242e" stroke-width="3"/>'
        f'<circle cx="50" cy="50" r="41" fill="none" stroke="{"#24508f" if is_pale else "#fffdf6"}"'
        ' stroke-width="11" stroke-dasharray="13 19.2"/>'
        '<circle cx="50" cy="50" r="30" fill="#fffdf6" stroke="#20242e" stroke-width="1.5"/>'
        f'<text x="50" y="{50 + size * 0.36:g}" font-family="sans-serif" font-size="{size}" '
        f'font-weight="bold" text-anchor="middle" fill="#20242e">{value}</text></svg>'
    )
