import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses, so that the folder works from any path.
  base: "./",
  worker: { format: "es" },
  build: { target: "es2022", modulePreload: false },
});
