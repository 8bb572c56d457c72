/**
 * A sheet's own URLs would be relative to the host page, so these are written out in full. The
 * browser fetches each only when it is on show.
 * @param {Art} art
 * @returns {string} rules that give each `data-art` element its file, or its theme's
 */
export function artRules(art) {
  const rules = Object.entries(art).map(([name, url]) => {
    const [part, theme] = name.split("-");
    return `[data-theme${theme ? `=${theme}` : ""}] [data-art=${part}]{background-image:url("${url()}")}`;
  });
  return rules.join("");
}
