// Values that scripts/build writes into the service worker.

/** A hash of the release. index.html holds it too. */
declare const VERSION: string;
/** Each file that the game loads, with its integrity hash. */
declare const FILES: Record<string, string>;
