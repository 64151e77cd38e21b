/** The counting workloads on the page and in the command. `gridpick`, and a `python` with NumPy, are on the path. */

import { execFileSync, spawnSync } from "node:child_process";
import type { Problem } from "../src/state/schema";
import { expect, headline, linkOf, press, stateWith, test } from "../tests/page";

const RUNS = 3;
const LIST = `
import json, workloads
print(json.dumps([[it.name, it.board, it.question] for it in workloads.COUNTS]))`;

const python = (...words: string[]): Buffer =>
  execFileSync("python", ["-B", ...words], { cwd: "../benches", maxBuffer: 2 ** 30 });

function controlsOf(question: string): Partial<Problem> {
  const after = (flag: string): string => question.split(`${flag} `)[1]?.split(" ")[0] ?? "";
  const [label = "", chosen] = after("--at-least").split("=");
  return {
    piece: after("--piece"),
    connected: question.includes("--connected") ? "edges" : "",
    size: [after("--cells"), after("--cells")],
    quotas: chosen ? [{ label, kind: "at_least", chosen }] : [],
  };
}

for (const [name, recipe, question] of JSON.parse(String(python("-c", LIST))) as [string, string, string][]) {
  test(name, async ({ context }) => {
    const board = python("boards.py", ...recipe.split(" "));
    const times = { native: Infinity, solver: Infinity, whole: Infinity };
    for (let run = 0; run < RUNS; run++) {
      const words = [...question.split(" "), "--threads", "1", "--format", "json"];
      const launched = performance.now();
      const { count } = JSON.parse(String(spawnSync("gridpick", words, { input: board }).stdout));
      times.native = Math.min(times.native, (performance.now() - launched) / 1000);
      // A new page each time, so that the browser compiles the kernels as it would for a visitor.
      const page = await context.newPage();
      await page.goto(linkOf(stateWith("count", controlsOf(question))));
      await press(page, "Paste or open");
      await page.getByLabel("Choose files").setInputFiles({ name, mimeType: "text/plain", buffer: board });
      await expect(page.getByRole("dialog").getByRole("status")).not.toBeEmpty();
      const opened = performance.now();
      await press(page, "Open");
      const shown = BigInt(count).toLocaleString("en").slice(-30);
      await page.waitForFunction(
        (shown) => document.querySelector(".headline strong")?.textContent?.endsWith(shown),
        shown,
      );
      times.whole = Math.min(times.whole, (performance.now() - opened) / 1000);
      times.solver = Math.min(times.solver, Number((await headline(page).textContent())?.match(/([\d.]+) s\./)?.[1]));
      await page.close();
    }
    const seconds = Object.values(times).map((time) => `${time.toFixed(3)} s`);
    console.log(`| ${name} | ${seconds.join(" | ")} | ${(times.solver / times.native).toFixed(1)}x |`);
  });
}
