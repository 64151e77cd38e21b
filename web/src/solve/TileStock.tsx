/** The shapes that may be laid, each from a family, by its sides or drawn. */

import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { gridOf } from "../board/grid";
import { isPicture, MOST_ROWS, type Stock } from "../state/entries";
import { Button, Entry, Field, RangeEntry, Select } from "../ui/controls";
import { words } from "../words";

const SIDE = 6;
const STARTS = { drawn: "@@/@.", rectangle: "2x3" };

function ShapePad({ shape, onChange }: { shape: string; onChange: (shape: string) => void }): JSX.Element {
  const [t, rows] = [words.value.tiles, shape.split("/")];
  const width = Math.max(SIDE, ...rows.map((row) => row.length));
  const grid = gridOf(Math.max(SIDE, rows.length), width, ([row, col]) => rows[row]?.[col] ?? ".");
  function toggle(row: number, col: number): void {
    const line = grid[row] ?? [];
    const drawn = grid.with(row, line.with(col, line[col] === "@" ? "." : "@"));
    onChange(drawn.map((cells) => cells.join("")).join("/"));
  }
  return (
    <div class="pad" role="group" aria-label={t.pad} style={{ "--cols": width }}>
      {grid.map((cells, row) =>
        cells.map((cell, col) => (
          <button
            type="button"
            aria-label={t.cell(row + 1, col + 1)}
            aria-pressed={cell === "@"}
            onClick={() => toggle(row, col)}
          />
        )),
      )}
    </div>
  );
}

interface Props {
  stocks: Stock[];
  onChange: (stocks: Stock[], isTyped?: boolean) => void;
}

export function TileStock({ stocks, onChange }: Props): JSX.Element {
  const { tiles: t, why } = words.value;
  const kinds = Object.entries({ ...t.families, drawn: t.drawn, rectangle: t.rectangle });
  const options = kinds.map(([value, label]) => ({ value, label }));
  const rows = stocks.map((stock, place) => {
    const set = (part: Partial<Stock>, isTyped = false): void =>
      onChange(stocks.with(place, { ...stock, ...part }), isTyped);
    const { shape, copies } = stock;
    const kind = isPicture(shape) ? "drawn" : Object.hasOwn(t.families, shape) ? shape : "rectangle";
    const choose = (kind: string): void =>
      set({ shape: kind === "drawn" || kind === "rectangle" ? STARTS[kind] : kind });
    return (
      <div class="stock">
        <div class="row">
          <Select label={t.shape} value={kind} options={options} onChange={choose} />
          {kind === "rectangle" && (
            <Entry label={t.sides} value={shape} isShort onChange={(shape) => set({ shape }, true)} />
          )}
          <Button icon={Trash2} label={t.remove} isIcon onClick={() => onChange(stocks.toSpliced(place, 1))} />
        </div>
        {kind === "drawn" && <ShapePad shape={shape} onChange={(shape) => set({ shape })} />}
        <Field label={t.copies}>
          <RangeEntry label={t.copies} value={copies} onChange={(copies) => set({ copies }, true)} />
        </Field>
      </div>
    );
  });
  return (
    <>
      {rows}
      <Button
        icon={Plus}
        label={t.add}
        why={stocks.length >= MOST_ROWS && why.most(MOST_ROWS)}
        onClick={() => onChange([...stocks, { shape: STARTS.drawn, copies: ["", ""] }])}
      />
    </>
  );
}
