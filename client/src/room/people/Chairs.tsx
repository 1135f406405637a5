import { texts } from "texts:people";
import { texts as terms } from "texts:terms";
import { useState } from "preact/hooks";
import { aiLabel, withSide } from "../../i18n/terms";
import { NAME_LENGTH, NameField } from "../../options/NameField";
import type { Seat } from "../../protocol";
import { askForChair, join, leave, playerName } from "../../session/admission";
import { complain } from "../../session/api";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { FormDialog } from "../../ui/Form";
import { Checkbox, TextField } from "../../ui/fields";
import { MenuButton, type MenuEntries } from "../../ui/Menu";
import { SeatBadge } from "../../ui/SeatBadge";
import { toast } from "../../ui/toast";
import type { AtTable } from "../props";

interface ChairProps extends AtTable {
  seat: number;
  chair: Seat;
}

type Question = "rename" | "makeHost" | "evict" | "leave" | "request";

export function Chairs({ session }: AtTable) {
  const { room, host } = session.view.value;
  const { spectators } = session.presence.value;
  const count = room.seats.length;
  const mayAdd =
    host && room.status === "waiting" && session.module.seats.counts.includes(count + 1);
  return (
    <>
      <ol class="room-chairs plain-list">
        {room.seats.map((chair, seat) => (
          <Chair key={seat} session={session} seat={seat} chair={chair} />
        ))}
      </ol>
      {mayAdd && (
        <Button
          kind="quiet"
          icon="plus"
          onClick={() => session.send({ type: "seat", seat: count, to: "open" })}
        >
          {texts().addChair}
        </Button>
      )}
      {!room.seats.some((chair) => chair.host) && <p class="soft">{texts().hostStands}</p>}
      {spectators > 0 && <p class="soft">{texts().spectators({ count: spectators })}</p>}
    </>
  );
}

function Chair(props: ChairProps) {
  const { session, seat, chair } = props;
  const [question, ask] = useState<Question | null>(null);
  const t = texts();
  const { you, host, room } = session.view.value;
  const open = chair.kind === "open";
  const entries = entriesOf(props, ask);
  const mustAsk = chair.played && !host;
  // Somebody who has resigned is told the code, like any seat, and has no spectator's token.
  const maySit = open && you === null && room.status !== "over" && !(mustAsk && room.code);
  const sit = () =>
    join(session.id, { seat, name: playerName.value.trim() || undefined }).catch(complain);
  return (
    <li class={open ? "open" : undefined}>
      <SeatBadge seat={seat} />
      <div>
        <bdi>{withSide(session.module, seat, open ? t.open : session.nameOf(seat))}</bdi>
        <p class="soft">{remarksOn(props).join(" · ")}</p>
      </div>
      {maySit && !mustAsk && <Button onClick={sit}>{t.sitHere}</Button>}
      {maySit && mustAsk && <Button onClick={() => ask("request")}>{t.request}</Button>}
      {entries.some(Boolean) && (
        <MenuButton
          label={t.optionsFor({
            name: open ? terms().chair({ number: seat + 1 }) : session.nameOf(seat),
          })}
          entries={entries}
        />
      )}
      {question && <Asking {...props} question={question} onClose={() => ask(null)} />}
    </li>
  );
}

const isText = (remark: unknown): remark is string => Boolean(remark);

function remarksOn({ session, seat, chair }: ChairProps): string[] {
  const t = texts();
  const hosts = chair.host ? [t.host] : [];
  if (chair.kind === "ai") return [aiLabel(chair.ai ?? ""), ...hosts];
  if (chair.kind === "open") return [chair.played && t.played, chair.ai && t.lent].filter(isText);
  const { you } = session.view.value;
  const remarks = [session.presence.value.seats.includes(seat) ? t.present : t.away];
  if (session.seats.value.includes(seat)) remarks[0] = seat === you ? t.you : t.hereToo;
  return [...remarks, ...hosts, chair.ai && t.lent].filter(isText);
}

