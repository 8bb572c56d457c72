/** Real touch input, for any number of fingers. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points, timestamp) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      timestamp,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
    async tap(point, seconds) {
      await send("touchStart", [point], seconds);
      await send("touchEnd", [], seconds + 0.05);
    },
  };
}
