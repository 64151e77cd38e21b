/** What the tests share. Every test also fails on a script's error, or on a request beyond the page's own files. */

import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { deflateSync, inflateSync } from "node:zlib";
import { FIRST_STATE } from "../src/state/examples";
import type { Problem, Question, State } from "../src/state/schema";

export { expect };

export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const troubles: string[] = [];
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
    page.on("dialog", (dialog) => troubles.push(dialog.message()));
    page.context().on("request", (request) => {
      if (!request.url().startsWith(baseURL ?? "") && !request.url().startsWith("blob:")) troubles.push(request.url());
    });
    await use(page);
    expect(troubles).toEqual([]);
  },
});

export const linkOf = (state: unknown) => `./#v1.${deflateSync(JSON.stringify(state)).toString("base64url")}`;

export const stateOf = (link: string): State =>
  JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1] ?? "", "base64url")).toString());

export function stateWith(question: Question, problem: Partial<Problem>): State {
  const { solve } = FIRST_STATE;
  return { ...FIRST_STATE, solve: { ...solve, question, problem: { ...solve.problem, piece: "", ...problem } } };
}

export const open = (rows: number, cols = rows) => Array(rows).fill(".".repeat(cols)).join("\n");

export const value = (page: Page) => page.locator(".stage .headline strong");
export const headline = (page: Page) => page.locator(".stage .headline");
export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
export const pick = (page: Page, name: string | RegExp) => page.getByRole("radio", { name, exact: true }).check();
export const press = (page: Page | Locator, name: string) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page: Page | Locator, name: string, option: string) =>
  page.getByRole("combobox", { name, exact: true }).first().selectOption(option);

export async function example(page: Page, name: string) {
  await press(page, "Examples");
  await page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
}

/** The middle of a cell of the editor, from 0. */
export async function middle(page: Page, row: number, col: number) {
  const surface = page.getByRole("application");
  await expect(page.locator(".stage .sheet:not(.stale) .drawing").first()).toBeVisible();
  const [rows, cols] = ((await surface.getAttribute("aria-label")) ?? "").match(/\d+/g)?.map(Number) ?? [];
  await surface.scrollIntoViewIfNeeded();
  const box = await surface.boundingBox();
  if (!box) throw new Error("there is no editor");
  return [box.x + (box.width * (col + 0.5)) / cols, box.y + (box.height * (row + 0.5)) / rows] as const;
}

export async function stroke(page: Page, ...cells: [number, number][]) {
  for (const [place, cell] of cells.entries()) {
    await page.mouse.move(...(await middle(page, ...cell)));
    if (place === 0) await page.mouse.down();
  }
  await page.mouse.up();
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

export async function drop(page: Page, bytes: Buffer) {
  await expect(page.getByRole("main")).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "dropped"));
      return data;
    },
    [...bytes],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}
