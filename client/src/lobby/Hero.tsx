import { texts } from "texts:lobby";
import { localise } from "../i18n/language";
import { titleOf } from "../i18n/terms";
import type { ModuleSummary, Preset } from "../protocol";
import { createTable, enter } from "../session/admission";
import { useAction } from "../session/useRequest";
import { BoxArt } from "../ui/BoxArt";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/router";
import { dotted, draftOf, lengthOf } from "./draft";

export function Hero({ module }: { module?: ModuleSummary }) {
  const t = texts();
  return (
    <section class="lobby-hero">
      <div class="lobby-pitch">
        <h1>{t.headline}</h1>
        <p>{t.pitch}</p>
      </div>
      {module && <PlayNow module={module} />}
    </section>
  );
}

function PlayNow({ module }: { module: ModuleSummary }) {
  const { busy, run } = useAction();
  const t = texts();
  const [first, second] = module.presets;
  const play = (preset?: Preset) => () =>
    run(async () => enter(await createTable(draftOf(module, "solo", preset))));
  return (
    <>
      <div class="lobby-box">
        <BoxArt module={module} />
        <Link to={`rules/${module.id}`} class="button paper">
          <Icon name="book" />
          {t.howToPlay}
        </Link>
      </div>
      <div class="lobby-play">
        <Button
          kind="primary"
          icon="play"
          aria-describedby="play-now"
          disabled={busy}
          onClick={play(first)}
        >
          {t.playNow}
        </Button>
        <p id="play-now">
          <strong>
            {titleOf(module)} {t.against({ count: module.seats.usual - 1 })}
          </strong>{" "}
          {first && <span class="soft">{dotted(localise(first.name), lengthOf(first))}</span>}
        </p>
        {second && (
          <button type="button" class="lobby-or soft" disabled={busy} onClick={play(second)}>
            {dotted(localise(second.name), lengthOf(second))}
          </button>
        )}
      </div>
    </>
  );
}
