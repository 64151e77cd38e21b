/** Ways in which a page can give a wrong answer, lose work, lead nowhere or be unclear. */

import { readFileSync } from "node:fs";
import { EXAMPLES, FIRST_STATE } from "../src/state/examples";
import {
  addRule,
  alert,
  choose,
  copied,
  current,
  drop,
  example,
  expect,
  field,
  headline,
  linkOf,
  maker,
  middle,
  open,
  paste,
  pick,
  pointer,
  press,
  puzzleLink,
  saved,
  sentence,
  settled,
  stateWith,
  stroke,
  test,
  value,
} from "./page";

const PUZZLES = linkOf({ ...FIRST_STATE, view: "puzzles" });
const LESSON = linkOf({ ...FIRST_STATE, view: "learn" });
const CONTESTS = linkOf({ ...FIRST_STATE, view: "learn", learn: { ...FIRST_STATE.learn, topic: "contests" } });
const CLASS = "YYYYY\nSYSYS\nYYYYY\nYSYYS\nYYYYY";
const AKARI = "https://puzz.link/p?akari/3/1/.g1";

test.describe("wrong answers", () => {
  test("a corrected file of weights does not keep the holes of the first", async ({ page }) => {
    await page.goto(linkOf(stateWith("max", { connected: "edges" })));
    for (const [middle, best] of [
      ["", "13"],
      ["50", "65"],
    ] as const) {
      await drop(page, Buffer.from(`3,-9,4\n1,${middle},2\n-1,-1,5\n`));
      await press(page, "Open");
      await expect(value(page)).toHaveText(best);
    }
  });

  test("a huge price never makes the budget vanish", async ({ page }) => {
    await page.goto(linkOf(stateWith("max", { board: open(3), connected: "edges", budget: ["", "3"] })));
    await pick(page, "Price");
    await field(page, "What to paint").fill("9999999999999");
    await stroke(page, [1, 1]);
    await expect(page.getByRole("alert").filter({ hasText: "12 digits" }).first()).toBeVisible();
    await expect(value(page)).toHaveCount(0);
  });

  test("a label is a label, whatever it spells", async ({ page }) => {
    await page.goto(linkOf(stateWith("max", { board: open(2) })));
    await pick(page, "Label");
    for (const [label, ...cell] of [
      ["false", 0, 0],
      ["None", 0, 1],
      ["null", 1, 0],
    ] as const) {
      await field(page, "What to paint").fill(label);
      await stroke(page, [...cell]);
    }
    await addRule(page, "Per label or room");
    await field(page, "Per label or room: least").fill("1");
    await expect(value(page)).toHaveText("4");
    await expect(page.locator(".stage .note")).toHaveCount(0);
  });

  test("borders inside a room are kept", async ({ page }) => {
    await page.goto(PUZZLES);
    await paste(page, "https://puzz.link/p?heyawake/8/8/022gkf3gc2007o00o01s01v07");
    await expect(page.getByRole("combobox", { name: "Genre" }).first()).toHaveValue("heyawake");
    await expect(value(page)).toHaveText("Unique");
    await expect(page.getByRole("application")).toBeVisible();
  });

  test("rooms may have names of several words", async ({ page }) => {
    await page.goto(PUZZLES);
    const names = { A: "dark red", B: "dark blue", C: "light red", D: "green" };
    const rows = ["AABB", "AABB", "CCDD", "CCCD"].map((row) => [...row].map((room) => names[room as "A"]).join(","));
    // One puzzle of the page's genre, which is Queens, opens without a question.
    await paste(page, rows.join("\n"));
    await expect(field(page, "Rows").first()).toHaveValue("4");
    await expect(value(page)).toHaveText("Unique");
  });
});

