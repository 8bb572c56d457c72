/** Resolves once the page has shown this many more frames. */
export function frames(page, count) {
  return page.evaluate(async (wanted) => {
    const nextFrame = window.uncountedFrame ?? requestAnimationFrame;
    for (let shown = 0; shown < wanted; shown += 1) await new Promise((done) => nextFrame(done));
  }, count);
}
