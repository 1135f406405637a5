/** The network failed, and trying again may help. */
export class Unreachable extends Error {}

/** Returns the text of a file that the build made. */
export async function fetchAsset(name: string): Promise<string> {
  const response = await fetch(`static/assets/${name}`).catch(() => null);
  if (response?.status === 404) throw new Error(`${name} belongs to another version`);
  const text = response?.ok ? await response.text().catch(() => null) : null;
  if (text === null) throw new Unreachable(name);
  return text;
}
