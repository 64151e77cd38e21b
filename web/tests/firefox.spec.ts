/** The main paths in the system's Firefox, through WebDriver BiDi. */

import { expect, test as base } from "@playwright/test";
import { resolve } from "node:path";
import { launch, type Page } from "puppeteer-core";
import { stateOf } from "./page";
import { onPath } from "./programs";

const test = base.extend<{ firefox: Page }>({
  firefox: async ({ baseURL }, use) => {
    const browser = await launch({ browser: "firefox", executablePath: onPath("firefox-esr", "firefox") });
    const [page, errors] = [await browser.newPage(), [] as unknown[]];
    page.on("pageerror", (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 860 });
    await page.goto(baseURL);
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

const textOf = (page: Page, selector: string) =>
  page.evaluate((it) => document.querySelector(it)?.textContent ?? "", selector);
const shows = (page: Page, text: string, selector = ".summary .headline") =>
  expect.poll(() => textOf(page, selector)).toContain(text);
const press = (page: Page, name: string) =>
  page
    .locator(
      `::-p-xpath((//button|//label)[normalize-space()="${name}" or strong="${name}"][not(@aria-disabled="true")])`,
    )
    .click();

/** Presses the cell at these shares of the board's height and width. */
async function tap(page: Page, down: number, right: number) {
  const box = await (await page.waitForSelector(".surface"))?.boundingBox();
  if (!box) throw new Error("there is no editor");
  await page.mouse.click(box.x + right * box.width, box.y + down * box.height);
}

test("a board is painted, undone and restored from its link", async ({ firefox: page }) => {
  await shows(page, "7 is the most");
  await press(page, "Examples");
  await press(page, "Eight queens");
  await shows(page, "92 choices");
  await press(page, "Hole");
  await tap(page, 0.05, 0.05);
  await shows(page, "88 choices");
  await press(page, "Undo");
  await shows(page, "92 choices");
  await press(page, "Redo");
  await press(page, "Count");
  await expect
    .poll(() => page.evaluate(() => location.hash).then((hash) => hash && stateOf(hash).solve.question))
    .toBe("count");
  await shows(page, "Exact");
  await page.reload();
  await shows(page, "88 choices");
});

test("GeoTIFFs are opened, and give a plan", async ({ firefox: page }) => {
  await press(page, "Paste or open");
  const files = ["cost", "species"].map((name) => resolve(`../examples/rasters/${name}.tif`));
  await (await page.waitForSelector("input[type=file]"))?.uploadFile(...files);
  for (const kind of ["Weights, 30", "Layers, 30"]) {
    await shows(page, kind, "dialog [role=status]");
    await press(page, "Open");
  }
  await shows(page, "is within the gap");
  await shows(page, "owl", "table");
});

test("a lesson is stepped, and a contest input is answered", async ({ firefox: page }) => {
  await press(page, "Learn");
  await shows(page, "Step 1");
  await press(page, "Step forward");
  await shows(page, "Step 2");
  await press(page, "Counting");
  await press(page, "To the end");
  await shows(page, "add up to 41");
  await press(page, "Contest problems");
  await expect
    .poll(() => page.evaluate(() => document.querySelector<HTMLTextAreaElement>("[readonly]")?.value))
    .toBe("7\n");
});

test("a level is made, explained and played", async ({ firefox: page }) => {
  await press(page, "Puzzles");
  await shows(page, "Unique");
  await press(page, "Make Queens");
  await expect.poll(() => page.$eval(".surface", (it) => it.ariaLabel)).toContain("8 rows");
  await press(page, "Explain");
  await shows(page, "Step 1 of");
  await press(page, "Play");
  await press(page, "Hint");
  await press(page, "Do that");
  await press(page, "Start again");
  await shows(page, "Your turn");
});
