import { button, expect, HACKERRANK, open, part, paste, press, test, valuesBox } from "./support.js";

test("HackerRank's sample gives 1001 and 999, copied in its format", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await paste(page, HACKERRANK);
  await press(page.locator("main"), "Bricks Game");
  await expect(button(page, /^Case/)).toHaveText(["Case 1: 1001", "Case 2: 999"]);
  await press(page, "Copy the answers", "Case 2: 999");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("1001\n999\n");
  await expect(page).toHaveURL(/values=0\+1\+1\+1\+999/);
  await page.reload();
  await expect(valuesBox(page)).toHaveValue(HACKERRANK);
  await expect(part(page, "item")).toHaveText(["0", "1", "1", "1", "999"]);
});

test("a pasted row replaces the old one rather than run into it", async ({ page }) => {
  await open(page, "game=deque&values=7,7");
  for (const [pasted, text] of [
    ["1 2", "1 2"],
    ["5 6", "5 6"],
    [" 7 8", "5 6 7 8"],
    ["[9, 9]", "[9, 9]"],
  ]) {
    await valuesBox(page).press("End");
    await paste(page, pasted);
    await expect(valuesBox(page)).toHaveValue(text);
  }
  await press(page, "Deque", /^Nim Game/);
  await valuesBox(page).press("End");
  await paste(page, "25");
  await expect(valuesBox(page)).toHaveValue("25");
  await press(page, "Nim Game", /^Deque/);
  await expect(valuesBox(page)).toHaveValue("[9, 9]");
});

test("bad input names its place in the reader's language, and loses nothing", async ({ page }) => {
  await open(page, "game=stone&values=5,3,4,5");
  await valuesBox(page).fill("5 <b>3</b> 4");
  await expect(page.getByRole("alert")).toContainText('"<b>3</b>" at line 1, column 3');
  await press(page, "한국어");
  await expect(page.getByRole("alert")).toContainText('1행 3열의 "<b>3</b>": 정수가 아닙니다');
  await expect(valuesBox(page)).toHaveValue("5 <b>3</b> 4");
  await expect(part(page, "item")).toHaveText(["5", "3", "4", "5"]);
});

test("ambiguous input offers its readings", async ({ page }) => {
  await open(page);
  await valuesBox(page).fill("1,000 2,500");
  await press(page, "Marks of thousands");
  await expect(part(page, "item")).toHaveText(["1000", "2500"]);
  await valuesBox(page).fill("3\n1\n5\n2");
  await press(page, "A count, then items");
  await expect(part(page, "item")).toHaveText(["1", "5", "2"]);
});

test("a row outside the constraints is noted and solved", async ({ page }) => {
  await open(page, "game=stone&values=1,5,2&step=end");
  await expect(page.getByText(/Outside the constraints of LeetCode 877/)).toContainText("n must be even");
  await expect(part(page, "answer")).toHaveAttribute("data-value", "false");
});

test("opens a file, takes a dropped one, and offers examples and random rows", async ({ page }) => {
  await open(page, "game=bricks");
  await page.locator("[type=file]").setInputFiles({
    name: "in.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeff1\r\n2\r\n8 6\r\n"),
  });
  await expect(part(page, "item")).toHaveText(["8", "6"]);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["[7, 2, 1]"], "row.txt"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(part(page, "item")).toHaveText(["7", "2", "1"]);
  await press(page, "Examples", "1 2 3 4 5");
  await expect(part(page, "item")).toHaveCount(5);
  await press(page, "Random");
  await expect(part(page, "item")).toHaveCount(6);
});

test("a bad link says why, and the page still works", async ({ page }) => {
  for (const [fragment, cause] of [
    ["game=chess", '"chess"'],
    ["rules=take+1+up", '"up"'],
    ["values=1,x", '"x"'],
    ["values=1,2&count=2", "not both"],
    ["view=outcome", '"outcome"'],
    ["step=-1", '"-1"'],
  ]) {
    await open(page, fragment);
    await expect(page.getByRole("alert")).toContainText(cause);
    await valuesBox(page).fill("[8]");
    await expect(part(page, "item")).toHaveCount(fragment.includes("count") ? 8 : 1);
  }
});
