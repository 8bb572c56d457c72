// The element's attributes. src/attributes.rs reads them.

/** Those that ask for a game. */
export const GAME_ATTRIBUTES = "board level daily size deal series image numbers".split(" ");
/** Those that the page's URL can set. */
export const URL_ATTRIBUTES = [...GAME_ATTRIBUTES, "lang", "theme", "layout", "room"];
export const ATTRIBUTES = [...URL_ATTRIBUTES, "home", "server"];
