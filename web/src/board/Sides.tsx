import type { JSX } from "preact";
import { Stepper } from "../ui/controls";
import { words } from "../words";

interface Props {
  rows: number;
  cols: number;
  longest: number;
  onChange: (rows: number, cols: number) => void;
}

/** The numbers of rows and of columns. */
export function Sides({ rows, cols, longest, onChange }: Props): JSX.Element {
  const t = words.value.board;
  return (
    <div class="row spread">
      <Stepper label={t.rows} value={rows} least={1} most={longest} onChange={(to) => onChange(to, cols)} />
      <span aria-hidden="true">×</span>
      <Stepper label={t.cols} value={cols} least={1} most={longest} onChange={(to) => onChange(rows, to)} />
    </div>
  );
}
