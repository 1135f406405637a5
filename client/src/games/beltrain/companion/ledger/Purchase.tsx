import { texts } from "texts:beltrain/ledger";
import { useState } from "preact/hooks";
import { FaceImage, faceName } from "../../../../board";
import { lookUp } from "../../../../i18n/messages";
import { Button } from "../../../../ui/Button";
import { colourOf, PLACES } from "../../game";
import { useBook, useRecord } from "./book";
import type { Going } from "./task";

/** The station itself takes one place. */
const MOST_CARDS = PLACES.length - 1;

/** Asks for cards and not for counts, since counting the symbols is what people get wrong. */
export function Purchase(props: { seat: number; title: string; tracks: number } & Going) {
  const { seat, title, tracks, go } = props;
  const [, { module }] = useBook();
  const [row, setRow] = useState(() => Array<string>(tracks).fill(`track-${colourOf(title)}`));
  const record = useRecord();
  const t = texts();
  const faces = module.faces.filter(({ id }) => /^(track|signal)-/.test(id));
  const buy = () => {
    record({ type: "buy", seat, title, row });
    go(null);
  };
  return (
    <>
      <p class="btr-centred">{t.tapSymbols}</p>
      <div class="real-cards btr-symbols">
        {faces.map((face) => {
          const copies = row.filter((card) => card === face.id).length;
          return (
            <button
              key={face.id}
              type="button"
              data-card={face.id}
              aria-label={`${faceName(face)}: ${copies}`}
              disabled={row.length >= MOST_CARDS}
              onClick={() => setRow([...row, face.id])}
            >
              <FaceImage module={module} face={face.id} />
              {copies > 0 && <b>×{copies}</b>}
            </button>
          );
        })}
      </div>
      <div class="real-buttons">
        <Button disabled={row.length === 0} onClick={() => setRow([])}>
          {t.clear}
        </Button>
        <Button kind="primary" icon="check" data-step="buy" onClick={buy}>
          {t.buyTitle({ title: lookUp(module, `title.${title}`) ?? title })}
        </Button>
      </div>
    </>
  );
}
