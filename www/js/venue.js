// Tells one embed from another, in a way that lasts from one visit to the next.

/** The venues of the games that are running in this document. */
const taken = new Set();

/**
 * @param {Element} element
 * @returns {{ venue: string, release: () => void }} the venue is empty on the game's own page
 */
export function claimVenue(element) {
  let venue = "";
  if (!element.hasAttribute("data-own-page")) {
    // The query is left out, as chat apps add to it. A page that needs it has a canonical address.
    const canonical = document.querySelector("link[rel=canonical]")?.getAttribute("href");
    const post = postOf(element);
    const root = /** @type {ParentNode} */ (element.getRootNode());
    const siblings = [...root.querySelectorAll(element.localName)];
    const name = element.id || siblings.filter((it) => postOf(it) === post).indexOf(element);
    const page = post ?? [frameAddress(), location.pathname, canonical].join(" ");
    // A reader who has gone on from a level stays where they got to, until the host asks for another.
    venue = `${page} ${name}${element.getAttribute("level") ?? ""}`;
    while (taken.has(venue)) venue += "+";
    taken.add(venue);
  }
  return { venue, release: () => void taken.delete(venue) };
}

/**
 * @param {Element} element
 * @returns {string | null} the path of its post, if a tag wrote it. A list of posts may show it too.
 */
export function postOf(element) {
  return element.getAttribute("data-post");
}

/**
 * Across origins, a frame can learn only its host's origin and its own name and position.
 * @returns {string}
 */
function frameAddress() {
  if (window === parent) return "";
  const host = document.referrer.split(/[?#]/)[0];
  try {
    if (Reflect.get(parent, window.name) === window) return `${host} ${window.name}`;
  } catch {
    // Another origin's window throws for a name that it has no frame of.
  }
  const frames = Array.from({ length: parent.length }, (_, index) => parent[index]);
  return `${host} ${frames.indexOf(window)}`;
}
