import { FaceImage } from "../../board";
import { useTable } from "../../playback/table";

/** A face as decoration: the words beside it say what it shows. */
export function Art({ face, class: extra = "" }: { face: string; class?: string }) {
  const { module } = useTable();
  return (
    <span class={`bt-art bt-${face.split("-")[0]} ${extra}`} aria-hidden="true">
      <FaceImage module={module} face={face} />
    </span>
  );
}

/** A number that jumps when it changes. */
export function Count({ value }: { value: number }) {
  return (
    <b key={value} class="bt-count">
      {value}
    </b>
  );
}
