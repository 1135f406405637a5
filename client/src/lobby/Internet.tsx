import { texts } from "texts:internet";
import { Article } from "./Article";

/** How to let friends elsewhere reach a server that runs on a home computer. */
export function Internet() {
  const t = texts();
  const port = location.port || "8000";
  const serve = port === "8000" ? "tapete serve" : `tapete serve --port ${port}`;
  return (
    <Article title={t.title}>
      <p>{t.intro}</p>
      <section class="stack">
        <h2>{t.tunnel}</h2>
        <p>{t.tunnelHelp}</p>
        <ol>
          <li>
            {t.tunnelStart}
            <Command text={`tailscale funnel ${port}`} />
            <Command text={`cloudflared tunnel --url http://localhost:${port}`} />
          </li>
          <li>
            {t.tunnelServe}
            <Command text={`${serve} --proxies 1 --url ${t.address}`} />
          </li>
          <li>{t.tunnelInvite}</li>
        </ol>
        <p class="soft">{t.tunnelAddress}</p>
      </section>
      <section class="stack">
        <h2>{t.router}</h2>
        <ol>
          <li>{t.routerForward({ port })}</li>
          <li>
            {t.routerServe}
            <Command text={`${serve} --lan --url http://${t.publicIp}:${port}`} />
          </li>
        </ol>
        <p class="soft">{t.routerHelp}</p>
      </section>
      <section class="stack">
        <h2>{t.mind}</h2>
        <p>{t.mindOn}</p>
        <p>{t.mindOpen}</p>
      </section>
    </Article>
  );
}

/** A line never breaks at a flag's hyphens. */
function Command({ text }: { text: string }) {
  const words = text.split(" ").flatMap((word) => [<span key={word}>{word}</span>, " "]);
  return <code class="command">{words.slice(0, -1)}</code>;
}
