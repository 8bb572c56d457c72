// Runs at the top of index.html. The page's script could ask for its first module only once all of the page had come.

import { FOR_APP } from "./parameters.js";

// A service worker has the app at hand. A sandboxed frame may not ask about one.
if (!(window === top && navigator.serviceWorker?.controller)) {
  const href = FOR_APP.test(location.href) ? APP_FILE : OPENING_FILE;
  const properties = { rel: "preload", href, as: "fetch", crossOrigin: "" };
  document.head.append(Object.assign(document.createElement("link"), properties));
}
