import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { mediaQuery } from "../browser/media";
import { byZone, withHandsSorted } from "./arrange";
import { BoardController, SceneContext } from "./controller";
import type { BoardProps } from "./props";
import "./board.css";

const portrait = mediaQuery("(orientation: portrait) and (max-width: 700px)");

/** Supplies pieces and their handling to the views inside it. It has no box of its own. */
export function Board(props: BoardProps & { children: ComponentChildren }) {
  const [controller] = useState(() => new BoardController(props));
  controller.props = props;
  const { module, pieces, sorted } = props;
  const zones = useMemo(
    () => (sorted ? withHandsSorted(module, byZone(pieces)) : byZone(pieces)),
    [pieces, sorted],
  );
  useLayoutEffect(() => controller.glider.schedule(), [pieces]);

  useEffect(() => {
    const cancel = () => controller.letGo(true);
    const onKey = ({ key }: KeyboardEvent) => key === "Escape" && cancel();
    const mounted = new AbortController();
    addEventListener("blur", cancel, mounted);
    addEventListener("keydown", onKey, mounted);
    return () => {
      mounted.abort();
      cancel();
    };
  }, []);

  return (
    <SceneContext.Provider value={{ controller, zones, portrait: portrait.value }}>
      {props.children}
    </SceneContext.Provider>
  );
}