function entriesOf(props: ChairProps, ask: (question: Question) => void): MenuEntries {
  const { session, seat, chair } = props;
  const { you, host, room } = session.view.value;
  const t = texts();
  const running = room.status !== "over";
  const give = (to: string) => () => session.send({ type: "seat", seat, to });
  const stranger = chair.kind === "human" && !session.seats.value.includes(seat);
  const hostsFurniture = host && running && chair.kind !== "human";
  const levels = session.module.ai.filter((level) => level !== chair.ai);
  const mayShrink =
    room.status === "waiting" && session.module.seats.counts.includes(room.seats.length - 1);
  return [
    chair.kind !== "open" &&
      (host || session.seats.value.includes(seat)) && {
        icon: "edit",
        label: t.rename,
        onSelect: () => ask("rename"),
      },
    chair.kind === "open" &&
      running &&
      you !== null &&
      (host || !chair.played) && {
        icon: "phone",
        label: t.alsoHere,
        onSelect: () => join(session.id, { seat }).catch(complain),
      },
    ...(hostsFurniture ? levels : []).map((level) => ({
      icon: "robot" as const,
      label: aiLabel(level),
      onSelect: give(`ai:${level}`),
    })),
    hostsFurniture &&
      chair.kind === "ai" && { icon: "chair", label: t.free, onSelect: give("open") },
    hostsFurniture && mayShrink && { icon: "trash", label: t.removeChair, onSelect: give("none") },
    host && stranger && { icon: "crown", label: t.makeHost, onSelect: () => ask("makeHost") },
    host &&
      stranger && { icon: "close", label: t.evict, danger: true, onSelect: () => ask("evict") },
    running &&
      session.seats.value.includes(seat) &&
      seat !== room.host_seat && {
        icon: "chair",
        label: t.leave,
        onSelect: () =>
          room.status === "waiting" ? leave(session.id, seat).catch(complain) : ask("leave"),
      },
  ];
}

function Asking(props: ChairProps & { question: Question; onClose(): void }) {
  const { session, seat, question, onClose } = props;
  const t = texts();
  const name = session.nameOf(seat);
  if (question === "rename") return <Rename {...props} />;
  if (question === "request") return <Request {...props} />;
  if (question === "evict") return <Evict {...props} />;
  const confirm = () =>
    question === "leave"
      ? leave(session.id, seat).catch(complain)
      : session.send({ type: "host", seat });
  return (
    <Confirm
      title={t[`${question}Title`]({ name })}
      action={t[question]}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p>{t[`${question}Help`]}</p>
    </Confirm>
  );
}

function Evict({ session, seat, onClose }: ChairProps & { onClose(): void }) {
  const [close, setClose] = useState(false);
  const t = texts();
  const evict = () => {
    if (close) void session.send({ type: "settings", closed: true });
    void session.send({ type: "seat", seat, to: "open" });
  };
  const title = t.evictTitle({ name: session.nameOf(seat) });
  return (
    <Confirm title={title} action={t.evict} onConfirm={evict} onClose={onClose}>
      <p>{t.evictHelp}</p>
      {!session.view.value.room.closed && (
        <Checkbox label={t.closeToo} help={t.closeTooHelp} value={close} onChange={setClose} />
      )}
    </Confirm>
  );
}

function Request({ session, seat, onClose }: ChairProps & { onClose(): void }) {
  const t = texts();
  const send = () => {
    askForChair(session.id, seat).then(() => toast(t.asking({ chair: seat + 1 })), complain);
    onClose();
  };
  return (
    <FormDialog
      title={terms().chair({ number: seat + 1 })}
      action={t.request}
      onSubmit={send}
      onClose={onClose}
    >
      <p>{t.playedHelp}</p>
      <NameField />
    </FormDialog>
  );
}

function Rename({ session, seat, chair, onClose }: ChairProps & { onClose(): void }) {
  const [name, setName] = useState(chair.name);
  const t = texts();
  const save = () => {
    if (seat === session.seats.value[0]) playerName.value = name.trim();
    void session.send({ type: "rename", name: name.trim(), seat });
    onClose();
  };
  return (
    <FormDialog title={t.rename} action={t.save} onSubmit={save} onClose={onClose}>
      <TextField label={t.name} value={name} onChange={setName} maxLength={NAME_LENGTH} autofocus />
    </FormDialog>
  );
}
