import { texts } from "texts:companion";
import { texts as playTexts } from "texts:play";
import { texts as terms } from "texts:terms";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Lines } from "../play/Log";
import type { AtTable } from "../room/props";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { PhonesDialog } from "./Phones";
import type { Panels } from "./panels";
import { Reference } from "./Reference";
import type { Role } from "./role";
import { aloud, maySpeak, speak } from "./voice";

export type Tool = "correct" | "rules" | "log" | "phones";

/** Opens a tool's dialog, or with null closes it. */
export const ToolContext = createContext<(tool: Tool | null) => void>(() => {});

interface Props extends AtTable {
  panels: Panels;
  role: Role;
  setRole(role: Role): void;
  entering: boolean;
  tool: Tool | null;
}

/** All that is not needed every turn. It is at the top, away from a thumb that taps in a hurry. */
export function Tools({ session, panels, role, setRole, entering, tool }: Props) {
  const open = useContext(ToolContext);
  const close = () => open(null);
  const t = texts();
  const opener = (name: Tool, icon: IconName, label: string) => (
    <Button kind="quiet" icon={icon} onClick={() => open(name)}>
      {label}
    </Button>
  );
  const toggleVoice = () => {
    aloud.value = !aloud.value;
    // Phones let a page speak only once it has done so in answer to a tap.
    speak(aloud.value ? t.willSpeak : "");
  };
  const hasAi = session.view.value.room.seats.some(({ ai }) => ai);
  return (
    <>
      <nav class="real-tools" aria-label={t.tools}>
        {entering && panels.Corrector && opener("correct", "edit", t.correct)}
        {opener("rules", "search", terms().rules)}
        {opener("log", "list", playTexts().log)}
        {opener("phones", "phone", t.phones)}
        {hasAi && maySpeak(session) && (
          <Button kind="quiet" icon="sound" aria-pressed={aloud.value} onClick={toggleVoice}>
            {t.aloud}
          </Button>
        )}
      </nav>
      {tool === "correct" && panels.Corrector && <panels.Corrector onClose={close} />}
      {tool === "rules" && <Reference extra={panels.articles()} onClose={close} />}
      {tool === "log" && (
        <Dialog title={playTexts().log} class="play-whole-log" onClose={close}>
          <Lines />
        </Dialog>
      )}
      {tool === "phones" && (
        <PhonesDialog session={session} role={role} onChange={setRole} onClose={close} />
      )}
    </>
  );
}
