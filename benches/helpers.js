// Runs in the page as a classic script, before backplay loads.

const instantiate = WebAssembly.instantiate;
let memory;
WebAssembly.instantiate = async (...args) => {
  const result = await instantiate(...args);
  memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
  return result;
};

globalThis.helpers = {
  wasmBytes: () => memory.buffer.byteLength,

  /** The same row on every run. */
  row(n, least, most) {
    let state = 877;
    return Array.from({ length: n }, () => {
      state = (state * 48271) % 2147483647;
      return least + Math.floor((state / 2147483647) * (most - least + 1));
    });
  },

  /** The median time of `work` in ms, after warm-up runs, with its last result. */
  time(work, { runs = 15, warmUps = 3, repeat = 1 } = {}) {
    let result;
    const times = Array.from({ length: warmUps + runs }, () => {
      const start = performance.now();
      for (let again = 0; again < repeat; again++) result = work();
      return (performance.now() - start) / repeat;
    });
    return { ms: times.slice(warmUps).sort((a, b) => a - b)[runs >> 1], result };
  },

  answer(options) {
    const solution = Backplay.solve(options);
    solution.free();
    return solution.answer;
  },
};
