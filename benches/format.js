export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 1)} ms`;
export const times = (ratio) => `${ratio.toFixed(1)}×`;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
