// Values that scripts/build writes into the bundles.

declare const WASM_FILE: string;
declare const LATE_CODE_FILE: string;
declare const SOLVER_FILE: string;
declare const READER_FILE: string;
declare const LATE_TEMPLATE_FILE: string;
declare const WORKER_FILE: string;
declare const FONT_FILE: string;
declare const CHINESE_FONT_FILE: string;
declare const GAME_HTML: string;
declare const GAME_CSS: string;
/** A hash of this release. */
declare const VERSION: string;
/** True under `make dev`. */
declare const IS_DEV: boolean;

/** The phrases that are needed before a language's file has loaded. */
type FallbackPhrase =
  "Downloading" | "GameLoadFailed" | "TooOld" | "TryAgain" | "Crashed" | "CarryOn";

/** The files of www/languages. The first is the default. */
declare module "generated:languages" {
  const languages: {
    tag: string;
    /** The first parts of the language tags that it serves. */
    serves: string[];
    phrases: Record<FallbackPhrase | "ShortName" | "SwitchTo", string>;
    /** The phrases of the first screen, and then the rest. */
    files: (() => URL)[];
  }[];
  export default languages;
}

/** The files of www/art, by their bare names. */
declare module "generated:art" {
  const art: Record<string, () => URL>;
  export default art;
}

/** Missing in older browsers, and in TypeScript's library. */
declare const trustedTypes: {
  createPolicy(
    name: string,
    rules: { createHTML(html: string): string },
  ): { createHTML(html: string): string };
};

/** wasm-bindgen's glue, less its loader. Each call of a module's function serves a new instance. */
type Glue<Bindings> = () => {
  bindings: Omit<Bindings, "default" | "initSync">;
  imports: WebAssembly.Imports;
  /** Gives the bindings their instance, and starts it. */
  attach(exports: WebAssembly.Exports): void;
};

declare module "glue:game" {
  const glue: Glue<typeof import("#bindings")>;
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
