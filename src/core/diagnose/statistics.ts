export type Values = Float32Array;

/** The value below which `share` of the values lie; 0 when there are none. */
export function quantile(values: Values, share: number): number {
  // Hoare's selection. Sorting would take a third of the whole diagnosis.
  const order = values.slice();
  const wanted = Math.floor(share * (order.length - 1));
  for (let low = 0, high = order.length - 1; low < high; ) {
    const pivot = order[wanted];
    let i = low;
    let j = high;
    while (i <= j) {
      while (order[i] < pivot) i++;
      while (order[j] > pivot) j--;
      if (i > j) break;
      const swapped = order[i];
      order[i++] = order[j];
      order[j--] = swapped;
    }
    if (j < wanted) low = i;
    if (wanted < i) high = j;
  }
  return order[wanted] ?? 0;
}

export function median(values: Values): number {
  return quantile(values, 0.5);
}

export function mean(values: Values): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum / (values.length || 1);
}

export function shareOf(values: Values, test: (value: number, index: number) => boolean): number {
  let count = 0;
  for (let i = 0; i < values.length; i++) if (test(values[i], i)) count++;
  return count / (values.length || 1);
}

/** Pearson's coefficient; 0 when either series is constant. */
export function correlation(a: Values, b: Values): number {
  const [meanA, meanB] = [mean(a), mean(b)];
  let [ab, aa, bb] = [0, 0, 0];
  for (let i = 0; i < a.length; i++) {
    ab += (a[i] - meanA) * (b[i] - meanB);
    aa += (a[i] - meanA) ** 2;
    bb += (b[i] - meanB) ** 2;
  }
  return ab / (Math.sqrt(aa * bb) + 1e-12);
}

/** Votes in -1..1 from many places of an image, summed up. */
export interface Poll {
  /** The mean vote of the places that have something to say. */
  mean: number;
  /** How many standard deviations the sum lies from 0, had each vote's sign been a coin toss. */
  sigmas: number;
}

/** Chance gives four standard deviations once in 16,000 polls. */
const MIN_SIGMAS = 4;

/** 1 or more when a poll is both beyond chance and at least `minMean` strong. */
export function conviction({ mean, sigmas }: Poll, minMean: number): number {
  return Math.min(Math.abs(mean) / minMean, Math.abs(sigmas) / MIN_SIGMAS);
}

/** Counts `votes`, of which `voters` had something to say. */
export function poll(votes: ArrayLike<number>, voters = votes.length): Poll {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < votes.length; i++) {
    sum += votes[i];
    squares += votes[i] * votes[i];
  }
  return squares > 0 ? { mean: sum / voters, sigmas: sum / Math.sqrt(squares) } : { mean: 0, sigmas: 0 };
}
