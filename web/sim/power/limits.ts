/** The reader needs a whole trace at once. */
export const MOST_CAPTURED_CYCLES = 1_000_000;
export const TIMED_KEYS = 200;
