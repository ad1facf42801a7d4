/** The reader needs a whole trace at once. */
export const MOST_CAPTURED_CYCLES = 500_000;
export const TIMED_KEYS = 200;
