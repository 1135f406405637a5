import { texts } from "texts:replay";
import "./replay.css";

import type { PanelProps } from "../room/props";
import { Deadline } from "../room/turn/Deadline";
import { Play } from "../screen/Play";
import { inWords } from "../session/api";
import { useRequest } from "../session/useRequest";
import { IconButton } from "../ui/Button";
import { Loading } from "../ui/lazy";
import { BranchButton } from "./Branching";
import { Examined } from "./Examined";
import { Playhead } from "./playhead";

export function Replay({ session, from, onClose }: PanelProps & { from?: number }) {
  const dispose = (playhead: Playhead) => playhead.pause();
  const { value: playhead, failure } = useRequest(() => Playhead.open(session, from), [session], {
    dispose,
  });
  const t = texts();
  const { deadline } = session.view.value.room;
  return (
    <div class="room">
      <header class="room-header replay-header">
        <IconButton icon="back" label={t.leave} onClick={onClose} />
        <h1 class={deadline ? "sr-only" : undefined}>{t.title}</h1>
        {deadline && <Deadline session={session} deadline={deadline} />}
        <BranchButton session={session} playhead={playhead} />
      </header>
      <main class="room-main">
        <div class="room-stage">
          {playhead && <Play session={playhead} />}
          {!playhead && (failure ? <p class="placeholder">{inWords(failure)}</p> : <Loading />)}
        </div>
        {playhead && <Examined session={session} playhead={playhead} from={from} />}
        {playhead && <Transport playhead={playhead} />}
      </main>
    </div>
  );
}

function Transport({ playhead }: { playhead: Playhead }) {
  const { first, last } = playhead;
  const position = playhead.position.value;
  const playing = playhead.playing.value;
  const t = texts();
  return (
    <div class="replay-transport">
      <IconButton
        kind="primary"
        icon={playing ? "pause" : "play"}
        label={playing ? t.pause : t.play}
        disabled={!playing && position >= last}
        onClick={() => (playing ? playhead.pause() : playhead.play())}
      />
      <IconButton
        icon="back"
        label={t.back}
        data-repeats
        onClick={() => playhead.seek(position - 1)}
      />
      <input
        type="range"
        min={first}
        max={last}
        value={position}
        aria-label={t.slider}
        aria-valuetext={t.place({ step: position - first, steps: last - first })}
        onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
      />
      <IconButton
        icon="next"
        label={t.forward}
        data-repeats
        onClick={() => playhead.seek(position + 1)}
      />
    </div>
  );
}