test.describe("lost work", () => {
  test("a swipe over the board scrolls, whatever the tool, and Undo is in reach", async ({ browser }) => {
    const phone = await browser.newContext({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 740 } });
    const page = await phone.newPage();
    await page.goto(linkOf(stateWith("max", { board: open(8) })));
    await expect(page.getByRole("radio", { name: "Look" })).toBeChecked();
    await page.touchscreen.tap(...(await middle(page, 0, 0)));
    await expect(page.getByText("Row 1, column 1: open")).toBeVisible();
    await pick(page, "Hole");
    const [[x, y], session] = [await middle(page, 6, 3), await phone.newCDPSession(page)];
    const before = await page.evaluate(() => scrollY);
    const swipe = [0, 30, 60, 90, 120].map(
      (up) => ({ type: up ? "touchMove" : "touchStart", touchPoints: [{ x, y: y - up }] }) as const,
    );
    await Promise.all(swipe.map((event) => session.send("Input.dispatchTouchEvent", event)));
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 50);
    expect((await current(page)).solve.problem.board).toBe(open(8));
    await expect(page.getByRole("button", { name: "Undo" })).toBeInViewport();
  });

  test("nothing moves under the pointer, and two solutions stand side by side", async ({ page }) => {
    await page.goto(puzzleLink("akari", "2 2\n- -\n- -"));
    await pick(page, "Wall");
    await expect(value(page)).toHaveText("Not unique");
    const boxes = await Promise.all(
      (await page.locator(".stage .drawing:visible").all()).map((it) => it.boundingBox()),
    );
    expect(boxes.at(-1)?.y).toBe(boxes.at(-2)?.y);
    const [hand, start, end] = [await pointer(page), await middle(page, 1, 0), await middle(page, 1, 1)];
    const before = await page.getByRole("application").boundingBox();
    await hand.down(start);
    await expect(value(page)).toHaveText("Not unique");
    await hand.move(end);
    await hand.move([end[0], start[1] - (before?.height ?? 0) / 2]);
    await expect(value(page)).toHaveText("Unique");
    expect(await page.getByRole("application").boundingBox()).toEqual(before);
    await hand.up();
    expect(await page.getByRole("application").boundingBox()).toEqual(before);
    expect((await current(page)).puzzle.text).toBe("2 2\n- x\nx x");
  });

  test("a contest input stays when its problem is chosen", async ({ page }) => {
    await page.goto(CONTESTS);
    await paste(page, "8");
    await choose(page, "Problem", "n-queens");
    await expect(field(page, "The right output")).toHaveValue("92\n");
  });

  test("a board that does not suit a lesson gets a message, and replaces nothing", async ({ page }) => {
    await page.goto(LESSON);
    await press(page, "Paste a board");
    await field(page, "Text to read").fill(CLASS);
    await expect(alert(page)).toContainText("This lesson takes a board of up to 12 × 12");
    await expect(page.getByRole("button", { name: "Open", exact: true })).toBeDisabled();
    await page.keyboard.press("Escape");
    expect(await current(page)).toEqual({ ...FIRST_STATE, view: "learn" });
  });

  test("a level that is being made neither vanishes nor overwrites", async ({ page }) => {
    await page.goto(PUZZLES);
    await settled(page);
    // The maker's worker is told nothing until the test has moved on.
    await page.evaluate(() => {
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (order) {
        if (order.request.startsWith('{"make"')) addEventListener("go", () => post.call(this, order));
        else post.call(this, order);
      };
    });
    await press(page, "Make Queens");
    await pick(page, "Solve");
    await paste(page, AKARI);
    await expect(maker(page).getByRole("button", { name: "Cancel" })).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event("go")));
    await expect(page.getByText("Your new level of Queens is ready.")).toBeVisible();
    await expect(page.getByRole("combobox", { name: "Genre" })).toHaveValue("akari");
    await press(page, "Open it");
    await expect(field(page, "Rows")).toHaveValue("8");
  });

  test("the clues come back with their genre", async ({ page }) => {
    await page.goto(puzzleLink("akari", "1 3\n- 2 -"));
    await choose(page, "Genre", "nonogram");
    await choose(page, "Genre", "akari");
    expect((await current(page)).puzzle.text).toBe("1 3\n- 2 -");
  });

  test("Undo takes back the last edit of what is in view, and nothing else", async ({ page }) => {
    await page.goto(linkOf(stateWith("max", { board: open(2) })));
    await pick(page, "Hole");
    await stroke(page, [0, 0]);
    await pick(page, "Count");
    await pick(page, "Learn");
    await stroke(page, [0, 0]);
    await pick(page, "Seven princesses");
    await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
    await pick(page, "Bishops");
    await pick(page, /Matching/);
    await press(page, "Undo");
    expect((await current(page)).learn.bishops).toEqual({ ...FIRST_STATE.learn.bishops, method: "matching" });
    await pick(page, "Solve");
    await press(page, "Undo");
    await expect(headline(page)).toContainText("16 choices");
  });

  test("a link to another's level leaves the drafts of other genres alone", async ({ page, baseURL }) => {
    await page.goto(puzzleLink("akari", "1 3\n- 2 -"));
    await paste(page, new URL(PUZZLES, baseURL).href);
    await expect(page.getByRole("combobox", { name: "Genre" })).toHaveValue("queens");
    await choose(page, "Genre", "akari");
    expect((await current(page)).puzzle.text).toBe("1 3\n- 2 -");
  });

  test("a pasted link of the page leaves the work in other parts alone", async ({ page, baseURL }) => {
    await page.goto(linkOf(stateWith("count", { board: open(2) })));
    await paste(page, new URL(PUZZLES, baseURL).href);
    await expect(value(page)).toHaveText("Unique");
    await pick(page, "Solve");
    await expect(value(page)).toHaveText("16");
  });
});

