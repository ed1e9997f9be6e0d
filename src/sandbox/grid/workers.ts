/** Runs a request now or later. The request calls `done` once, when it has ended. */
export type Workers = (request: (done: () => void) => void) => void;

export const unlimitedWorkers = (): Workers => (request) => request(() => {});

/** Another worker starts only when more requests wait than there are workers, so one that is held stalls the next. */
export function reluctantWorkers(): Workers {
  const waiting: Parameters<Workers>[0][] = [];
  let workers = 0;
  const work = (): void => {
    const next = waiting.shift();
    if (next) next(work);
    else workers--;
  };
  return (request) => {
    if (waiting.push(request) <= workers) return;
    workers++;
    work();
  };
}
