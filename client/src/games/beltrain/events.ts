import type { Message } from "../../protocol";

/** An event's or an outcome's name, without its prefix. */
export const kindOf = ({ key }: Message) => key.slice(key.indexOf(".") + 1);
