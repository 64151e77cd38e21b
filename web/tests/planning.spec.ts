import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  addRule,
  alert,
  choose,
  copied,
  drop,
  expect,
  field,
  headline,
  linkOf,
  open,
  paste,
  pick,
  press,
  saved,
  sentence,
  stateWith,
  test,
  value,
} from "./page";

const [COST, SPECIES] = ["cost", "species"].map((name) => `../examples/rasters/${name}.tif`);
const raster = (corner: number, rows: string) =>
  `ncols 2\nnrows 2\nxllcorner ${corner}\nyllcorner 0\ncellsize 1\nNODATA_value -9\n${rows}`;

for (const files of [
  [COST, SPECIES],
  [SPECIES, COST],
]) {
  test(`two GeoTIFFs give the command's plan, in its place on the map: ${files[0]} first`, async ({ page }) => {
    await page.goto("./");
    await drop(page, ...files);
    for (const file of files) {
      await expect(page.getByRole("dialog")).toContainText(file === COST ? "Weights, 30 × 48" : "Layers, 30 × 48 × 6");
      await press(page, "Open");
    }
    await expect(headline(page)).toContainText("is within the gap");
    await press(page, "Remove the rule: Gap");
    await expect(headline(page)).toContainText("555 is the least weight");
    await expect(sentence(page)).toContainText("they hold at least 20% of each of 6 layers");
    await expect(page.getByRole("row", { name: "owl" })).toContainText(/1,010\.6.*met/);
    await expect(page).toHaveURL(await copied(page, "Copy link"));
    await page.reload();
    await expect(headline(page)).toContainText("555 is the least weight");
    const plan = execFileSync("gridpick", [
      "min",
      "--any",
      "--weights",
      COST,
      "--sum",
      `${SPECIES}=20%..`,
      "--format",
      "tif",
    ]);
    expect(readFileSync(await saved(page, "Save GeoTIFF")).equals(plan)).toBe(true);
  });
}

test("targets, a perimeter cost and a gap are set, and copied", async ({ page }) => {
  await page.goto("./");
  await drop(page, COST, SPECIES);
  await press(page, "Open");
  await expect(page.getByRole("dialog")).toContainText("Layers, 30");
  await press(page, "Open");
  await field(page, "Set all 6: least").fill("10%");
  await field(page, "owl: least").fill("2000");
  await choose(page, "newt: use", "none");
  await addRule(page, "Perimeter cost");
  await field(page, "Gap").fill("5");
  await expect(headline(page)).toContainText(/is within the gap.*perimeter/);
  await expect(page.getByRole("row")).toHaveCount(6);
  const bounds = String(execFileSync("bash", ["-c", await copied(page, "Copy command")], { stdio: "pipe" }));
  expect(bounds.trim().split("..")[1]).toBe((await value(page).textContent())?.replace(",", ""));
  await field(page, "owl: least").fill("200%");
  await expect(headline(page)).toContainText(/No choice.*owl/);
});

test("one layer of a file is taken as the weights", async ({ page }) => {
  await page.goto(linkOf(stateWith("max", {})));
  await drop(page, SPECIES);
  await pick(page, "Weights");
  await page.getByRole("combobox", { name: "Which layer" }).selectOption({ label: "otter" });
  await press(page, "Open");
  await expect(value(page)).toHaveText("3,171");
});

test("a layer from another place is refused, and one with gaps says what to do", async ({ page }) => {
  await page.goto(linkOf(stateWith("min", { board: open(3) })));
  await paste(page, raster(0, "1 2\n3 4"));
  await press(page, "Open");
  await paste(page, raster(50, "1 1\n1 1"));
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Choose what this file holds.");
  await pick(page, "Layers");
  await expect(alert(page)).toContainText("lie in different places");
  await field(page, "Text to read").fill(raster(0, "-9 1\n1 1"));
  await press(page, "Open");
  await expect(alert(page)).toContainText(/“1”: The open cell 1,1 has no number/);
  await page.getByRole("checkbox", { name: "A cell with no data counts as 0" }).first().click();
  await expect(value(page)).toHaveText("2");
});

test("a budget says when it is not in force, and under a shortfall it limits the weights", async ({ page }) => {
  const layers = [{ name: "owl", numbers: "4 4 2", use: "sum" as const, ends: ["100%", ""] as [string, string] }];
  await page.goto(linkOf(stateWith("min", { board: "...", weights: "1 2 3", layers, budget: ["", "3"] })));
  await expect(value(page)).toHaveText("6");
  await expect(sentence(page)).toContainText("Not in force: Budget.");
  await press(page, "Use the weights as prices");
  await expect(value(page)).toHaveText("No choice");
  await press(page, "Undo");
  await choose(page, "owl: use", "shortfall");
  await expect(value(page)).toHaveText("0.2");
  await expect(page.getByRole("row", { name: "owl" })).toContainText(/80%.*100%.*missed/);
});
