/** The little of a browser that the client's modules touch as they load. */

class MemoryStorage {
  [key: string]: unknown;

  getItem(key: string) {
    return this[key] ?? null;
  }

  setItem(key: string, value: string) {
    this[key] = value;
  }

  removeItem(key: string) {
    delete this[key];
  }
}

const quiet = { addEventListener() {}, removeEventListener() {} };
const globals = {
  ...quiet,
  window: globalThis,
  localStorage: new MemoryStorage(),
  sessionStorage: new MemoryStorage(),
  document: { ...quiet, baseURI: "http://localhost/", querySelector: () => null },
  location: new URL("http://localhost/"),
  history: { state: null },
  navigator: { language: "en" },
  matchMedia: () => ({ ...quiet, matches: false }),
};
for (const [name, value] of Object.entries(globals)) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}
