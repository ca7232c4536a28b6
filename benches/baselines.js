// JavaScript solvers of NUMBERGAME to measure against. Runs in the page as a classic script.

/** As the tutorials write it: nested arrays, and a helper for the empty ranges. */
function tutorial(a) {
  const n = a.length;
  const dp = Array.from({ length: n }, () => new Array(n).fill(0));
  const at = (l, r) => (l > r ? 0 : dp[l][r]);
  for (let size = 1; size <= n; size++) {
    for (let l = 0; l + size <= n; l++) {
      const r = l + size - 1;
      let best = Math.max(a[l] - at(l + 1, r), a[r] - at(l, r - 1));
      if (size >= 2) best = Math.max(best, -at(l + 2, r), -at(l, r - 2));
      dp[l][r] = best;
    }
  }
  return dp[0][n - 1];
}

/** The engine's own layout in a reused typed array, with the four moves fused in one loop. */
function tuned(a, cells) {
  const n = a.length;
  // Lengths 0 and 1 come first, so that the loop needs no test for an empty range.
  cells.fill(0, 0, n + 1);
  cells.set(a, n + 1);
  let two = 0;
  let one = n + 1;
  for (let size = 2; size <= n; size++) {
    const ranges = n - size + 1;
    const out = one + ranges + 1;
    for (let l = 0; l < ranges; l++) {
      const take = Math.max(a[l] - cells[one + l + 1], a[l + size - 1] - cells[one + l]);
      cells[out + l] = Math.max(take, 0 - Math.min(cells[two + l + 2], cells[two + l]));
    }
    two = one;
    one = out;
  }
  return cells[one];
}

/** The same with comparisons, which can beat `Math.max` on doubles. The faster of the two counts. */
function tunedComparing(a, cells) {
  const n = a.length;
  cells.fill(0, 0, n + 1);
  cells.set(a, n + 1);
  let two = 0;
  let one = n + 1;
  for (let size = 2; size <= n; size++) {
    const ranges = n - size + 1;
    const out = one + ranges + 1;
    for (let l = 0; l < ranges; l++) {
      const left = a[l] - cells[one + l + 1];
      const right = a[l + size - 1] - cells[one + l];
      const take = left > right ? left : right;
      const dropLeft = cells[two + l + 2];
      const dropRight = cells[two + l];
      const drop = 0 - (dropLeft < dropRight ? dropLeft : dropRight);
      cells[out + l] = take > drop ? take : drop;
    }
    two = one;
    one = out;
  }
  return cells[one];
}

globalThis.baselines = { tutorial, tuned: [tuned, tunedComparing] };
