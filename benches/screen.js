// The page and the element.
import { median, ms, times } from "./format.js";

const FRAME_MS = 1000 / 60;

/** Pastes a row into the open page. Resolves to the longest stretch for which the main thread was held. */
function pasteAndWait(n) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", helpers.row(n, -1e9, 1e9).join(" "));
  const game = document.querySelector("backplay-game");
  const box = document.querySelector("header textarea");
  return new Promise((resolve) => {
    // The gaps between messages include tasks too short for the Long Tasks API to report.
    const { port1, port2 } = new MessageChannel();
    let [last, longest, isDone] = [performance.now(), 0, false];
    port1.onmessage = () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
      if (isDone) resolve(longest);
      else port2.postMessage(0);
    };
    port2.postMessage(0);
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    if (box.dispatchEvent(event)) {
      box.value = clipboardData.getData("text");
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    game.ready.then(() => {
      setTimeout(() => {
        isDone = true;
      }, 300);
    });
  });
}

/** Each seek is timed from inside a frame until that frame has been painted. */
async function seekTimes() {
  const game = document.querySelector("backplay-game");
  const seeks = [];
  for (const step of helpers.row(80, 1, game.steps)) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    game.step = step;
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    seeks.push(performance.now() - start);
  }
  return seeks.slice(20);
}

const onPage = ({ withPage, pageUrl }, use) =>
  withPage(async (page) => {
    await page.goto(`${pageUrl}#game=number`);
    await page.locator("[part~=cell]").first().waitFor();
    return use(page);
  });

export async function seeking(bench) {
  const seek = (n) =>
    onPage(bench, async (page) => {
      await page.evaluate(pasteAndWait, n);
      return median(await page.evaluate(seekTimes));
    });
  const [large, small] = [await seek(5000), await seek(10)];
  const figure = `${ms(large)} / ${ms(small)}: ${times(large / small)}`;
  bench.report(
    "seek and repaint, n = 5,000 / 10",
    figure,
    "≤ 2×, and < 16.7 ms",
    large <= 2 * small && large < FRAME_MS,
  );
}

export async function longestTask(bench) {
  const runs = [];
  for (let run = 0; run < 5; run++)
    runs.push(await onPage(bench, (page) => page.evaluate(pasteAndWait, 5000)));
  const figure = `${ms(median(runs))} (worst of 5: ${ms(Math.max(...runs))})`;
  bench.report("longest task, pasting and solving n = 5,000", figure, "< 100 ms", median(runs) < 100);
}

export async function manyElements({ withPage, script, report }) {
  const load = (count) =>
    withPage(async (page) => {
      await page.goto("about:blank");
      await page.evaluate((count) => {
        document.body.innerHTML = '<backplay-game step="17"></backplay-game>'.repeat(count);
      }, count);
      return page.evaluate(async (text) => {
        const start = performance.now();
        document.head.append(Object.assign(document.createElement("script"), { text }));
        await Promise.all([...document.querySelectorAll("backplay-game")].map((game) => game.ready));
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        return performance.now() - start;
      }, script);
    });
  const [one, twenty] = [[], []];
  for (let run = 0; run < 7; run++) {
    one.push(await load(1));
    twenty.push(await load(20));
  }
  const ratio = median(twenty) / median(one);
  report(
    "script to first paint, 20 elements / 1",
    `${ms(median(twenty))} / ${ms(median(one))}: ${times(ratio)}`,
    "≤ 3×",
    ratio <= 3,
  );
}
