// Values that scripts/build writes into the bundles.

declare const WASM_FILE: string;
declare const EXTRAS_FILE: string;
declare const SOLVER_FILE: string;
declare const WORKER_SOURCE: string;
declare const FONT_FILE: string;
declare const GAME_HTML: string;
declare const GAME_CSS: string;

/** Missing in older browsers, and in TypeScript's library. */
declare const trustedTypes: {
  createPolicy(
    name: string,
    rules: { createHTML(html: string): string },
  ): { createHTML(html: string): string };
};

/** wasm-bindgen's glue, wrapped in a function: each call serves a new wasm instance. */
declare module "huarong:glue" {
  export default function glue(): {
    bindings: Omit<typeof import("#bindings"), "default" | "initSync">;
    imports: WebAssembly.Imports;
    attach(exports: WebAssembly.Exports): void;
  };
}
