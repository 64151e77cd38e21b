import { Eraser, FolderOpen, Images, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Grid, LONGEST_SIDE, sides } from "../board/grid";
import { Sides } from "../board/Sides";
import { opening } from "../open/opening";
import type { Picture } from "../solver/protocol";
import type { Problem } from "../state/schema";
import { changeProblem } from "../state/store";
import { Button, Field, Panel } from "../ui/controls";
import { words } from "../words";
import { clearBoard, resize } from "./brushes";
import { Gallery } from "./Gallery";

interface Props {
  problem: Problem;
  /** Null if it is too large to paint. */
  board: Grid | null;
  picture?: Picture | null;
}

export function BoardPanel({ problem, board, picture }: Props): JSX.Element {
  const [isBrowsing, setBrowsing] = useState(false);
  const t = words.value.board;
  const [rows, cols] = sides(board ?? []);
  // A raster's layers and its place on the map are for one size.
  const isRaster = problem.layers.length > 0 || problem.placement !== null;
  const drop = (numbers: "weights" | "prices") => (): void => changeProblem((it) => (it[numbers] = null));
  return (
    <Panel title={t.title}>
      <div class="actions">
        <Button icon={Images} label={words.value.gallery.title} isPrimary onClick={() => setBrowsing(true)} />
        <Button icon={FolderOpen} label={words.value.open.button} onClick={() => (opening.value = { text: "" })} />
      </div>
      {board && !isRaster ? (
        <Sides
          rows={rows}
          cols={cols}
          longest={LONGEST_SIDE}
          onChange={(...to) => changeProblem((it) => resize(it, ...to))}
        />
      ) : (
        picture && <Field label={t.size}>{t.fixedSize(picture.rows, picture.cols)}</Field>
      )}
      {(["weights", "prices"] as const).map(
        (kind) =>
          problem[kind] &&
          problem.files[kind] && <small>{t.from(words.value.open.kinds[kind], problem.files[kind])}</small>,
      )}
      <div class="actions">
        <Button icon={Eraser} label={t.clear} onClick={() => changeProblem(clearBoard)} />
        {problem.weights && <Button icon={Trash2} label={t.dropWeights} onClick={drop("weights")} />}
        {problem.prices && <Button icon={Trash2} label={t.dropPrices} onClick={drop("prices")} />}
      </div>
      {isBrowsing && <Gallery onClose={() => setBrowsing(false)} />}
    </Panel>
  );
}
