/** @returns {Storage | undefined} nothing where the browser blocks it: there, even looking throws */
export function storage() {
  try {
    return localStorage ?? undefined;
  } catch {
    return undefined;
  }
}
