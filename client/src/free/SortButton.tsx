import { texts } from "texts:free";
import { faceOf, isPlayingCard } from "../board";
import { IconButton } from "../ui/Button";
import { MenuButton } from "../ui/Menu";
import type { TableStore } from "./store";

/** Sorts a hand. Cards that have a rank can be sorted in several ways. */
export function SortButton({ store, zone }: { store: TableStore; zone: string }) {
  const { acts, sorting } = texts();
  if (!store.inZone(zone).some(({ face }) => isPlayingCard(faceOf(store.module, face)))) {
    const sort = () => store.send({ type: "sort", zone });
    return <IconButton icon="list" label={acts.sort} onClick={sort} />;
  }
  const entries = (["suit", "rank"] as const).flatMap((by) =>
    (["high", "low"] as const).map((aces) => ({
      label: sorting[by][aces],
      divided: by === "rank" && aces === "high",
      onSelect: () => store.send({ type: "sort", zone, by, aces }),
    })),
  );
  return <MenuButton icon="list" label={acts.sort} entries={entries} />;
}
