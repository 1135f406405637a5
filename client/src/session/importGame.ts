import { texts } from "texts:importGame";
import type { Created } from "../protocol";
import { enter } from "./admission";
import { ApiError, api, failureOf } from "./api";

export async function importGame(file: File): Promise<void> {
  try {
    enter(await api<Created>("tables/import", { body: file }));
  } catch (error) {
    const { code, message } = failureOf(error);
    if (code !== "bad-input") throw error;
    throw new ApiError({ code, message: `${texts().unfit({ file: file.name })} (${message}).` });
  }
}
