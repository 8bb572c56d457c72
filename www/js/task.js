/**
 * Lets other tasks run. A timer would wait 4 ms, or a whole second in a hidden tab.
 * @returns {Promise<unknown>}
 */
export function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}
