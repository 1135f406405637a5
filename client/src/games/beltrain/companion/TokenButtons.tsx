import { useTable } from "../../../playback/table";
import { Button } from "../../../ui/Button";
import { Art } from "../Art";
import { COLOURS } from "../game";

interface Props {
  verb: string;
  colours: string[];
  onPick(colour: string): void;
}

/** All four colours, always in the same places, so that a thumb can learn them. */
export function TokenButtons({ verb, colours, onPick }: Props) {
  const { say } = useTable();
  return (
    <div class="btr-tokens">
      {COLOURS.map((colour) => (
        <Button
          key={colour}
          data-step={`${verb} ${colour}`}
          aria-label={say({
            key: verb === "token" ? `token.${colour}` : `step.${verb}`,
            values: { colour },
          })}
          disabled={!colours.includes(colour)}
          onClick={() => onPick(colour)}
        >
          <Art face={`token-${colour}`} />
        </Button>
      ))}
    </div>
  );
}
