import { answer, initSync } from "../../generated/solver.js";
import type { Order } from "./protocol";

onmessage = ({ data }: MessageEvent<Order>): void => {
  initSync({ module: data.module });
  postMessage(answer(data.request, data.file));
};
