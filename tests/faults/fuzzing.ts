/** `FUZZ_SEED` and `FUZZ_SCALE` make a deeper search than the short one that is always run. */
export function fuzzing(runs: number) {
  const { FUZZ_SEED = '1', FUZZ_SCALE = '1' } = process.env;
  return { seed: Number(FUZZ_SEED), numRuns: runs * Number(FUZZ_SCALE) };
}
