import * as files from "../../generated/files.js";
import * as puzzles from "../../generated/puzzles.js";
import * as questions from "../../generated/questions.js";
import type { Order } from "./protocol";

const BINDINGS = { files, puzzles, questions };

onmessage = ({ data }: MessageEvent<Order>): void => {
  const { initSync, answer } = BINDINGS[data.name];
  initSync({ module: data.module });
  postMessage(answer(data.request, data.file));
};
