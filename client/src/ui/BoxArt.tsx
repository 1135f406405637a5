import { titleOf } from "../i18n/terms";
import type { ModuleSummary } from "../protocol";
import "./pictures";
import { addressOf } from "./router";

/** A module's box lid. One without a picture shows its initial. */
export function BoxArt({ module }: { module: ModuleSummary }) {
  if (module.cover)
    return <img class="box-lid" src={addressOf(module.files + module.cover)} alt="" />;
  return (
    <span class="box-lid" aria-hidden="true">
      {[...titleOf(module)][0]}
    </span>
  );
}
