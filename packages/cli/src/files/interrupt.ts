const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Holds back Ctrl-C and its like while `work` has something to tidy up. The signal is thrown from
 * the next `checkpoint`, and ends the process once that has unwound. After the last, it is too late.
 * At all other times there is no handler, so the system ends the process however busy it is.
 */
export async function deferringSignals<Result>(
  work: (checkpoint: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  let received: NodeJS.Signals | undefined;
  const receive = (signal: NodeJS.Signals): void => {
    received = signal;
  };
  const checkpoint = async (): Promise<void> => {
    // Only between two immediates is the event loop sure to look for signals.
    await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
    if (received) throw new Error(received);
  };
  for (const signal of SIGNALS) process.on(signal, receive);
  try {
    return await work(checkpoint);
  } finally {
    for (const signal of SIGNALS) process.off(signal, receive);
    // Windows cannot send a hang-up.
    if (received) process.kill(process.pid, received === 'SIGHUP' ? 'SIGTERM' : received);
  }
}
