/** Made-up rasters for the examples. */

const [ROWS, COLS] = [18, 26];

/** The row and the column of its top, how far it reaches, and its height. */
type Hill = [row: number, col: number, reach: number, height: number];

const raster = (cell: (row: number, col: number) => string, between: string): string =>
  Array.from({ length: ROWS }, (_, row) => Array.from({ length: COLS }, (_, col) => cell(row, col)).join(between)).join(
    "\n",
  );

export function hills(base: number, ...all: Hill[]): string {
  const height = (row: number, col: number): number =>
    all.reduce(
      (sum, hill) => sum + hill[3] * Math.exp(-((Math.hypot(row - hill[0], col - hill[1]) / hill[2]) ** 2)),
      0,
    );
  return raster((row, col) => String(Math.round(base + height(row, col))), " ");
}

export const ISLAND = raster((row, col) => {
  const [down, right] = [(2 * row + 1) / ROWS - 1, (2 * col + 1) / COLS - 1];
  return Math.hypot(down, right) < 0.98 + 0.1 * Math.sin(5 * Math.atan2(down, right)) ? "." : "0";
}, "");
