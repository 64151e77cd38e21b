import axe from "axe-core";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { EXAMPLES, FIRST_STATE } from "../src/state/examples";
import { expect, headline, linkOf, paste, press, stateWith, test, value } from "./page";

const SCREENS = [
  { solve: EXAMPLES.princesses },
  { solve: EXAMPLES.reserve },
  { solve: EXAMPLES.plan },
  { solve: EXAMPLES.ownTile },
  { view: "learn" },
  { view: "learn", learn: { ...FIRST_STATE.learn, topic: "counting" } },
  { view: "learn", learn: { ...FIRST_STATE.learn, topic: "contests" } },
  ...["edit", "play", "explain"].map((mode) => ({ view: "puzzles", puzzle: { ...FIRST_STATE.puzzle, mode } })),
];

for (const [width, colorScheme, locale] of [
  [1280, "light", "ko"],
  [1280, "dark", "en"],
  [340, "light", "en"],
  [340, "dark", "ko"],
] as const) {
  test.describe(`${width} wide, ${colorScheme}, ${locale}`, () => {
    test.use({ viewport: { width, height: 800 }, colorScheme, locale });
    test("every screen fits, and passes the checks of accessibility", async ({ page }) => {
      for (const screen of SCREENS) {
        await page.goto("about:blank");
        await page.goto(linkOf({ ...FIRST_STATE, ...screen }));
        await expect(page.locator(".stage .drawing").first()).toBeVisible();
        await expect(page.locator("html")).toHaveAttribute("lang", locale);
        await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
        const violations = await page.evaluate(
          `${axe.source}; axe.run().then((found) => found.violations.map((it) => it.id + it.nodes[0].html))`,
        );
        expect(violations).toEqual([]);
      }
    });
  });
}

test("the language and the theme are chosen, and remembered", async ({ page }) => {
  await page.goto("./");
  await press(page, "Dark theme");
  await press(page, "한국어");
  await page.reload();
  await expect(value(page)).toHaveText("7");
  await expect(page.getByRole("radio", { name: "배우기" })).toBeAttached();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("combobox", { name: "규칙 추가" }).selectOption("avoid");
  await page.getByRole("textbox", { name: "금지 패턴" }).fill("@z");
  await expect(page.getByRole("alert").first()).toContainText("쓸 수 없는 기호");
});

test("a message is wholly in the chosen language, and names the page's own controls", async ({ page }) => {
  await page.goto(
    linkOf(
      stateWith("count", {
        board: "..\n..",
        piece: "rook",
        require: [
          [0, 0],
          [0, 1],
        ],
      }),
    ),
  );
  await expect(headline(page)).toContainText("1,1 is required, and attacked by another required cell.");
  await paste(page, "1?\n11");
  await expect(page.getByRole("alert")).toContainText("“Open cells: '?'”, “Holes: '?'” or “Walls: '?'”");
  await page.keyboard.press("Escape");
  await press(page, "한국어");
  await expect(headline(page)).toContainText("1행 1열 칸이");
  for (const text of ["1?\n11", "SSS\nSS\nSSS", "1.200;2.500\n3.100;4.000", "0,1,2\n3,4,5\n6,7,8", "5 -9999\n2 3"]) {
    await paste(page, text);
    await expect(page.getByRole("alert")).toContainText(/[가-힣]/);
    await expect(page.getByRole("alert")).not.toContainText(/--|\b(?!none)[a-z]{3}/);
    await page.keyboard.press("Escape");
  }
});

for (const view of ["solve", "learn", "puzzles"]) {
  test(`the first load of ${view} is under 2 MB with gzip`, async ({ page, baseURL }) => {
    const files = new Set<string>();
    page.context().on("request", (request) => request.url().startsWith(baseURL) && files.add(request.url()));
    await page.goto(linkOf({ ...FIRST_STATE, view }));
    await expect(value(page)).not.toBeEmpty();
    const paths = [...files].map((address) => `dist/${address.slice(baseURL.length).split("#")[0] || "index.html"}`);
    expect(paths.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
    expect(paths.reduce((total, path) => total + gzipSync(readFileSync(path)).length, 0)).toBeLessThan(2_000_000);
  });
}
