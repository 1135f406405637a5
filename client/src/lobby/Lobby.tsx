import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import type { ModuleSummary } from "../protocol/module";
import { api } from "../session/api";
import { useRequest } from "../session/useRequest";
import { Icon, type IconName } from "../ui/Icon";
import { Masthead } from "../ui/Masthead";
import { Waiting } from "../ui/Waiting";
import { featuredIn, type Way } from "./draft";
import { Hero } from "./Hero";
import { Join, PublicTables } from "./Join";
import { NewTableDialog } from "./NewTable";
import { Shelf } from "./Shelf";
import { texts } from "./texts";
import { YourGames } from "./YourGames";

export function Lobby() {
  const { value, failure } = useRequest(() => api<{ modules: ModuleSummary[] }>("modules"), []);
  const [wish, setWish] = useState<{ module: string; way: Way } | null>(null);

  // Nearly everybody goes on to a table, so its code is fetched while they choose.
  useEffect(() => void import("../room/TablePage").catch(() => {}), []);

  if (!value) return <Waiting failure={failure} />;
  const { modules } = value;
  const featured = featuredIn(modules);
  const usual = (featured ?? modules[0])?.id ?? "";
  const t = texts();
  return (
    <>
      <Masthead />
      <main class="lobby">
        <Hero module={featured} />
        <YourGames modules={modules} />
        <section class="lobby-ways" aria-label={t.ways}>
          <WayIn
            icon="robot"
            name={t.solo}
            help={t.soloHelp}
            onClick={() => setWish({ module: usual, way: "solo" })}
          />
          <WayIn
            icon="people"
            name={t.online}
            help={t.onlineHelp}
            onClick={() => setWish({ module: usual, way: "online" })}
          />
        </section>
        <Shelf
          modules={modules}
          onPick={({ id, ai }) => setWish({ module: id, way: ai.length > 0 ? "solo" : "online" })}
        />
        <div class="lobby-columns">
          <Join />
          <PublicTables modules={modules} />
        </div>
      </main>
      {wish && <NewTableDialog modules={modules} {...wish} onClose={() => setWish(null)} />}
    </>
  );
}

function WayIn(props: { icon: IconName; name: string; help: string; onClick(): void }) {
  return (
    <button type="button" class="lobby-way" onClick={props.onClick}>
      <Icon name={props.icon} />
      <span>
        <strong>{props.name}</strong> <span class="soft">{props.help}</span>
      </span>
      <Icon name="next" />
    </button>
  );
}
