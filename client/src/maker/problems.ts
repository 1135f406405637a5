import { texts } from "texts:maker";
import { localise } from "../i18n/language";
import type { Text } from "../protocol";
import { ApiError, failureOf, inWords } from "../session/api";

type CsvFault = Record<"line" | "value" | "limit", string | number>;

/** A fault that the browser finds by itself, already in the reader's language. */
export function problem(message: string): ApiError {
  return new ApiError({ code: "local", message });
}

/** Puts a refusal into words, keeping the file, place and cause that the server names. */
export function describe(error: unknown): string {
  const failure = failureOf(error);
  const { code, message, reason } = failure;
  const csv: Record<string, string | ((fault: CsvFault) => string)> = texts().csv;
  const worded = reason && csv[reason.key.replace("csv.", "")];
  if (worded) return typeof worded === "string" ? worded : worded(reason.values as CsvFault);
  if (reason?.key === "design.faults") return localise(reason.values?.lines as Text);
  if (code === "local") return message;
  if (code === "forbidden") return texts().notAllowed;
  const namesCause = ["bad-module", "bad-input", "too-large", "module-exists", "damaged"].includes(
    code,
  );
  return namesCause ? `${texts().refused}\n${message}` : inWords(failure);
}
