import type { JSX } from "preact";
import { Stepper } from "../ui/controls";
import { words } from "../words";

interface Props {
  rows: number;
  cols: number;
  longest: number;
  /** The most columns, where that is less. */
  widest?: number;
  /** 2 where both must be even. */
  step?: number;
  onChange: (rows: number, cols: number) => void;
}

/** The numbers of rows and of columns. */
export function Sides({ rows, cols, longest, widest = longest, step = 1, onChange }: Props): JSX.Element {
  const [t, limits] = [words.value.board, { least: step, most: longest, step }];
  return (
    <div class="row spread">
      <Stepper label={t.rows} value={rows} {...limits} onChange={(to) => onChange(to, cols)} />
      <span aria-hidden="true">×</span>
      <Stepper label={t.cols} value={cols} {...limits} most={widest} onChange={(to) => onChange(rows, to)} />
    </div>
  );
}
