// The middle of several runs.

/**
 * @param {number} runs
 * @param {() => Promise<number> | number} measure
 * @returns {Promise<number>}
 */
export async function median(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure());
  return middle(values);
}

/** @type {(values: number[]) => number} */
export const middle = (values) => values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
