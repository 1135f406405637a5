import "./lobby.css";
import { texts } from "texts:lobby";
import { useState } from "preact/hooks";
import { takeWanted } from "../editor/handOver";
import type { ModuleSummary } from "../protocol";
import { listModules } from "../session/api";
import { useRequest } from "../session/useRequest";
import { Waiting } from "../session/Waiting";
import { Icon, type IconName } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { Masthead } from "../ui/Masthead";
import { Link } from "../ui/router";
import { featuredIn, type Way } from "./draft";
import { ImportButton, useDroppedFiles } from "./files";
import { Hero } from "./Hero";
import { Join, PublicTables } from "./Join";
import { NewTableDialog } from "./NewTable";
import { RealTableDialog } from "./RealTable";
import { Shelf } from "./Shelf";
import { YourGames } from "./YourGames";

const Maker = lazy(async () => (await import("../maker/Maker")).Maker);
const EditGame = lazy(async () => (await import("../maker/EditGame")).EditGame);

export function Lobby() {
  const [adding, setAdding] = useState<{ files?: File[]; module?: ModuleSummary } | null>(null);
  const { value: modules, failure } = useRequest(listModules, [adding === null]);
  const [wish, setWish] = useState<{ module: string; way: Way; players?: number } | null>(() => {
    const module = takeWanted();
    return module ? { module, way: "online" } : null;
  });
  const [real, setReal] = useState(false);
  useDroppedFiles((files) => setAdding({ files }));

  if (!modules) return <Waiting failure={failure} />;

  const featured = featuredIn(modules);
  const usual = (featured ?? modules[0])?.id ?? "";
  const playable = modules.filter(({ ledger_only }) => !ledger_only);
  const ruled = modules
    .filter(({ levels, ledger }) => ledger || levels.includes("enforce"))
    .sort((a, b) => Number(b.ledger_only) - Number(a.ledger_only));
  const followed = featured ?? ruled[0];
  const picked = modules.find(({ id }) => id === wish?.module);
  const playAdded = (module: string) => {
    setAdding(null);
    setWish({ module, way: "online" });
  };
  const ends = { onDone: playAdded, onClose: () => setAdding(null) };
  const t = texts();
  return (
    <>
      <Masthead />
      <main class="lobby">
        <Hero module={featured} />
        <YourGames modules={modules} />
        <Shelf
          modules={playable}
          onPick={({ id, ai }, players) =>
            setWish({ module: id, way: ai.length > 0 ? "solo" : "online", players })
          }
          onAdd={() => setAdding({})}
          onEdit={(module) => setAdding({ module })}
        />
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
          {followed && (
            <WayIn icon="die" name={t.real} help={t.realHelp} onClick={() => setReal(true)} />
          )}
          <Join />
        </section>
        <PublicTables modules={modules} />
        <div class="cluster">
          <Link to="devices" class="button quiet">
            <Icon name="bell" />
            {t.devices}
          </Link>
          <ImportButton />
        </div>
      </main>
      {wish && picked && (
        <NewTableDialog
          modules={playable}
          module={picked}
          way={wish.way}
          players={wish.players}
          onClose={() => setWish(null)}
        />
      )}
      {real && followed && (
        <RealTableDialog modules={ruled} module={followed} onClose={() => setReal(false)} />
      )}
      {adding?.module ? (
        <EditGame module={adding.module} {...ends} />
      ) : (
        adding && <Maker files={adding.files} {...ends} />
      )}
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
