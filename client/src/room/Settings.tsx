import { texts as roomTexts } from "texts:room";
import { texts } from "texts:settings";

import { texts as terms } from "texts:terms";
import { useState } from "preact/hooks";
import { LevelField, OnlineFields } from "../options/TableFields";
import type { DoorSettings, TableSettings } from "../protocol";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Checkbox, TextField } from "../ui/fields";
import { Link } from "../ui/router";
import type { AtTable, PanelProps } from "./props";
import { NoticeFields } from "./turn/NoticeFields";

export function SettingsDialog({ session, onClose }: PanelProps) {
  const t = texts();
  return (
    <Dialog title={roomTexts().settings} onClose={onClose}>
      {session.view.value.host && <HostSettings session={session} />}
      <h3>{t.device}</h3>
      <NoticeFields />
      <Link to="devices">{t.moreDevices}</Link>
    </Dialog>
  );
}

function HostSettings({ session }: AtTable) {
  const { room, level } = session.view.value;
  const { levels, ai } = session.module;
  const t = texts();
  const change = (settings: TableSettings & DoorSettings) =>
    session.send({ type: "settings", ...settings });
  // A change shows at once, and goes back by itself if it is refused.
  const pending = session.pending.value;
  const shown: typeof room = Object.assign(
    {},
    room,
    ...pending.filter((c) => c.type === "settings"),
  );
  return (
    <>
      <h3>{t.table}</h3>
      {room.status !== "waiting" && !room.ledger && (
        <LevelField
          levels={levels}
          value={pending.findLast((command) => command.type === "level")?.level ?? level}
          onChange={(level) => session.send({ type: "level", level })}
        />
      )}
      <OnlineFields
        settings={shown}
        timer={session.view.value.turn_state ? "passes" : ai.length > 0 && "stands-in"}
        onChange={change}
      />
      {ai.length > 0 && (
        <Checkbox label={t.hints} value={shown.hints} onChange={(hints) => change({ hints })} />
      )}
      <Checkbox
        label={t.muted}
        help={t.mutedHelp}
        value={shown.muted}
        onChange={(muted) => change({ muted })}
      />
      <Checkbox
        label={t.closed}
        help={t.closedHelp}
        value={shown.closed}
        onChange={(closed) => change({ closed })}
      />
      {room.barred && <Button onClick={() => change({ readmit: true })}>{t.readmit}</Button>}
      {session.presence.value.spectators > 0 && (
        <Button onClick={() => change({ dismiss: true })}>{t.dismiss}</Button>
      )}
      <Password isSet={room.password} onChange={(password) => change({ password })} />
    </>
  );
}

function Password({
  isSet,
  onChange,
}: {
  isSet: boolean;
  onChange(password: string | null): void;
}) {
  const [password, setPassword] = useState("");
  const t = texts();
  const submit = () => {
    onChange(password);
    setPassword("");
  };
  return (
    <>
      <Form class="field-with-button" onSubmit={submit}>
        <TextField
          label={isSet ? t.newPassword : terms().password}
          value={password}
          onChange={setPassword}
          maxLength={100}
          autocomplete="off"
          autocapitalize="off"
          required
        />
        <Button type="submit">{t.set}</Button>
      </Form>
      <p class="soft">{t.passwordHelp}</p>
      {isSet && (
        <Button icon="lock" onClick={() => onChange(null)}>
          {t.removePassword}
        </Button>
      )}
    </>
  );
}
