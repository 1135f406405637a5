import { texts } from "texts:chat";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

import { IconButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { TextField } from "../../ui/fields";
import { SeatBadge } from "../../ui/SeatBadge";
import { toast } from "../../ui/toast";
import type { AtTable, PanelProps } from "../props";
import type { Conversation, Line } from "./conversation";

const PREVIEW_LENGTH = 90;

interface Props extends AtTable {
  chat: Conversation;
}

function formerAuthor({ author, formerName }: Line): string | undefined {
  return typeof author === "number" ? formerName?.(author) : undefined;
}

function authorOf({ session }: AtTable, line: Line): string {
  if (line.author === "spectator") return texts().spectator;
  return formerAuthor(line) ?? session.nameOf(line.author);
}

/** While the chat is shut, it counts new lines and shows each for a moment. */
export function ChatButton({ session, chat, onClick }: Props & { onClick(): void }) {
  const unread = chat.unread.value.length;
  useEffect(
    () =>
      chat.arrivals.listen((line) => {
        if (chat.isOpen || line.author === session.view.peek().you) return;
        const letters = [...line.text];
        const rest = letters.length > PREVIEW_LENGTH ? "…" : "";
        toast(
          `${authorOf({ session }, line)}: ${letters.slice(0, PREVIEW_LENGTH).join("")}${rest}`,
        );
      }),
    [session, chat],
  );
  return (
    <IconButton
      icon="chat"
      class="room-chat-button"
      label={unread > 0 ? texts().unread({ count: unread }) : texts().chat}
      onClick={onClick}
    >
      {unread > 0 && <span class="room-unread">{unread}</span>}
    </IconButton>
  );
}

export function ChatDialog({ session, chat, onClose }: Props & PanelProps) {
  const t = texts();
  const lines = chat.lines.value;
  const pending = session.pending.value.filter((command) => command.type === "chat");
  const { room, host } = session.view.value;
  const end = useRef<HTMLDivElement>(null);
  const count = `${lines.at(-1)?.seq} ${pending.length}`;

  useEffect(() => chat.open(), [chat]);
  useLayoutEffect(() => {
    if (count) end.current?.scrollIntoView();
  }, [count]);

  const composer =
    room.muted && !host ? <p class="soft">{t.muted}</p> : <Composer session={session} />;
  return (
    <Dialog title={t.chat} class="room-chat" onClose={onClose} actions={composer}>
      {lines.length + pending.length === 0 && <p class="soft">{t.empty}</p>}
      <div class="stack" role="log" aria-label={t.chat}>
        {lines.map((line) => (
          <ChatLine key={line.seq} session={session} line={line} />
        ))}
      </div>
      {pending.map(({ text }, index) => (
        <div key={index} class="room-line mine">
          <span class="soft">{t.sending}</span>
          <p dir="auto">{text}</p>
        </div>
      ))}
      <div ref={end} />
    </Dialog>
  );
}

function ChatLine({ session, line }: AtTable & { line: Line }) {
  const { author, text } = line;
  const { you, host } = session.view.value;
  const mine = author === you && (you !== null || host) && !formerAuthor(line);
  const name = authorOf({ session }, line);
  return (
    <div class={`room-line ${mine ? "mine" : ""}`}>
      <span class="soft">
        {author === "spectator" ? name : <SeatBadge seat={author} name={name} />}
      </span>
      <p dir="auto">{text}</p>
    </div>
  );
}

function Composer({ session }: AtTable) {
  const [text, setText] = useState("");
  const t = texts();
  const send = async () => {
    if (!text.trim()) return;
    setText("");
    const answer = await session.send({ type: "chat", text: text.trim() });
    if ("error" in answer) setText((typedSince) => typedSince || text);
  };
  return (
    <Form class="field-with-button" onSubmit={send}>
      <TextField
        label={t.message}
        hideLabel
        placeholder={t.message}
        value={text}
        onChange={setText}
        maxLength={500}
        autocomplete="off"
        enterkeyhint="send"
        autofocus
      />
      <IconButton kind="primary" type="submit" icon="send" label={t.send} />
    </Form>
  );
}
