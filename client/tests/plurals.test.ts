import assert from "node:assert/strict";
import { test } from "node:test";
import { say } from "../src/i18n/messages";
import { compile } from "../src/i18n/templates";
import type { Module } from "../src/protocol";

type Texts = { cards(values: Record<string, string | number>): string };
const cardsIn = (language: string, section: Record<string, string>, counts: number[]) =>
  counts.map((count) => (compile(section, language) as Texts).cards({ count }));

test("a language's own rules choose the form", () => {
  const polish = { cards: "{count} kart", "cards.one": "1 karta", "cards.few": "{count} karty" };
  assert.deepEqual(cardsIn("pl", polish, [1, 3, 12, 22]), [
    "1 karta",
    "3 karty",
    "12 kart",
    "22 karty",
  ]);
  const french = { cards: "{count} cartes", "cards.one": "{count} carte" };
  assert.deepEqual(cardsIn("fr", french, [0, 2]), ["0 carte", "2 cartes"]);
});

test("a negative count keeps its sign, and a number can be written as the language does", () => {
  const english = { cards: "{count} cards", "cards.one": "1 card" };
  assert.deepEqual(cardsIn("en", english, [-1, 0, 1]), ["-1 cards", "0 cards", "1 card"]);
  assert.deepEqual(cardsIn("es", { cards: "{count:number}" }, [1.5]), ["1,5"]);
});

test("a value is never read as a template", () => {
  const { cards } = compile({ cards: "{a} {b}" }, "en") as Texts;
  assert.equal(cards({ a: "{b} $&", b: 1 }), "{b} $& 1");
});

test("a module's message prefers .you and .one, and falls back on its plain key", () => {
  const en = {
    drew: "{seat:seat} draws {count}",
    "drew.one": "{seat:seat} draws a card",
    "drew.you": "You draw {count}",
  };
  const reader = { module: { texts: { en } } as unknown as Module, you: 0, nameOf: () => "Ana" };
  const drew = (seat: number, count: number) =>
    say(reader, { key: "drew", values: { seat, count } });
  assert.deepEqual(
    [drew(1, 1), drew(1, 2), drew(0, 1)],
    ["Ana draws a card", "Ana draws 2", "You draw 1"],
  );
});
