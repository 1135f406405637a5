import { texts } from "texts:free";
import { useState } from "preact/hooks";
import { FaceImage, pieceName } from "../../board";
import type { Module, Piece } from "../../protocol";
import { Button } from "../../ui/Button";
import { TextField } from "../../ui/fields";

const PAGE = 120;

interface Props {
  module: Module;
  pieces: Piece[];
  chosen?: readonly string[];
  onChoose(piece: Piece): void;
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Pieces to pick from, with a filter by name. */
export function Gallery({ module, pieces, chosen, onChoose }: Props) {
  const [filter, setFilter] = useState("");
  const [limit, setLimit] = useState(PAGE);
  const words = texts();
  const found = pieces.filter((piece) => plain(pieceName(module, piece)).includes(plain(filter)));
  return (
    <>
      <TextField label={words.filter} type="search" value={filter} onChange={setFilter} />
      <div class="free-gallery">
        {found.slice(0, limit).map((piece) => (
          <button
            key={piece.id}
            type="button"
            aria-pressed={chosen?.includes(piece.id)}
            onClick={() => onChoose(piece)}
          >
            <span aria-hidden="true">
              <FaceImage module={module} face={piece} />
            </span>
            {pieceName(module, piece)}
          </button>
        ))}
      </div>
      {found.length === 0 && <p class="soft">{words.nothingFound}</p>}
      {found.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>{words.more}</Button>}
    </>
  );
}
