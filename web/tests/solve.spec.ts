import { readFileSync } from "node:fs";
import {
  choose,
  current,
  drop,
  example,
  expect,
  field,
  headline,
  linkOf,
  middle,
  open,
  paste,
  pick,
  press,
  stateWith,
  stroke,
  test,
  value,
} from "./page";

test("it opens on the bishops, solved and proven, and the gallery has the other founding problem", async ({ page }) => {
  await page.goto("./");
  await expect(value(page)).toHaveText("7");
  await expect(headline(page)).toContainText("7 lines cover every open cell");
  await example(page, "Seven princesses");
  await expect(headline(page)).toContainText("2 choices");
});

test("the answer follows the mouse, and a stroke is undone whole", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { board: open(4), piece: "rook" })));
  await expect(value(page)).toHaveText("4");
  await stroke(page, [0, 0], [0, 3]);
  await expect(value(page)).toHaveText("3");
  await pick(page, "Wall");
  await stroke(page, [2, 1]);
  await expect(value(page)).toHaveText("4");
  expect((await current(page)).solve.problem.board).toBe("0000\n....\n.#..\n....");
  await press(page, "Undo");
  await page.keyboard.press("ControlOrMeta+z");
  expect((await current(page)).solve.problem.board).toBe(open(4));
  await press(page, "Redo");
  await expect(value(page)).toHaveText("3");
});

test("the keyboard paints, and each cell is read out", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { board: open(3) })));
  await page.getByRole("application").focus();
  for (const key of ["ArrowDown", "Space", "ArrowDown", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await expect(value(page)).toHaveText("6");
  await expect(page.getByText("Row 3, column 2: hole")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Row 3, column 3: open, chosen")).toBeVisible();
});

test("a size is typed without losing the focus", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { board: open(3) })));
  await field(page, "Rows").fill("12");
  await field(page, "Rows").press("Enter");
  await expect(value(page)).toHaveText("36");
  await expect(field(page, "Rows")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  test("a finger paints", async ({ page }) => {
    await page.goto(linkOf(stateWith("count", { board: open(2) })));
    await expect(value(page)).toHaveText("16");
    await page.touchscreen.tap(...(await middle(page, 1, 1)));
    await expect(value(page)).toHaveText("8");
  });
});

test("rooms, labels, weights, prices and marks are painted", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(2, 3) })));
  await pick(page, "Room");
  await stroke(page, [0, 0], [0, 1]);
  await stroke(page, [1, 0]);
  await stroke(page, [1, 0], [1, 2]);
  await field(page, "Per label or room: most").fill("1");
  await expect(value(page)).toHaveText("24");
  await pick(page, "Label");
  await field(page, "What to paint").fill("숲");
  await stroke(page, [0, 2]);
  await pick(page, "Require");
  await stroke(page, [0, 2]);
  await pick(page, "Forbid");
  await stroke(page, [1, 1]);
  await expect(value(page)).toHaveText("9");
  await pick(page, "Weight");
  await field(page, "What to paint").fill("2.5");
  await stroke(page, [0, 0]);
  await pick(page, "Most");
  await expect(value(page)).toHaveText("4.5");
  await pick(page, "Price");
  await stroke(page, [0, 0]);
  await field(page, "Budget: most").fill("4");
  await expect(headline(page)).toContainText(/^3\.5 .*2 cells, price 4/);
});

test("every question is answered", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(4) })));
  await choose(page, "No attacks by", "queen");
  await field(page, "Chosen cells: least").fill("4");
  await expect(value(page)).toHaveText("2");
  await pick(page, "List");
  await expect(value(page)).toHaveText("Choice 1");
  await press(page, "Next choice");
  await expect(headline(page)).toContainText("Choice 2 is the last");
  await pick(page, "Sample");
  await expect(headline(page)).toContainText("4 cells. Every choice is equally likely");
  await pick(page, "Heatmap");
  await page.mouse.move(...(await middle(page, 0, 1)));
  await expect(page.getByText("in 1 of the choices")).toBeVisible();
  await pick(page, "Fewest");
  await expect(value(page)).toHaveText("4");
  await field(page, "Chosen cells: least").fill("5");
  await expect(value(page)).toHaveText("No choice");
});

test("long work shows the best so far, is cancelled, and never leaves its answer on another board", async ({
  page,
}) => {
  await page.goto(linkOf(stateWith("min", { board: open(25), dominate: "queen" })));
  await expect(headline(page)).toContainText(/is the best so far.*Unproven/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "Cancel");
  await expect(page.getByText("Cancelled")).toBeVisible();
  await expect(headline(page)).toContainText("Unproven");
  await expect.poll(() => page.workers().length).toBeLessThan(3);
  await pick(page, "Count");
  expect(await page.locator(".stage").textContent()).not.toContain("best so far");
  await example(page, "Bishops");
  await expect(value(page)).toHaveText("7");
});

