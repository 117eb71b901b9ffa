// Seeded chance, for simulated students.
import { logistic } from '#modules/practice/model/items.ts';

export function seeded(seed: number) {
  let state = BigInt(seed);
  /** Knuth's 64-bit linear congruential generator, of which the top 32 bits are used. */
  function random() {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return (Number(state >> 32n) + 0.5) / 2 ** 32;
  }
  return {
    random,
    normal: () => Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random()),
    succeeds: (logOdds: number) => random() < logistic(logOdds),
  };
}

export function mean(values: number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function range(length: number) {
  return Array.from({ length }, (_, index) => index);
}
