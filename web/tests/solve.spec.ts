import {
  addRule,
  sentence,
  settled,
  choose,
  current,
  drop,
  example,
  expect,
  field,
  headline,
  linkOf,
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

test("the answer follows the pointer, and a stroke is undone whole", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { board: open(4), piece: "rook" })));
  await expect(value(page)).toHaveText("4");
  await pick(page, "Hole");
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
  await pick(page, "Hole");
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

test("rooms, labels, weights, prices and marks are painted", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(2, 3) })));
  await pick(page, "Room");
  await stroke(page, [0, 0], [0, 1]);
  await stroke(page, [1, 0]);
  await stroke(page, [1, 0], [1, 2]);
  await addRule(page, "Per label or room");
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
  await addRule(page, "Budget");
  await field(page, "Budget: most").fill("4");
  await expect(headline(page)).toContainText(/^3\.5 .*2 cells, price 4/);
});

test("every question is answered", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(4) })));
  await addRule(page, "No attacks by");
  await addRule(page, "Chosen cells");
  await field(page, "Chosen cells: least").fill("4");
  await expect(value(page)).toHaveText("2");
  await pick(page, "List");
  await expect(value(page)).toHaveText("Choice 1");
  await press(page, "Next choice");
  await expect(headline(page)).toContainText("Choice 2 is the last");
  await pick(page, "Sample");
  await expect(headline(page)).toContainText("4 cells. Every choice is equally likely");
  await pick(page, "Heatmap");
  await pick(page, "Look");
  await stroke(page, [0, 1]);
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
  await expect(page.locator(".stage").getByText("Cancelled")).toBeVisible();
  await expect(headline(page)).toContainText("Unproven");
  await expect.poll(() => page.workers().length).toBeLessThan(3);
  await pick(page, "Count");
  expect(await page.locator(".stage").textContent()).not.toContain("best so far");
  await example(page, "Bishops");
  await expect(value(page)).toHaveText("7");
});

test("a long count shows how long it will take", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(19), piece: "queen", size: ["19", "19"] })));
  await expect(page.locator(".working")).toContainText(/About .* left/);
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
  await addRule(page, "In each row");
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
  await drop(page, "../examples/rasters/habitat.asc");
  await expect(page.getByRole("dialog")).toContainText("so they bring their own");
  await press(page, "Open");
  await drop(page, "../examples/rasters/price.asc");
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
  await page.getByRole("checkbox", { name: "Keep the example" }).check();
  await press(page, "Open");
  expect((await current(page)).solve.problem.board).toBe('[["oak","elm"],["elm","oak"]]');
  await press(page, "Columns: one less");
  await expect(field(page, "Columns")).toHaveValue("1");
  await expect(value(page)).toHaveText("2");
});

test("numbers under painted holes are left out with a note", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { board: ".0\n.." })));
  await drop(page, Buffer.from("3,50\n4,5\n"));
  await expect(page.getByRole("dialog")).toContainText("under holes or walls are left out: 1");
  await press(page, "Open");
  await expect(value(page)).toHaveText("12");
});

test("weights whose last column is empty fit a board with holes there", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { board: "ab0\nab0" })));
  await drop(page, Buffer.from("3,5,\n4,6,\n"));
  await press(page, "Open");
  await expect(value(page)).toHaveText("18");
  expect((await current(page)).solve.problem.board).toBe("ab0\nab0");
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

test("a board too large to paint is still solved", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", { piece: "bishop" })));
  await paste(page, open(300));
  await press(page, "Open");
  await expect(value(page)).toHaveText("598");
  await expect(page.getByRole("application")).toHaveCount(0);
});

test("rules are added from a list, stated in one sentence, and removed", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(3) })));
  await expect(page.locator(".rule")).toHaveCount(0);
  await addRule(page, "Neighbours of the chosen");
  await field(page, "Neighbours of the chosen: How many").fill("2");
  await addRule(page, "Number of regions");
  await field(page, "Number of regions: least").fill("1");
  // Four blocks of 2x2, and the ring.
  await expect(value(page)).toHaveText("5");
  await addRule(page, "Symmetry");
  await expect(value(page)).toHaveText("1");
  await expect(sentence(page)).toHaveText(
    "Count the ways to choose cells, where each chosen cell is attacked by 2 of the chosen, as wazirs; " +
      "the number of regions is at least 1; the choice is the same after a half turn.",
  );
  await press(page, "Remove the rule: Symmetry");
  await expect(value(page)).toHaveText("5");
});

test("a rule that has no effect says why, and is not in the sentence", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(2) })));
  await addRule(page, "Gap");
  await expect(page.getByRole("group", { name: "Gap" })).toContainText("only for the questions Most and Fewest");
  await expect(sentence(page)).toContainText("no rule yet");
  await expect(value(page)).toHaveText("16");
});

test("a shape is drawn, and tiles the board", async ({ page }) => {
  await page.goto(linkOf(stateWith("count", { board: open(4, 6) })));
  await addRule(page, "Tiles");
  await addRule(page, "Cover every cell");
  await expect(value(page)).toHaveText("281");
  await choose(page, "Shape", "drawn");
  await expect(value(page)).toHaveText("18");
  await press(page, "Shape: row 2, column 2");
  await expect(value(page)).toHaveText("1");
  for (const cell of ["1, column 1", "1, column 2", "2, column 1", "2, column 2"])
    await press(page, `Shape: row ${cell}`);
  await expect(page.getByRole("group", { name: "Tiles" }).getByRole("alert")).toContainText("at least one cell");
});

test("districts are counted and won", async ({ page }) => {
  await page.goto("./");
  await example(page, "A gerrymander");
  await expect(value(page)).toHaveText("3");
  await pick(page, "Count");
  await expect(value(page)).toHaveText("4,006");
});

test("every example has a picture and an answer", async ({ page }) => {
  await page.goto("./");
  await press(page, "Examples");
  const count = await page.locator(".gallery button").count();
  await expect(page.locator(".thumbnail img")).toHaveCount(count);
  for (let place = 0; place < count; place++) {
    await page.locator(".gallery button").nth(place).click();
    await settled(page);
    await expect(value(page)).not.toHaveText(/^(|No choice)$/);
    await press(page, "Examples");
  }
});
