import { gameClients } from "found:games";
import type { ComponentType } from "preact";
import { genericClient } from "../play/generic";
import type { GameClient } from "../playback/game";
import type { Module } from "../protocol";
import { lazy } from "../ui/lazy";

/** Wraps a component so that it is drawn once the client of its module has arrived. */
export function perGame<Props extends object>(
  moduleOf: (props: Props) => Module,
  Component: ComponentType<Props & { game: GameClient }>,
): ComponentType<Props> {
  const loaders = new Map(
    [...gameClients].map(([id, load]) => [
      id,
      lazy<Props>(async () => {
        const game = await load();
        return (props) => <Component {...props} game={game} />;
      }),
    ]),
  );
  return (props) => {
    const Loader = loaders.get(moduleOf(props).id);
    return Loader ? <Loader {...props} /> : <Component {...props} game={genericClient} />;
  };
}
