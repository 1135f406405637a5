import { texts as rules } from "texts:beltrain/rules";
import type { GamePanels } from "../../../companion/panels";
import { LedgerEditor, PositionEditor } from "./editor/Editor";
import { type Book, useBook } from "./ledger/book";
import { foresee } from "./ledger/foresee";
import { LedgerPad } from "./ledger/LedgerPad";
import { nameEntry } from "./ledger/nameEntry";
import { Row } from "./Row";
import { retell } from "./retell";
import { Sheets } from "./Sheets";
import { TrackingPad } from "./TrackingPad";
import "../holdings.css";
import "./companion.css";

function articles() {
  const { chapters, rulings, deck } = rules();
  return [
    ...[...Object.values(chapters), deck].flatMap(({ title, paragraphs }) => ({
      title,
      text: paragraphs.join("\n"),
    })),
    ...rulings.list.map((text) => ({ title: rulings.title, text })),
  ];
}

const Mirror = () => (
  <Sheets counting>
    <Row />
  </Sheets>
);

const Pages = () => <Sheets counting={useBook()[0].counting} />;

export const panels: GamePanels = {
  tracking: { Overview: Mirror, Pad: TrackingPad, Corrector: PositionEditor, retell, articles },
  ledger: {
    Overview: Pages,
    Pad: LedgerPad,
    Corrector: LedgerEditor,
    articles,
    nameEntry,
    foresee: (game, kept) => foresee(game as Book, kept),
  },
};
