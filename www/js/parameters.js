// What the page's URL can ask for. page.js reads it, and address.js keeps it true.

/** The part of a URL that may be a link, however often it was percent-encoded. Only Rust reads it. */
export const LINK = /huarong(=|%(25)*3d).*/i;
/** Where the page's element has the function that sets its attributes from a URL. */
export const READ_URL = Symbol.for("huarong.readUrl");
/**
 * What only the app can open. In a link to one plain board, the tag of the tiles follows the size. A
 * wrong guess only costs time.
 */
export const FOR_APP = /\b(level|image|series|room)=|huarong=(?!2.{8}B[w-z\d_-])/;
