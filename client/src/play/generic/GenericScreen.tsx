import { texts } from "texts:genericScreen";
import { Board, FaceImage } from "../../board";
import { useTable } from "../../playback/table";
import type { Choice } from "../../protocol";
import type { Extras } from "../../seating/extras";
import { Seating } from "../../seating/Seating";
import { Button } from "../../ui/Button";
import { useKeys } from "../../ui/keys";
import { ActionBar } from "../ActionBar";
import { markedIn } from "../choices";
import { Digest } from "../Digest";
import { Log } from "../Log";
import { PaceBar } from "../PaceBar";
import { Steps } from "../Steps";
import { Facts } from "./Facts";
import { GameTips } from "./GameTips";
import { type Moving, useMoving } from "./useMoving";
import "./generic.css";

/** Plays any game from its pieces, its choices and what its module declares. */
export function GenericScreen() {
  const { module, view, nameOf, glide, say } = useTable<Extras>();
  const moving = useMoving();
  const prompt = view.game?.prompt;
  const words = texts();
  const asked = prompt ? say(prompt) : moving.lit.length ? words.pickLit : undefined;

  return (
    <Board
      {...{ module, nameOf }}
      pieces={moving.pieces}
      duration={glide}
      sorted
      lit={moving.lit}
      litZones={moving.litZones}
      selected={moving.picked ? [moving.picked.id] : undefined}
      marked={markedIn(moving.pieces, view.game?.marked)}
      onTap={moving.onTap}
      drag={moving.drag}
    >
      <div class="play-generic">
        <Facts />
        <div class="play-cloth">
          <Seating view={view} targets={moving.targets} />
          <GameTips />
          <Digest floating />
        </div>
        <Log />
        <ActionBar
          prompt={moving.held ? words.confirmOrNot : moving.picked ? words.pickTarget : asked}
        >
          <Buttons moving={moving} />
        </ActionBar>
        <PaceBar rolls={module.faces.some(({ kind }) => kind === "die")} />
      </div>
      {moving.dialog}
    </Board>
  );
}

function Buttons({ moving }: { moving: Moving }) {
  const { module, say, take } = useTable();
  const { held } = moving;
  useKeys({ escape: moving.reset, " ": held && (() => take(held.step)) });
  if (held?.confirm) {
    return (
      <div class="play-steps">
        <Button icon="undo" onClick={moving.reset}>
          {texts().takeBack}
        </Button>
        <Button kind="primary" data-step={held.step} onClick={() => take(held.step)}>
          {say(held.confirm)}
        </Button>
      </div>
    );
  }
  const draw = ({ face, source, label }: Choice) => (
    <>
      {face && !source && <FaceImage module={module} face={face} />}
      {say(label)}
    </>
  );
  return <Steps choices={moving.buttons} draw={draw} />;
}
