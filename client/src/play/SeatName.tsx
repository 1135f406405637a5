import { texts } from "texts:play";
import { useTable } from "../playback/table";
import { SeatBadge } from "../ui/SeatBadge";

/** A seat's badge and name, which says so if the seat is the reader's. */
export function SeatName({ seat }: { seat: number }) {
  const { you, nameOf } = useTable();
  const name = seat === you ? `${nameOf(seat)} (${texts().you})` : nameOf(seat);
  return <SeatBadge seat={seat} name={name} />;
}
