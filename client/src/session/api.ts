import { texts } from "texts:session";
import { localise } from "../i18n/language";
import { lookUp, type Reader, say } from "../i18n/messages";
import type { Failure, ModuleSummary, Text } from "../protocol";
import { addressOf } from "../ui/router";
import { toast } from "../ui/toast";

export const UNREACHABLE: Failure = { code: "network", message: "the server cannot be reached" };

export class ApiError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

interface Request {
  /** By default, POST with a body and GET without. */
  method?: string;
  /** A file or a form is sent as it is, and anything else as JSON. */
  body?: unknown;
  token?: string;
}

/** Calls a route under `/api`, and throws an `ApiError` unless it succeeds. */
export async function request(path: string, { method, body, token }: Request = {}) {
  const isForm = body instanceof FormData;
  const response = await fetch(addressOf(`api/${path}`), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(body !== undefined && !isForm && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: isForm || body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy in front of a stopped server answers with a page of its own.
  const answer = await response?.json().catch(() => null);
  throw new ApiError(answer?.error ?? UNREACHABLE);
}

export async function api<Body>(path: string, options?: Request): Promise<Body> {
  const response = await request(path, options);
  return response.json().catch(() => Promise.reject(new ApiError(UNREACHABLE)));
}

export async function listModules(): Promise<ModuleSummary[]> {
  return (await api<{ modules: ModuleSummary[] }>("modules")).modules;
}

/** Returns the refusal in an error. Any other error is a fault of ours, and is thrown on. */
export function failureOf(error: unknown): Failure {
  if (error instanceof ApiError) return error.failure;
  throw error;
}

/** Puts a refusal into the reader's language, as exactly as the texts allow. */
export function inWords({ code, message, reason }: Failure, reader?: Reader): string {
  if (reader && reason && lookUp(reader.module, reason.key)) return say(reader, reason);
  const game = localise(reason?.values?.name as Text | undefined);
  if (game && code === "broken-module") return texts().gameFailed({ game });
  if (game && code === "missing-module") return texts().gameMissing({ game });
  const codes: Record<string, string> = texts().codes;
  const reasons: Record<string, string> = texts().reasons;
  return reasons[reason?.key ?? ""] ?? codes[code] ?? capitalised(message);
}

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function explain(error: unknown): string {
  return inWords(failureOf(error));
}

export function complain(error: unknown): void {
  toast(explain(error), "error");
}

/** Whether the same request may succeed later. */
export function isPassing({ code }: Failure): boolean {
  return ["network", "storage", "busy", "rate-limited"].includes(code);
}

export function retryDelay({ retry_after = 2 }: Failure): number {
  return retry_after * 1000;
}
