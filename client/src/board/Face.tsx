import { localise } from "../i18n/language";
import type { Box, Face, Module, Picture, Piece } from "../protocol";
import { isMissing } from "../ui/pictures";
import { faceName, numberOn } from "./names";
import { bodyOf, faceOf, sizeOf } from "./plan";
import "./face.css";

type Look = Omit<Piece, "id" | "zone">;

/** A face as a plain picture. CSS gives it a width, and it keeps its proportions. */
export function FaceImage(props: { module: Module; face: string | Piece; class?: string }) {
  const { module, face } = props;
  const piece = typeof face === "string" ? { id: "", zone: "", face } : face;
  const body = bodyOf(module, piece);
  const { width, height } = sizeOf(body);
  return (
    <span
      class={`face-image ${props.class ?? ""}`}
      style={{ aspectRatio: `${width} / ${height}` }}
      role="img"
      aria-label={body && faceName(body)}
      aria-hidden={!body}
    >
      <PieceFace module={module} piece={piece} />
    </span>
  );
}

/**
 * What a piece shows: its face with its layers and label, or its back. It fills its parent.
 * With a `name` it is one picture to a screen reader, whatever words are drawn on it.
 */
export function PieceFace({ module, piece, name }: { module: Module; piece: Look; name?: string }) {
  const body = faceOf(module, piece.face ?? piece.back);
  const named = name ? ({ role: "img", "aria-label": name } as const) : {};
  if (!body) return <span class="face face-card face-plain face-back" {...named} />;
  const face = faceOf(module, body.sides?.[piece.value ?? 0]) ?? body;
  const kind = body.kind ?? "card";
  const frame = frameOf(body);
  const layers = body.layers?.map(({ levels }, index) => levels[piece.levels?.[index] ?? 0]);
  const label = kind !== "note" && piece.label;
  const hasOwnText = (index: number) => body.layers?.[index]?.text !== undefined;
  const labelPlaced = layers?.some((level, index) => level?.label && !hasOwnText(index));
  const image = face.image ?? layers?.find((level) => level?.image)?.image;
  const missing = !!image && isMissing(imageUrl(module, image));
  const plain = missing || (!face.image && (face.colour || face.text || !layers?.length));
  const number = numberOn(body, piece.value);
  const worded = plain || layers?.length || label || number !== undefined;
  return (
    <span
      class={`face face-${kind}${plain ? " face-plain" : ""}${worded ? " face-worded" : ""}`}
      style={plain && face.colour ? { background: face.colour, color: inkOn(face.colour) } : {}}
      data-spine={missing && kind === "card" && piece.face ? faceName(face) : undefined}
      {...named}
    >
      {face.image && <img src={imageUrl(module, face.image)} alt="" loading="lazy" />}
      {plain && number === undefined && <Words face={face} note={kind === "note" && piece.label} />}
      {layers?.map((level, index) => {
        if (!level) return null;
        const words = hasOwnText(index) ? piece.texts?.[index] : piece.label;
        const drawn = <Drawing module={module} picture={level} frame={frame} label={words} />;
        const turn = body.layers?.[index]?.upright && piece.rotation;
        if (!turn) return drawn;
        return (
          <span class="face-upright" style={{ rotate: `${-turn}deg` }}>
            {drawn}
          </span>
        );
      })}
      {number !== undefined && <span class="face-value">{number}</span>}
      {label && !labelPlaced && <span class="face-label">{label}</span>}
    </span>
  );
}

/** A face with no image, or whose image has not come, shows its name and text, as large as they fit. */
function Words({ face, note }: { face: Face; note: string | false | undefined }) {
  const blank = !face.text && !face.colour && (face.kind ?? "card") === "card";
  const title = face.kind === "note" ? "" : blank ? faceName(face) : localise(face.name);
  const text = note || localise(face.text);
  const { width, height } = sizeOf(face);
  const longestWord = Math.max(...`${title} ${text}`.split(/\s+/).map((word) => word.length));
  const byArea = 75 * Math.sqrt(height / width / (title.length * 1.5 + text.length + 1));
  const size = Math.min(byArea, Math.max(9, 125 / (longestWord + 1)), (60 * height) / width);
  return (
    <span class="face-words" style={{ fontSize: `${size}cqw` }}>
      {title && <b>{title}</b>}
      {text}
    </span>
  );
}

/** A picture within `frame`, which its parent covers. */
export function Drawing(props: { module: Module; picture: Picture; frame: Box; label?: string }) {
  const { module, picture, frame } = props;
  const { box, image, colour, background, rotation } = picture;
  if (picture.label && !props.label) return null;
  const lines = localise(picture.label ? props.label : picture.text).split("\n");
  const longest = Math.max(1, ...lines.map((line) => line.length));
  const size =
    picture.size ?? Math.min((box.height / lines.length) * 0.82, (box.width / longest) * 1.9);
  const style = {
    ...shareOf(box, frame),
    fontSize: `max(var(--least-text, 0px), ${(100 * size) / frame.width}cqw)`,
    rotate: rotation ? `${rotation}deg` : undefined,
    color: colour,
    background,
  };
  return (
    <span class="drawing" style={style}>
      {image && <img src={imageUrl(module, image)} alt="" decoding="async" />}
      <span>{lines.join("\n")}</span>
    </span>
  );
}

/** A face's box, about its centre. */
export function frameOf(face: Face): Box {
  const { width, height } = sizeOf(face);
  return { x: -width / 2, y: -height / 2, width, height };
}

/** The style that puts a box in its place within `frame`. */
export function shareOf(box: Box, frame: Box) {
  return {
    left: `${(100 * (box.x - frame.x)) / frame.width}%`,
    top: `${(100 * (box.y - frame.y)) / frame.height}%`,
    width: `${(100 * box.width) / frame.width}%`,
    height: `${(100 * box.height) / frame.height}%`,
  };
}

export function imageUrl(module: Module, image: string): string {
  if (image.startsWith("blob:")) return image; // The editor's, which no server has yet.
  return module.files + image.split("/").map(encodeURIComponent).join("/");
}

/** Black or white, whichever reads better on a `#rrggbb` colour. */
export function inkOn(colour: string): string {
  const light = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * light(1) + 0.7152 * light(3) + 0.0722 * light(5) > 0.18 ? "#000" : "#fff";
}
