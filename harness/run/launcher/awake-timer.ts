const ticks = 50;

/**
 * Calls `onTime` after `seconds` in which this process could run, unless the returned function is called first.
 * It counts ticks, so a machine that sleeps, or a process that is stopped, loses only one of them.
 */
export function startAwakeTimer(seconds: number, onTime: () => void): () => void {
  let left = ticks;
  const timer = setInterval(() => --left === 0 && onTime(), (seconds * 1000) / ticks);
  return () => clearInterval(timer);
}
