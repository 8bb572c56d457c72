/**
 * Stops the build if a step did not find what it was written for.
 * @param {string} what
 * @param {number} found
 * @param {number} expected
 * @returns {void}
 */
export function expectCount(what, found, expected) {
  if (found !== expected || found === 0)
    throw new Error(`Found ${found} ${what}, and expected ${expected || "some"}.`);
}
