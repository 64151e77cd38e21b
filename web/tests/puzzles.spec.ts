import { execFileSync, spawnSync } from "node:child_process";
import {
  alert,
  choose,
  copied,
  current,
  expect,
  field,
  headline,
  maker,
  paste,
  pick,
  press,
  puzzleLink,
  stroke,
  test,
  value,
} from "./page";

const GENRES = String(execFileSync("gridpick", ["puzzle"])).match(/^\S+/gm) ?? [];
const VERDICTS = { unique: "Unique", many: "Not unique", none: "No solution" };

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await pick(page, "Puzzles");
});

test("the verdict follows the drawing, and shows where two solutions differ", async ({ page }) => {
  await expect(value(page)).toHaveText("Unique");
  await press(page, "Start blank");
  await expect(headline(page)).toContainText("Two solutions differ at");
  await expect(page.getByRole("img", { name: "A second solution" })).toBeVisible();
  await pick(page, "Extend room");
  await stroke(page, [0, 0], [1, 0], [1, 5]);
  await expect(value(page)).toHaveText("No solution");
  await pick(page, "New room");
  await stroke(page, [1, 0], [1, 2]);
  await expect(value(page)).toHaveText("Not unique");
});

test("clues that cannot hold are named", async ({ page }) => {
  await choose(page, "Genre", "akari");
  await pick(page, "Number");
  await field(page, "Number").fill("3");
  await stroke(page, [0, 0]);
  await expect(headline(page)).toContainText(/No solution.*the clue at 1,1/);
});

for (const genre of GENRES) {
  test(`${genre} is drawn with each of its tools, and agrees with the command`, async ({ page }) => {
    await choose(page, "Genre", genre);
    await press(page, "Start blank");
    const blank = (await current(page)).puzzle.text;
    for (const [place, tool] of (await page.locator(".tools input").all()).slice(1).entries()) {
      await tool.check();
      await stroke(page, [place, 1], [place + 1, 1]);
    }
    const { text } = (await current(page)).puzzle;
    expect(text).not.toBe(blank);
    const { stdout } = spawnSync("gridpick", ["puzzle", genre, "-"], { input: text, encoding: "utf8" });
    await expect(value(page)).toHaveText(VERDICTS[stdout.split("\n")[0]]);
  });
}

test("a count is typed beside its line", async ({ page }) => {
  await page.goto(puzzleLink("tents", "2 2\n- -\n- -\nx -\n- -"));
  await expect(value(page)).toHaveText("Not unique");
  await pick(page, "Erase");
  await stroke(page, [-1, 1]);
  await page.getByRole("application").press("1");
  await page.keyboard.press("Enter");
  await expect(value(page)).toHaveText("Unique");
  expect((await current(page)).puzzle.text).toBe("2 2\n- 1\n- -\nx -\n- -");
});

test("a nonogram has its clues from a drawing, which stays when it is ambiguous", async ({ page }) => {
  await page.goto(puzzleLink("nonogram", "2 2\n0\n0\n0\n0"));
  await expect(value(page)).toHaveText("Unique");
  await pick(page, "Draw");
  await stroke(page, [0, 1]);
  await stroke(page, [1, 0]);
  await expect(value(page)).toHaveText("Not unique");
  await stroke(page, [1, 1]);
  await expect(value(page)).toHaveText("Unique");
  expect((await current(page)).puzzle.text).toBe("2 2\n1\n2\n1\n2");
});

test("a level is edited as text", async ({ page }) => {
  await page.goto(puzzleLink("akari", "1 2\n- -"));
  await press(page, "Edit as text");
  await expect(field(page, "Text to read")).toHaveValue("1 2\n- -");
  await field(page, "Text to read").fill("1 2\n1 -");
  await press(page, "Open");
  await expect(value(page)).toHaveText("Unique");
});

test("a pasted link opens at once, from any part of the page", async ({ page }) => {
  const link = "https://puzz.link/p?starbattle/5/5/1/det6q018";
  await pick(page, "Solve");
  await paste(page, link);
  await expect(value(page)).toHaveText("Unique");
  expect(await copied(page, "Copy puzz.link")).toBe(link);
});

test("its own text is read back, and rooms outlast a change of genre", async ({ page }) => {
  const text = await copied(page, "Copy as text");
  await press(page, "Start blank");
  await paste(page, text);
  await expect(value(page)).toHaveText("Unique");
  await choose(page, "Genre", "norinori");
  expect(await copied(page, "Copy as text")).toBe(text);
});

test("a new one of another shape is unique", async ({ page }) => {
  await choose(page, "Genre", "shikaku");
  await press(maker(page), "Rows: one less");
  await press(page, "Make Shikaku");
  await expect(field(page, "Rows").first()).toHaveValue("7");
  await expect(value(page)).toHaveText("Unique");
});

test("it prints alone, with its solution only if that is shown", async ({ page }) => {
  await expect(value(page)).toHaveText("Unique");
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.getByRole("checkbox", { name: "Show the solution" }).uncheck();
  await press(page, "Print");
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("img")).toHaveCount(1);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a puzzle that does not suit its genre gets a message", async ({ page }) => {
  for (const [text, message] of [
    ["2 2\n- -", "damaged"],
    ["1 2\nb -", "no clue of Akari"],
  ]) {
    await page.goto(puzzleLink("akari", text));
    await expect(alert(page)).toContainText(message);
  }
});
