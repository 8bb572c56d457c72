// Values that scripts/build writes into the bundles.

declare const OPENING_FILE: string;
declare const APP_FILE: string;
declare const APP_BYTES: number;
declare const APP_SCRIPT: string;
declare const BOARD_FILE: string;
declare const LIBRARY_SCRIPT: string;
declare const SOLVER_FILE: string;
declare const READER_FILE: string;
declare const WORKER_FILE: string;
declare const FONT_FILE: string;
declare const CHINESE_FONT_FILE: string;
declare const GAME_HTML: string;
declare const GAME_CSS: string;
declare const APP_HTML: string;
declare const APP_CSS: string;
/** A hash of this release. */
declare const VERSION: string;
/** Whether this script is inside the hosted index.html. */
declare const IS_HOSTED_PAGE: boolean;
/** True under `make dev`. */
declare const IS_DEV: boolean;

/** The phrases that are needed before a language's file has loaded. */
type FallbackPhrase =
  "Downloading" | "GameLoadFailed" | "TooOld" | "TryAgain" | "Crashed" | "CarryOn";

/** The files of www/languages. The first is the default. */
declare module "generated:languages" {
  const languages: {
    tag: string;
    /** Those that the opening and huarong.js say, by name. Once its file has loaded, all of them. */
    phrases: Record<string, string>;
    /** Of the file with all of its phrases. */
    url: () => URL;
  }[];
  export default languages;
}

/** Files of www/art, by their bare names. */
type Art = Record<string, () => URL>;

declare module "generated:art" {
  const art: Art;
  export default art;
}

/** Only what the first screen shows. */
declare module "generated:first-art" {
  const art: Art;
  export default art;
}

/** Missing in older browsers, and in TypeScript's library. */
declare const trustedTypes: {
  createPolicy(
    name: string,
    rules: { createHTML(html: string): string },
  ): { createHTML(html: string): string };
};

/**
 * wasm-bindgen's glue, less its loader. Each call of a module's function serves a new instance.
 * The opening calls the methods of `page`.
 */
type Glue<Bindings> = (page?: object) => {
  bindings: Omit<Bindings, "default" | "initSync">;
  imports: WebAssembly.Imports;
  /** Gives the bindings their instance, and starts it. */
  attach(exports: WebAssembly.Exports): void;
};

declare module "glue:opening" {
  const glue: Glue<typeof import("#opening")>;
  export default glue;
}

declare module "glue:app" {
  const glue: Glue<typeof import("#app")>;
  export default glue;
}

declare module "glue:board" {
  const glue: Glue<typeof import("#board")>;
  export default glue;
}

declare module "glue:solver" {
  const glue: Glue<typeof import("#solver")>;
  export default glue;
}

declare module "glue:reader" {
  const glue: Glue<typeof import("#reader")>;
  export default glue;
}
