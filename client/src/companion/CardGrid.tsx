import { useState } from "preact/hooks";
import { FaceImage } from "../board";
import { useTable } from "../playback/table";
import { Icon } from "../ui/Icon";

export interface Pick {
  face: string;
  label: string;
  /** The step that it takes, if it is one. */
  step?: string;
  /** It is already chosen, and a tap takes it back. */
  chosen?: boolean;
  /** The rules did not expect it. */
  doubtful?: boolean;
  onPick(): void;
}

/** Cards as pictures. They keep the order that they first had, so that none moves under a thumb. */
export function CardGrid({ picks }: { picks: Pick[] }) {
  const { module } = useTable();
  const [first] = useState(() => picks.map(({ face }) => face));
  const rank = ({ face }: Pick) => (first.includes(face) ? first.indexOf(face) : first.length);
  return (
    <div class="real-cards" data-few={picks.length <= 4}>
      {picks
        .toSorted((a, b) => rank(a) - rank(b))
        .map(({ face, label, step, chosen, doubtful, onPick }) => (
          <button
            key={face}
            type="button"
            aria-label={label}
            aria-pressed={chosen}
            data-step={step}
            data-doubtful={doubtful}
            onClick={onPick}
          >
            <FaceImage module={module} face={face} />
            {(chosen || doubtful) && <Icon name={chosen ? "check" : "warning"} />}
          </button>
        ))}
    </div>
  );
}