test("a long count shows progress", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(19), piece: "queen", size: ["19", "19"] })));
  await expect(page.locator(".working")).toContainText(/%|steps/);
  await expect(value(page)).toHaveText("");
  await field(page, "Chosen cells: most").fill("1");
  await field(page, "Chosen cells: least").fill("1");
  await expect(value(page)).toHaveText("361");
});

test("an error stands beside its cause", async ({ page }) => {
  await page.goto("./");
  const beside = (name: string) => page.getByRole("group", { name }).getByRole("alert");
  await choose(page, "No attacks by", "other");
  await field(page, "No attacks by: name of the piece").fill("bishp");
  await expect(beside("No attacks by")).toContainText("Did you mean 'bishop'?");
  await expect(value(page)).toHaveCount(0);
  await field(page, "No attacks by: name of the piece").fill("bishop");
  await field(page, "In each row: least").fill("1.5");
  await expect(beside("In each row")).toContainText("whole number");
  await field(page, "In each row: least").fill("");
  await expect(value(page)).toHaveText("7");
});

test("a pasted board is read, with the help that it needs", async ({ page }) => {
  await page.goto("./");
  await paste(page, "2\n1 *\n1 1");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("unknown symbol '*'");
  await field(page, "Walls").fill("*");
  await expect(page.getByText("Board, 2 × 2")).toBeVisible();
  await press(page, "Open");
  expect((await current(page)).solve.problem.board).toBe(".#\n..");
});

test("dropped rasters are weights and prices", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { connected: "edges" })));
  await drop(page, readFileSync("../examples/rasters/habitat.asc"));
  await expect(page.getByRole("dialog")).toContainText("so they replace it");
  await press(page, "Open");
  await drop(page, readFileSync("../examples/rasters/price.asc"));
  await pick(page, "Prices");
  await press(page, "Open");
  await field(page, "Budget: most").fill("250");
  await expect(value(page)).toHaveText("473.3");
});

test("a file from Korean Windows is read once its encoding is chosen", async ({ page }) => {
  await page.goto("./");
  await drop(page, Buffer.from("b0a1b3aa0d0ab3aa300d0a", "hex"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("not UTF-8");
  await choose(page, "Encoding", "euc-kr");
  await press(page, "Open");
  expect((await current(page)).solve.problem.board).toBe('[["가","나"],["나","0"]]');
});

test("labels that are words are kept, on one column too", async ({ page }) => {
  await page.goto("./");
  await paste(page, "oak,elm\nelm,oak");
  await press(page, "Open");
  expect((await current(page)).solve.problem.board).toBe('[["oak","elm"],["elm","oak"]]');
  await press(page, "Columns: one less");
  await expect(field(page, "Columns")).toHaveValue("1");
  await expect(value(page)).toHaveText("2");
});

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

test("numbers under painted holes are left out with a note", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { board: ".0\n.." })));
  await drop(page, Buffer.from("3,50\n4,5\n"));
  await expect(page.getByRole("dialog")).toContainText("under holes or walls are left out: 1");
  await press(page, "Open");
  await expect(value(page)).toHaveText("12");
});

test("a file with two readings is opened once one is chosen", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", {})));
  await drop(page, Buffer.from("1.200;2.500\n-9999;800\n"));
  const alert = page.getByRole("dialog").getByRole("alert");
  await expect(alert).toContainText("could be 1.2 or 1200");
  await choose(page, "Decimal mark", "comma");
  await expect(alert).toContainText("-9999 could be a mark");
  await field(page, "No data").fill("-9999");
  await press(page, "Open");
  await expect(value(page)).toHaveText("4,500");
});

test("a huge price never makes the budget vanish", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { board: open(3), connected: "edges", budget: ["", "3"] })));
  await pick(page, "Price");
  await field(page, "What to paint").fill("9999999999999");
  await stroke(page, [1, 1]);
  await expect(page.getByRole("alert").filter({ hasText: "12 digits" })).toBeVisible();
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
  await field(page, "Per label or room: least").fill("1");
  await expect(value(page)).toHaveText("4");
  await expect(page.locator(".stage .note")).toHaveCount(0);
});

test("a board too large to paint is still solved", async ({ page }) => {
  await page.goto("./");
  await paste(page, open(300));
  await press(page, "Open");
  await expect(value(page)).toHaveText("598");
  await expect(page.getByRole("application")).toHaveCount(0);
});
