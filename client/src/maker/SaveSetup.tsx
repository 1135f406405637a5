import { texts } from "texts:maker";
import { useState } from "preact/hooks";
import type { Module, Piece, PublicProperties } from "../protocol";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { WorkStatus } from "./controls";
import { type Installed, install } from "./install";
import { DownloadLink, Outcome } from "./Outcome";
import { useMayUpload } from "./useMayUpload";
import { useWork } from "./useWork";

interface Props {
  module: Module;
  seats: number;
  pieces: Piece[];
  readProperties(): Promise<PublicProperties>;
  onClose(): void;
}

/** Saves the table as a way to start. The server keeps only what every seat can see. */
export function SaveSetup({ module, seats, pieces, readProperties, onClose }: Props) {
  const [name, setName] = useState("");
  const [installed, setInstalled] = useState<Installed>();
  const allowed = useMayUpload();
  const work = useWork();
  const words = texts().setUp;

  const save = () => {
    work.start(async (...watch) => {
      const stored = module.automated ? await readProperties() : undefined;
      const table = {
        name: name.trim(),
        seats,
        pieces: pieces.map((piece) => ({ ...piece, ...stored?.pieces[piece.id] })),
        properties: stored?.properties,
      };
      const body = new Blob([JSON.stringify(table)], { type: "application/json" });
      setInstalled(await install(`modules/${module.id}/set-ups`, body, ...watch));
    });
  };
  return (
    <Dialog title={words.title} onClose={onClose}>
      {installed ? (
        <>
          <Outcome installed={installed} message={module.installed ? words.added : words.copied} />
          <DownloadLink module={installed.module} />
        </>
      ) : allowed === false ? (
        <p>{texts().notAllowed}</p>
      ) : (
        <Form onSubmit={save}>
          <TextField
            label={words.name}
            help={words.help}
            value={name}
            maxLength={80}
            onChange={setName}
          />
          <WorkStatus work={work} />
          <Button kind="primary" type="submit" disabled={work.busy || !name.trim()}>
            {words.save}
          </Button>
        </Form>
      )}
    </Dialog>
  );
}