test.describe("dead ends", () => {
  test("after Fewest, a heatmap or a sample offers to keep to the smallest", async ({ page }) => {
    await page.goto(linkOf({ ...FIRST_STATE, solve: EXAMPLES.guards }));
    await expect(value(page)).toHaveText("5");
    await pick(page, "Heatmap");
    await expect(page.locator(".stage").getByText(/About .* left|so far, end unknown|it would take/i)).toBeVisible();
    await press(page, "Only the smallest");
    await expect(value(page)).toHaveText("4,860");
    await pick(page, "Sample");
    await expect(headline(page)).toContainText("5 cells");
  });

  test("an example's rules leave with it, and those of the user stay", async ({ page }) => {
    await page.goto("./");
    await expect(sentence(page)).toHaveText("Find the most cells, where no two attack each other as bishops.");
    await example(page, "A nature reserve");
    await addRule(page, "Chosen cells");
    await field(page, "Chosen cells: most").fill("7");
    await paste(page, CLASS);
    await press(page, "Open");
    await expect(sentence(page)).toHaveText("Find the most cells, where the number of chosen cells is at most 7.");
    await expect(page.locator(".rule")).toHaveCount(1);
  });

  test("a ragged CSV is refused for being ragged, and one with NA is weights", async ({ page }) => {
    await page.goto("./");
    await drop(page, Buffer.from("3,9,4\n1,,2\n1,5\n"));
    await expect(alert(page)).toContainText("line 3 has 2 cells");
    await drop(page, Buffer.from("3,9,4\n1,NA,2\n1,1,5\n"));
    await expect(page.getByRole("dialog")).toContainText("Weights, 3 × 3");
  });

  test("a button that cannot copy says why, beside itself", async ({ page }) => {
    const beside = (name: string) => page.locator(".taking", { hasText: name }).first();
    await page.goto(linkOf(stateWith("count", { board: open(19), piece: "queen", size: ["19", "19"] })));
    await press(page, "Copy count");
    await expect(beside("Copy count")).toContainText("There is no answer yet.");
    await page.goto(puzzleLink("mosaic", "1 1\n1"));
    await expect(value(page)).toHaveText("Unique");
    await press(page, "Copy puzz.link");
    await expect(beside("Copy puzz.link")).toContainText("Mosaic has no links.");
    await page.goto(linkOf(stateWith("max", {})));
    await paste(page, open(2100));
    await press(page, "Open");
    await press(page, "Copy link");
    await expect(beside("Copy link")).toContainText("too large for a link");
  });

  test("every button that cannot act says why", async ({ page }) => {
    for (const link of ["./", LESSON, CONTESTS, PUZZLES]) {
      await page.goto(link);
      await expect(page.locator(".stage .drawing").first()).toBeVisible();
      await expect(page.locator('[aria-disabled="true"]:not([aria-description]), :disabled')).toHaveCount(0);
    }
    const redo = page.getByRole("button", { name: "Redo" });
    await redo.click({ force: true });
    expect(await redo.evaluate((it) => getComputedStyle(it, "::after").content)).toContain("nothing to redo");
  });

  test("the page's own link opens from the dialog", async ({ page, baseURL }) => {
    await page.goto("./");
    await press(page, "Paste or open");
    await field(page, "Text to read").fill(new URL(linkOf({ ...FIRST_STATE, solve: EXAMPLES.queens }), baseURL).href);
    await press(page, "Open");
    await expect(value(page)).toHaveText("92");
  });

  test("a Star Battle is made with the stars that are asked for, and prints their number", async ({ page }) => {
    await page.goto(PUZZLES);
    await choose(page, "Genre", "star-battle");
    await press(maker(page), "Stars: one more");
    await press(page, "Make Star Battle");
    await expect(field(page, "Stars").first()).toHaveValue("2");
    await expect(value(page)).toHaveText("Unique");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".printed p")).toContainText("each row, column and room has exactly 2.");
  });

  test("a room that is cut in two is two rooms", async ({ page }) => {
    await page.goto(puzzleLink("norinori", "2 5\n1 1 1 1 1\n1 1 1 1 1"));
    await pick(page, "New room");
    await stroke(page, [0, 2], [1, 2]);
    expect(await copied(page, "Copy as text")).toBe("2 5\n1 1 2 3 3\n1 1 2 3 3\n");
  });
});

