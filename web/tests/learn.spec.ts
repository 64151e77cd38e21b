import { execFileSync } from "node:child_process";
import { choose, expect, field, headline, paste, pick, press, stroke, test, value } from "./page";

const card = (page, name: string) => page.locator(".cards label", { hasText: name });

/** The steps that the command reports. */
function steps(question: string, method: string): string {
  const laps = execFileSync("gridpick", [
    ...question.split(" "),
    "--method",
    "all",
    "--format",
    "json",
    "--threads",
    "1",
  ]);
  const lap = String(laps)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .find((lap) => lap.method === method);
  return lap.steps.toLocaleString("en");
}

test.beforeEach(async ({ page }) => {
  await page.goto("./");
  await pick(page, "Learn");
});

const BISHOPS = "max --piece bishop ../examples/boards/bishops.txt";
const CLASS = "count --connected --cells 7 --at-least S=4 ../examples/boards/class.txt";
for (const [topic, name, method, question, end] of [
  ["Bishops", "Backtracking", "backtrack", BISHOPS, "best so far: 7"],
  ["Bishops", "Colour split", "colour-split", BISHOPS, "best so far: 7"],
  ["Bishops", "Matching", "matching", BISHOPS, "best so far: 7"],
  ["Seven princesses", "Subsets", "subsets", CLASS, "groups so far: 2"],
  ["Seven princesses", "Growing", "grow", CLASS, "groups so far: 2"],
]) {
  test(`${method} ends at the answer, after as many steps as the command takes`, async ({ page }) => {
    const total = steps(question, method);
    await pick(page, topic);
    await pick(page, new RegExp(name));
    await expect(card(page, name)).toContainText(`${total} steps`);
    await expect(page.getByRole("slider")).not.toHaveAttribute("max", "0");
    await page.getByRole("slider").press("End");
    await expect(headline(page)).toContainText(`Step ${total} ${end}`);
    await expect(headline(page)).toContainText("The search is over");
  });
}

test("a search is stepped, played and sought", async ({ page }) => {
  await expect(value(page)).toHaveText("Step 1");
  await press(page, "Step forward");
  await press(page, "Step forward");
  await press(page, "Step back");
  await expect(value(page)).toHaveText("Step 2");
  await choose(page, "Speed", "fast");
  await press(page, "Play");
  await expect(headline(page)).toContainText("The search is over");
  await pick(page, "Seven princesses");
  await press(page, "Next find");
  await expect(headline(page)).toContainText(/groups so far: 1.*it counts/);
});

test("the counts and the plot follow the learner's board", async ({ page }) => {
  await expect(page.getByText("The answer is 7.")).toBeVisible();
  await stroke(page, [0, 1]);
  await stroke(page, [3, 0]);
  await expect(page.getByText("The answer is 6.")).toBeVisible();
  await expect(page.locator(".plot li", { hasText: "Matching" })).toContainText("12 × 12");
  await expect(page.locator(".plot li", { hasText: "Backtracking" })).toContainText("6 × 6");
});

test("a pasted board stays in the lesson, which has its own history", async ({ page }) => {
  await paste(page, "3\n1 1 0\n0 1 0\n1 1 1");
  await press(page, "Open");
  await expect(page.getByText("The answer is 4.")).toBeVisible();
  await pick(page, "Solve");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("every contest problem gives the command's output, and a picture", async ({ page }) => {
  await pick(page, "Contest problems");
  const names = String(execFileSync("gridpick", ["problems"])).match(/^\S+/gm) ?? [];
  await expect(page.getByRole("option")).toHaveCount(names.length);
  for (const name of names) {
    await choose(page, "Problem", name);
    await expect(page.locator("pre")).toContainText(name);
    const input = await field(page, "Input").inputValue();
    await expect(field(page, "The right output")).toHaveValue(
      String(execFileSync("gridpick", ["solve", name], { input })),
    );
    await expect(page.locator(".case img")).toBeVisible();
  }
});

test("a pasted input is answered or refused", async ({ page }) => {
  await pick(page, "Contest problems");
  await choose(page, "Problem", "n-queens");
  await field(page, "Input").fill("10");
  await expect(field(page, "The right output")).toHaveValue("724\n");
  await field(page, "Input").fill("ten");
  await expect(page.getByRole("alert")).toContainText("Line 1");
  await expect(field(page, "The right output")).toHaveValue("");
});

for (const [problem, rule] of [
  ["Zoo", "--piece wazir"],
  ["Dominoes", "--tile dominoes --cells all"],
]) {
  test(`the lesson on counting ends at the command's count: ${problem}`, async ({ page }) => {
    await pick(page, "Counting");
    await pick(page, problem);
    for (const board of ["1111\n1011\n1101\n1111\n1111", "111111\n111111\n111111", "11\n00\n11"]) {
      const count = execFileSync("gridpick", ["count", ...rule.split(" "), "--skip-lines=0", "-"], { input: board });
      await paste(page, board);
      await press(page, "Open");
      await press(page, "To the end");
      await expect(headline(page)).toContainText(`add up to ${Number(count).toLocaleString("en")},`);
    }
  });
}

test("the lesson on counting shows states as they merge", async ({ page }) => {
  await pick(page, "Counting");
  for (let cell = 0; cell < 3; cell++) await press(page, "Next cell");
  await expect(headline(page)).toContainText("states: 4, partial choices: 5");
  await expect(page.getByRole("row").nth(1)).toHaveText("○○21 from ○○, empty1 from ●○, empty");
});
