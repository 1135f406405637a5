import { texts } from "texts:lobby";
import { texts as terms } from "texts:terms";
import type { ComponentChildren } from "preact";
import { listOf } from "../i18n/language";
import { ago, seatName, titleOf } from "../i18n/terms";
import type { ModuleSummary, Summary } from "../protocol";
import { keysOf } from "../session/keyring";
import { TRIAL } from "../session/trial";
import { BoxArt } from "../ui/BoxArt";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { dotted } from "./draft";

export function awaitsYou({ waiting, yours }: Summary): boolean {
  return yours.some((seat) => waiting.includes(seat));
}

/** The others have gone on to a new table, which this browser has not been to. */
export function offersSuccessor({ successor }: Summary): boolean {
  return !!successor && keysOf(successor).length === 0;
}

interface Props {
  table: Summary;
  modules: ModuleSummary[];
  children?: ComponentChildren;
}

export function TableCard({ table, modules, children }: Props) {
  const module = modules.find(({ id }) => id === table.module);
  const others = table.seats.flatMap(({ kind }, seat) =>
    kind === "open" || table.yours.includes(seat) ? [] : [seatName(table.seats, seat, module)],
  );
  return (
    <li class="lobby-table paper">
      <Link to={`t/${table.id}`}>
        {module && <BoxArt module={module} />}
        <span>
          <strong>
            {module ? titleOf(module) : table.module === TRIAL ? texts().trial : table.module}{" "}
            {table.password && <Icon name="lock" />}
            {table.password && <span class="sr-only">{texts().hasPassword}</span>}
          </strong>
          <span class={awaitsYou(table) ? "lobby-awaited" : undefined}>
            {stateOf(table, module)}
          </span>
          <span class="soft">
            {dotted(ago(Date.now() / 1000 - table.updated), others.join(", "))}
          </span>
        </span>
      </Link>
      {children}
    </li>
  );
}

function stateOf(table: Summary, module?: ModuleSummary): string {
  const { status, seats, waiting, winners, yours } = table;
  const t = texts();
  const names = (list: number[]) => listOf(list.map((seat) => seatName(seats, seat, module)));
  const free = seats.filter(({ kind }) => kind === "open").length;
  if (awaitsYou(table)) return terms().yourTurn;
  if (offersSuccessor(table)) return t.successor;
  if (status === "over") {
    return yours.length === 1 && yours.every((seat) => winners.includes(seat))
      ? t.youWon
      : t.wonBy({ names: names(winners) });
  }
  if (status === "paused") return t.paused;
  if (free > 0) return t.freeChairs({ count: free });
  if (status === "waiting") return t.notStarted;
  return waiting.length > 0 ? t.waitingFor({ names: names(waiting) }) : t.playing;
}