test.describe("what was unclear", () => {
  test("the bar of a phone tells of work and of errors", async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 740 });
    await page.goto(linkOf(stateWith("count", { board: open(19), piece: "queen", size: ["19", "19"] })));
    await field(page, "Chosen cells: most").scrollIntoViewIfNeeded();
    await expect(page.locator(".bar")).toContainText(/About .* left/);
    await field(page, "Chosen cells: most").fill("x");
    await expect(page.locator(".bar")).toContainText("Write a whole number");
    await expect(page.locator(".bar")).toBeInViewport();
  });

  test("a long search shows one bound", async ({ page }) => {
    await page.goto(linkOf(stateWith("min", { board: open(25), dominate: "queen" })));
    await expect(headline(page)).toContainText("The best lies between");
    await expect(page.locator(".working span").first()).toHaveText(/^\d+ seconds? so far, end unknown$/);
  });

  test("no quick press on Next is dropped", async ({ page }) => {
    await page.goto(linkOf(stateWith("list", { board: open(8), piece: "queen", size: ["8", "8"] })));
    await expect(value(page)).toHaveText("Choice 1");
    await page.getByRole("button", { name: "Next choice" }).evaluate(async (next: HTMLElement) => {
      for (let press = 0; press < 10; press++) await Promise.resolve(next.click());
    });
    await expect(value(page)).toHaveText("Choice 11");
  });

  test("a number is typed on a cell, Clear takes all that a cell has, and the board is cleared whole", async ({
    page,
  }) => {
    await page.goto(linkOf(stateWith("max", { board: "a.\n0.", prices: "7 1\n1 1" })));
    await pick(page, "Clear");
    await page.getByRole("application").pressSequentially("25");
    await expect(value(page)).toHaveText("27");
    await stroke(page, [0, 0]);
    expect((await current(page)).solve.problem).toMatchObject({
      board: "..\n0.",
      weights: "1 1\n1 1",
      prices: "1 1\n1 1",
    });
    await press(page, "Clear the board");
    expect((await current(page)).solve.problem).toMatchObject({ board: open(2), weights: null, prices: null });
  });

  test("labels keep their letters under weights, and long texts fit their cells", async ({ page }) => {
    await page.goto(
      linkOf(stateWith("max", { board: '[["Wetmeadowswet","B"]]', weights: "1 2", prices: "123456789.5 1" })),
    );
    const texts = page.locator(".surface text");
    await expect(texts).toHaveText(["Wetmeadowswet", "$123456789.5", "B", "$1"]);
    await expect(value(page)).toHaveText("3");
    const board = await page.getByRole("application").boundingBox();
    for (const text of await texts.all())
      expect((await text.boundingBox())?.width).toBeLessThan((board?.width ?? 0) / 2);
  });

  test("a message gives a room by a cell, since the board shows no names", async ({ page }) => {
    await page.goto(puzzleLink("norinori", "1 3\nred blue blue"));
    await expect(headline(page)).toContainText("the room at 1,1");
  });

  test("messages have no words of the engines, and in Korean no English", async ({ page }) => {
    await page.goto(linkOf(stateWith("count", { board: open(40), connected: "edges" })));
    await expect(alert(page)).toContainText("too large to answer here");
    await expect(alert(page)).not.toContainText(/residue|fused|sweep|engine|method|CPU/);
    await press(page, "한국어");
    await expect(alert(page)).not.toContainText(/[a-z]{3}/);
    await page.goto(CONTESTS);
    await field(page, "입력").fill("3\n1 1");
    await expect(alert(page)).toContainText(/[가-힣]/);
    await expect(page.locator("main")).not.toContainText(/the|with/, { useInnerText: true });
    await page.goto(puzzleLink("tango", "3 3\n- - -\n- - -\n- - -"));
    await expect(alert(page)).toContainText("탱고");
  });

  test("the last frame of a lesson shows the best placement", async ({ page }) => {
    await page.goto(LESSON);
    await expect(page.getByRole("slider")).not.toHaveAttribute("max", "0");
    await page.getByRole("slider").press("End");
    await expect(headline(page)).toContainText("This is its best placement.");
    expect(readFileSync(await saved(page, "Download SVG"), "utf8").match(/♝/g)).toHaveLength(7);
  });

  for (const part of ["**/*.wasm", "**/worker-*.js"]) {
    test(`every screen says so if the solver does not load, and it can be tried again: ${part}`, async ({ page }) => {
      await page.context().route(part, (route) => route.abort("internetdisconnected"));
      for (const link of [PUZZLES, LESSON, CONTESTS, "./"]) {
        await page.goto("about:blank");
        await page.goto(link);
        await expect(page.getByRole("alert")).toHaveText([/The solver could not be loaded/]);
      }
      await page.context().unroute(part);
      await press(page, "Try again");
      await expect(value(page)).toHaveText("7");
    });
  }
});
