import { execFileSync } from "node:child_process";
import { choose, copied, current, expect, headline, maker, pick, press, puzzleLink, stroke, test, value } from "./page";

const GENRES = String(execFileSync("gridpick", ["puzzle"])).match(/^\S+/gm) ?? [];
const said = (page) => page.locator(".said");

for (const genre of GENRES) {
  test(`${genre} is made, printed, explained and played to its end`, async ({ page }) => {
    await page.goto(puzzleLink("queens", "1 1\n1"));
    await choose(page, "Genre", genre);
    for (const side of await maker(page)
      .getByRole("textbox", { name: /^(Rows|Columns|Size)$/ })
      .all()) {
      await side.fill("6");
      await side.blur();
    }
    await maker(page).getByRole("button", { name: /^Make/ }).click();
    await expect(page.getByRole("textbox", { name: "Rows" }).first()).toHaveValue("6");
    await expect(value(page)).toHaveText("Unique");
    await expect(page.locator(".printed img")).toHaveCount(2);
    const input = await copied(page, "Copy as text");
    const found = JSON.parse(
      String(execFileSync("gridpick", ["puzzle", genre, "-", "--explain", "--format", "json"], { input })),
    );

    await pick(page, "Explain");
    await expect(value(page)).toHaveText(`Step 1 of ${found.steps.length}`);
    await page.getByRole("slider").press("End");
    await expect(said(page)).toContainText(`${found.steps.at(-1).text.split(/, (by|since) /)[0]}. `, {
      ignoreCase: true,
    });

    await pick(page, "Play");
    await expect(value(page)).toHaveText("Your turn");
    await press(page, "Hint");
    await expect(said(page)).not.toBeEmpty();
    if (genre === "cave") await pick(page, "Cave");
    const strokes =
      found.groups?.[0].map((cells) => [cells[0], cells.at(-1)]) ?? found.solutions[0].map((cell) => [cell]);
    for (const cells of strokes) await stroke(page, ...cells.map(([row, col]) => [row - 1, col - 1]));
    await expect(value(page)).toHaveText("Solved!");
  });
}

test("a hint points out a wrong mark, and hints alone solve a level", async ({ page }) => {
  await page.goto(puzzleLink("minesweeper", "1 3\n- 2 -", { mode: "play" }));
  await pick(page, "Safe");
  await stroke(page, [0, 2]);
  await press(page, "Hint");
  await expect(said(page)).toHaveText("The mark at 1,3 is wrong.");
  await press(page, "Undo");
  await expect(said(page)).toBeEmpty();
  await press(page, "Hint");
  await press(page, "Do that");
  await expect(headline(page)).toContainText("Solved!");
  await expect(page.locator(".printed img")).toHaveCount(1);
});

test("a link to play has neither the solution nor other drafts, and marks outlast a change of genre", async ({
  page,
}) => {
  await page.goto(puzzleLink("akari", "1 3\n- 2 -"));
  await choose(page, "Genre", "queens");
  expect((await current(page)).puzzle.others).toEqual({});
  await choose(page, "Genre", "akari");
  const link = await copied(page, "Link to play");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(value(page)).toHaveText("Your turn");
  await stroke(page, [0, 0]);
  await choose(page, "Genre", "tents");
  await choose(page, "Genre", "akari");
  await stroke(page, [0, 2]);
  await expect(value(page)).toHaveText("Solved!");
});
