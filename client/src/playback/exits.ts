import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** The ways on from a game. The page around `Play` provides them, and a replay does not. */
export interface Exits {
  rematch(): void;
  /** From the start, or from the table as it was at `seq`. */
  replay(seq?: number): void;
  lobby(): void;
}

export const ExitsContext = createContext<Exits | null>(null);

export const useExits = () => useContext(ExitsContext);
