const KEEP_MS = 60_000;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari asks first, and reads the file only once the person agrees.
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
