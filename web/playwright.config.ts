import { defineConfig } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const PORT = 4179;
/** With no Chromium on the path, Playwright looks for its own. */
const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, "chromium"))
  .find(existsSync);

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "benches", testDir: "benches" },
  ],
  outputDir: "../target/playwright",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  fullyParallel: true,
  use: {
    // A sub-path, as on a static host.
    baseURL: `http://localhost:${PORT}/some/folder/`,
    launchOptions: { executablePath, args: ["--disable-background-networking"] },
    permissions: ["clipboard-read", "clipboard-write"],
    viewport: { width: 1280, height: 860 },
  },
  webServer: {
    command: `vite preview --port ${PORT} --strictPort --base /some/folder/`,
    port: PORT,
    // If it is killed, it leaves a lock that can stop the next run.
    gracefulShutdown: { signal: "SIGTERM", timeout: 5000 },
  },
});
