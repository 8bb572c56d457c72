// Runs at the top of index.html. The page's script could ask for the opening only once all of the page had come.

import { FOR_APP } from "./parameters.js";

// A service worker has the app at hand. A sandboxed frame may not ask about one.
if (!FOR_APP.test(location.href) && !(window === top && navigator.serviceWorker?.controller)) {
  const properties = { rel: "preload", href: OPENING_FILE, as: "fetch", crossOrigin: "" };
  document.head.append(Object.assign(document.createElement("link"), properties));
}
