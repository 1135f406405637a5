import { useEffect, useMemo } from "preact/hooks";
import { FaceImage } from "../board/Face";
import type { Module } from "../protocol";
import type { Card } from "./draft";

/** A card of a draft, as the table will show it. */
export function Sample(props: { card: Omit<Card, "count">; width: number; height: number }) {
  const { card, ...size } = props;
  const { picture, name, text, colour } = card;
  const address = useMemo(() => picture && URL.createObjectURL(picture.blob), [picture]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ""), [address]);
  if (address) return <img src={address} alt={name ?? ""} {...size} />;
  // The table's own renderer draws it, which reads nothing of a module here but its faces.
  const module = { faces: [{ id: "sample", name, text, colour, ...size }] } as Module;
  return <FaceImage module={module} face="sample" />;
}
