// A worker that the browser ends sends no event. So each holds a lock for as long as it lives, and
// the page waits for that lock. Where locks are not to be had, the next question replaces the worker.

/** In a worker: takes a lock for good, and gives its name. */
export function holdLifeline(): Promise<string> {
  return new Promise((resolve, reject) => {
    const name = `searchlight:worker:${crypto.randomUUID()}`;
    const hold = (): Promise<never> => new Promise(() => resolve(name));
    navigator.locks.request(name, hold).catch(reject);
  });
}

/** In the page: resolves when the worker that holds this lock has ended, or rejects if it cannot tell. */
export async function lifelineEnds(name: string): Promise<void> {
  // A worker of another origin has locks of its own, and ours would seem to be free from the start.
  const isFree = await navigator.locks.request(
    name,
    { ifAvailable: true },
    (lock) => lock !== null,
  );
  if (isFree) throw new Error('The worker’s lock cannot be seen from the page.');
  await navigator.locks.request(name, () => undefined);
}
