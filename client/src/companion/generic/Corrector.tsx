import { texts } from "texts:companion";
import { useState } from "preact/hooks";
import { FaceImage, faceName, faceOf, pieceName, zoneName } from "../../board";
import { useTable } from "../../playback/table";
import type { Correction, Module, Piece, Zone } from "../../protocol";
import { randomId } from "../../session/random";
import { IconButton } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { CorrectionDialog } from "../CorrectionDialog";

const PLAIN_DIE_SIDES = 6;

/** Corrects any game by its pieces, which the rules then read back. */
export function Corrector({ onClose }: { onClose(): void }) {
  const { module, view, nameOf } = useTable();
  const [before] = useState(view.pieces);
  const [pieces, setPieces] = useState(before);
  const [pickedId, pick] = useState<string>();
  const t = texts();
  const zones = module.zones.filter(({ id }) => !module.zones.some(({ parent }) => parent === id));
  const picked = pieces.find(({ id }) => id === pickedId);
  const change = (to: Piece | null) =>
    setPieces(pieces.flatMap((piece) => (piece === picked ? (to ?? []) : piece)));
  const add = (zone: string, face: string) =>
    setPieces([...pieces, { id: randomId(6), zone, face }]);
  return (
    <CorrectionDialog
      edit={{ type: "edit", actions: differences(before, pieces) }}
      actions={picked && <PieceControls piece={picked} zones={zones} onChange={change} />}
      onClose={onClose}
    >
      <p class="soft">{t.correctHelp}</p>
      {zones.map((zone) => {
        const inside = pieces.filter((piece) => piece.zone === zone.id);
        const hidden = inside.filter(({ face }) => !face).length;
        const name = zoneName(zone, nameOf);
        return (
          <section key={zone.id} class="real-zone" aria-label={name}>
            <h3>
              {name} {hidden > 0 && <span class="soft">{t.hidden({ count: hidden })}</span>}
            </h3>
            <Select
              label={t.addTo({ zone: name })}
              hideLabel
              options={[{ value: "", label: t.add }, ...catalogueOf(module)]}
              value=""
              onChange={(face) => face && add(zone.id, face)}
            />
            <div class="real-cards">
              {inside
                .filter(({ face }) => face)
                .map((piece) => (
                  <button
                    key={piece.id}
                    type="button"
                    aria-label={pieceName(module, piece)}
                    aria-pressed={piece === picked}
                    onClick={() => pick(piece === picked ? undefined : piece.id)}
                  >
                    <FaceImage module={module} face={piece} />
                  </button>
                ))}
            </div>
          </section>
        );
      })}
    </CorrectionDialog>
  );
}

function catalogueOf({ faces }: Module) {
  const parts = faces.flatMap(({ back, sides = [] }) => [back, ...sides]);
  return faces
    .filter(({ id, kind = "card" }) => ["card", "token"].includes(kind) && !parts.includes(id))
    .map((face) => ({ value: face.id, label: faceName(face) }));
}

function PieceControls(props: { piece: Piece; zones: Zone[]; onChange(to: Piece | null): void }) {
  const { piece, zones, onChange } = props;
  const { module, nameOf } = useTable();
  const t = texts();
  const face = faceOf(module, piece.face);
  const sides = face?.kind === "die" && (face.sides?.length || PLAIN_DIE_SIDES);
  const turn = (by: number) => () => {
    const value = (piece.value ?? 0) + by;
    onChange({ ...piece, value: sides ? (value + sides) % sides : value });
  };
  return (
    <div class="real-piece-controls">
      <Select
        label={t.moveTo}
        hideLabel
        options={zones.map((zone) => ({ value: zone.id, label: zoneName(zone, nameOf) }))}
        value={piece.zone}
        onChange={(zone) => onChange({ ...piece, zone })}
      />
      {(sides || face?.kind === "counter") && (
        <>
          <IconButton icon="minus" label={t.less} onClick={turn(-1)} />
          <IconButton icon="plus" label={t.more} onClick={turn(1)} />
        </>
      )}
      <IconButton icon="trash" label={t.remove} onClick={() => onChange(null)} />
    </div>
  );
}

/** Moves come last, because a piece that enters a hidden zone gives those in it new ids. */
function differences(before: Piece[], after: Piece[]): Correction[] {
  const inPlace: Correction[] = [];
  const moves: Correction[] = [];
  for (const { id: piece, zone, value } of before) {
    const now = after.find(({ id }) => id === piece);
    if (!now) inPlace.push({ type: "delete", piece });
    if (now && now.value !== value) inPlace.push({ type: "adjust", piece, to: now.value });
    if (now && now.zone !== zone) moves.push({ type: "move", piece, zone: now.zone });
  }
  const added = after.filter(({ id }) => !before.some((piece) => piece.id === id));
  const adds = added.map(({ face, zone }): Correction => ({ type: "add", face: face ?? "", zone }));
  return [...inPlace, ...moves, ...adds];
}
