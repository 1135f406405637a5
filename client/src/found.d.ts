/** What the build finds on disk, so that no list needs editing. See `scripts/found-modules.js`. */

declare module "found:languages" {
  /** One for each of the platform's catalogues. `name` is in the language itself. */
  export const languages: { code: string; name: string; locale: string }[];
}

declare module "found:games" {
  /** The `client` of each `games/ID/index.tsx`, by module id. Each is fetched when it is needed. */
  export const gameClients: Map<string, () => Promise<import("./playback/game").GameClient>>;
}

declare module "found:companions" {
  /** The `panels` of each `games/ID/companion/index.tsx`, by module id. */
  export const companionPanels: Map<string, () => Promise<import("./companion/panels").GamePanels>>;
}
