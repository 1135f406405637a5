import { texts } from "texts:companion";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { type Table, useTable } from "../playback/table";
import type { AtTable } from "../room/props";
import { inWords } from "../session/api";
import type { OutboxEntry } from "../session/outboxStorage";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Panels } from "./panels";

type Naming = Pick<Panels, "nameEntry">;

export const OutgoingContext = createContext<(AtTable & Naming) | null>(null);

/** The taps that are kept to be sent, and those that were refused when they arrived. */
export function Outgoing() {
  const table = useTable();
  const context = useContext(OutgoingContext);
  if (!context) return null;
  const { session, nameEntry } = context;
  const [kept, refused] = [session.kept.value, session.refused.value];
  const name = (each: OutboxEntry) => nameOf(each, table, { nameEntry });
  const t = texts();
  return (
    <div class="real-outgoing">
      {refused.map((each) => (
        <div key={each.letter.id} class="real-refused paper" role="alert">
          <p>
            <b class="problem">
              <Icon name="warning" /> {t.refused({ what: name(each) })}
            </b>{" "}
            {each.refusal && inWords(each.refusal, table)}
          </p>
          <IconButton
            icon="check"
            label={t.dismiss}
            onClick={() => session.dismiss(each.letter.id)}
          />
        </div>
      ))}
      {kept.length > 0 && (
        <p class="real-kept" data-late={session.online.value}>
          {t.kept({ count: kept.length })} {kept.map(name).join(" · ")}
        </p>
      )}
    </div>
  );
}

function nameOf({ letter, caption }: OutboxEntry, table: Table, { nameEntry }: Naming): string {
  const t = texts();
  if (letter.type === "record") return nameEntry(letter.entry, table);
  if (letter.type === "edit") return t.correction;
  if (letter.type === "undo") return t.undo;
  if (!caption) return t.aTap;
  const label = table.say(caption.label);
  return caption.seat === undefined ? label : `${table.nameOf(caption.seat)}: ${label}`;
}
