import { texts } from "texts:beltrain/companion";
import { IconButton } from "../../../../ui/Button";
import { Art } from "../../Art";

interface Props {
  label: string;
  face: string;
  value: number;
  most?: number;
  onChange(value: number): void;
}

export function Stepper({ label, face, value, most = Infinity, onChange }: Props) {
  const t = texts();
  return (
    <div class="btr-stepper">
      <IconButton
        icon="minus"
        label={t.less({ what: label })}
        disabled={value <= 0}
        onClick={() => onChange(value - 1)}
      />
      <Art face={face} />
      <output aria-label={label}>{value}</output>
      <IconButton
        icon="plus"
        label={t.more({ what: label })}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}
