/** A test's details that leave it to `make test-release`. */
export const RELEASE = { tag: "@release" };

/** For a sweep: `make test` runs its sample, and `make test-release` the rest. */
export const releaseUnless = (isSample) => (isSample ? {} : RELEASE);
