import { language } from "../i18n/language";
import type { Failure } from "../protocol";
import { ApiError, UNREACHABLE } from "../session/api";
import { addressOf } from "../ui/router";

/** What came through from a Vassal module, and what did not. */
export interface Report extends Record<"maps" | "boards" | "decks" | "cards" | "pieces", number> {
  name: string;
  imported: Record<string, number>;
  skipped: Record<string, number>;
  warnings: string[];
}

export interface Installed {
  module: string;
  /** That of a module which has been built from a design. */
  revision?: string;
  report?: Report;
  warnings?: string[];
  /** That of its `module.json`, if it was guessed. */
  encoding?: string;
}

export interface Progress {
  stage: "sending" | "working";
  share: number;
}

type News = Partial<Installed> & { progress?: number; error?: Failure };

/** Sends a module or its makings. Unlike `fetch`, this way tells how much has been sent. */
export function install(
  path: string,
  body: Blob | FormData,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Installed> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", addressOf(`api/${path}`));
    request.setRequestHeader("Accept", "application/x-ndjson");
    request.upload.onprogress = ({ loaded, total }) =>
      onProgress(
        loaded < total
          ? { stage: "sending", share: loaded / total }
          : { stage: "working", share: 0 },
      );
    request.onprogress = () => {
      const { progress } = lastNews(request.responseText);
      if (progress) onProgress({ stage: "working", share: progress });
    };
    request.onloadend = () => {
      const { module, error, ...rest } = lastNews(request.responseText);
      if (module) resolve({ module, ...rest });
      else reject(new ApiError(error ?? UNREACHABLE));
    };
    signal.addEventListener("abort", () => request.abort());
    request.send(body);
  });
}

function lastNews(lines: string): News {
  try {
    return JSON.parse(lines.trimEnd().split("\n").at(-1) ?? "");
  } catch {
    return {}; // Half a line, or a proxy's own page.
  }
}

export function queryOf(fields: Record<string, string | undefined>): URLSearchParams {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  return new URLSearchParams([...given, ["language", language.value]]);
}
