/** What the tests share. Every test also fails on a script's error, or on a request beyond the page's own files. */

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { FIRST_STATE } from "../src/state/examples";
import type { Problem, Question, State } from "../src/state/schema";

export { expect };

/** Only a test that cuts the connection causes this. */
const isOffline = (text: string) => text.includes("ERR_INTERNET_DISCONNECTED");

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && !isOffline(message.text()) && troubles.push(message.text()),
    );
    page.on("dialog", (dialog) => troubles.push(dialog.message()));
    page.context().on("request", (request) => {
      if (!request.url().startsWith(baseURL ?? "") && !request.url().startsWith("blob:")) troubles.push(request.url());
    });
    // The page takes its seeds from this.
    await page.addInitScript(() => (Math.random = () => 0.5));
    await use(page);
    expect(troubles).toEqual([]);
  },
});

export const linkOf = (state: unknown) => `./#v1.${deflateSync(JSON.stringify(state)).toString("base64url")}`;

export const stateOf = (link: string): State =>
  JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1] ?? "", "base64url")).toString());

export function stateWith(question: Question, problem: Partial<Problem>): State {
  const { solve } = FIRST_STATE;
  return {
    ...FIRST_STATE,
    solve: { ...solve, example: null, question, problem: { ...solve.problem, piece: "", ...problem } },
  };
}

export const open = (rows: number, cols = rows) => Array(rows).fill(".".repeat(cols)).join("\n");

export const value = (page: Page) => page.locator(".summary .headline strong");
export const headline = (page: Page) => page.locator(".summary .headline");
export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
export const pick = (page: Page, name: string | RegExp) => page.getByRole("radio", { name, exact: true }).check();
export const press = (page: Page | Locator, name: string) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page: Page | Locator, name: string, option: string) =>
  page.getByRole("combobox", { name, exact: true }).first().selectOption(option);

export const sentence = (page: Page) => page.locator(".statement");
export const alert = (page: Page) => page.getByRole("alert").first();
export const maker = (page: Page) => page.getByRole("region", { name: "Make a new one" });
export const addRule = (page: Page, label: string) =>
  page.getByRole("combobox", { name: "Add a rule" }).selectOption({ label });
export const settled = (page: Page) => expect(page.locator(".stage")).toHaveAttribute("aria-busy", "false");

export const puzzleLink = (genre: string, text: string, more = {}) =>
  linkOf({ ...FIRST_STATE, view: "puzzles", puzzle: { genre, text, showsSolution: true, ...more } });

export async function example(page: Page, name: string) {
  await press(page, "Examples");
  await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
}

/** The middle of a cell of the editor, from 0. */
export async function middle(page: Page, row: number, col: number) {
  const surface = page.getByRole("application");
  await expect(page.locator(".stage .sheet:not(.stale) .drawing").first()).toBeVisible();
  const [left, top, cols, rows] = ((await surface.locator("svg").getAttribute("viewBox")) ?? "").split(" ").map(Number);
  await surface.evaluate((it) => it.scrollIntoView({ block: "nearest" }));
  const box = await surface.boundingBox();
  if (!box) throw new Error("there is no editor");
  return [box.x + (box.width * (col - left + 0.5)) / cols, box.y + (box.height * (row - top + 0.5)) / rows] as const;
}

type Point = readonly [number, number];

/** The mouse, or on a phone a finger. */
export async function pointer(page: Page) {
  if (!test.info().project.use.hasTouch) {
    return {
      down: (at: Point) => page.mouse.move(...at).then(() => page.mouse.down()),
      move: (to: Point) => page.mouse.move(...to),
      up: () => page.mouse.up(),
    };
  }
  const session = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...points: Point[]) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  return {
    down: (at: Point) => send("touchStart", at),
    move: (to: Point) => send("touchMove", to),
    up: () => send("touchEnd"),
  };
}

/** A finger holds its first cell before it drags. */
export async function stroke(page: Page, ...cells: [number, number][]) {
  const [hand, points] = [await pointer(page), [] as Point[]];
  for (const cell of cells) points.push(await middle(page, ...cell));
  await hand.down(points[0]);
  if (points.length > 1) await expect(page.locator(".stage")).toHaveAttribute("style", /(^|; )height/);
  for (const point of points.slice(1)) await hand.move(point);
  await hand.up();
}

export async function copied(page: Page, button: string) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, button);
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return read();
}

export const current = async (page: Page) => stateOf(await copied(page, "Copy link"));

export async function paste(page: Page, text: string) {
  await expect(page.getByRole("main")).toBeVisible();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.getByRole("heading", { name: "gridpick" }).click();
  await page.keyboard.press("ControlOrMeta+v");
}

/** Each file is its bytes, or its path. */
export async function drop(page: Page, ...files: (Buffer | string)[]) {
  await expect(page.getByRole("main")).toBeVisible();
  const named = files.map((it) =>
    typeof it === "string" ? [basename(it), [...readFileSync(it)]] : ["dropped", [...it]],
  );
  const dataTransfer = await page.evaluateHandle((named) => {
    const data = new DataTransfer();
    named.forEach(([name, bytes]) => data.items.add(new File([new Uint8Array(bytes as number[])], name as string)));
    return data;
  }, named);
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** The path of the file that a button saves. */
export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return download.path();
}
