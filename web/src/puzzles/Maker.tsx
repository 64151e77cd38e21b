import { signal } from "@preact/signals";
import { WandSparkles } from "lucide-preact";
import type { JSX } from "preact";
import { Sides } from "../board/Sides";
import type { Genre, Request } from "../solver/protocol";
import { freshSeed } from "../state/store";
import { Button, Check, Field, optionsOf, Panel, Select, Stepper } from "../ui/controls";
import { Trouble } from "../ui/messages";
import { Working } from "../ui/Working";
import { genreName, words } from "../words";
import { hasBits } from "./level";
import { made, make, making } from "./making";

const DIFFICULTIES = ["any", "easy", "medium", "hard"] as const;
/** The library's limits. */
const [LEAST_SQUARE, MOST_SQUARE, LONGEST_SIDE, CELLS_A_STAR] = [4, 25, 50, 4];

type Wish = Omit<Request<"make">, "genre" | "seed" | "difficulty"> & { difficulty: (typeof DIFFICULTIES)[number] };

const wish = signal<Wish>({
  rows: 8,
  cols: 8,
  /** Null is as many as is usual at the size. */
  stars: null,
  hasDistinctLines: false,
  difficulty: "any",
});

const set = (part: Partial<Wish>): void => void (wish.value = { ...wish.value, ...part });

/** The wish, as far as the genre allows it. */
function fitted(genre: Genre): Wish {
  const { rows, cols, stars } = wish.value;
  const plain = { ...wish.value, stars: null, hasDistinctLines: false };
  if (hasBits(genre)) return { ...wish.value, stars: null, rows: rows + (rows % 2), cols: cols + (cols % 2) };
  if (genre.third !== "stars" && genre.third !== "oneStar") return plain;
  const side = Math.max(LEAST_SQUARE, Math.min(rows, MOST_SQUARE));
  const [usual, most] = [Math.max(1, Math.floor((side - 1) / CELLS_A_STAR)), Math.floor(side / CELLS_A_STAR)];
  return { ...plain, rows: side, cols: side, stars: genre.third === "stars" ? Math.min(stars ?? usual, most) : null };
}

/** Makes a level of the genre in view that has one solution. */
export function Maker({ genre }: { genre: Genre }): JSX.Element {
  const { maker: t, puzzle, why } = words.value;
  const { difficulty, ...shape } = fitted(genre);
  const { rows, cols, stars, hasDistinctLines } = shape;
  const isSquare = genre.third === "stars" || genre.third === "oneStar";
  const start = (): void =>
    void make({ ...shape, genre: genre.name, difficulty: difficulty === "any" ? null : difficulty, seed: freshSeed() });
  return (
    <Panel title={t.title}>
      {isSquare ? (
        <Field label={t.size}>
          <Stepper
            label={t.size}
            value={rows}
            least={LEAST_SQUARE}
            most={MOST_SQUARE}
            onChange={(side) => set({ rows: side, cols: side })}
          />
        </Field>
      ) : (
        <Sides
          rows={rows}
          cols={cols}
          longest={LONGEST_SIDE}
          step={hasBits(genre) ? 2 : 1}
          onChange={(rows, cols) => set({ rows, cols })}
        />
      )}
      {stars !== null && (
        <Field label={puzzle.stars}>
          <Stepper
            label={puzzle.stars}
            value={stars}
            least={1}
            most={Math.floor(rows / CELLS_A_STAR)}
            onChange={(stars) => set({ stars })}
          />
        </Field>
      )}
      {hasBits(genre) && (
        <Check
          label={puzzle.distinctLines}
          value={hasDistinctLines}
          onChange={(has) => set({ hasDistinctLines: has })}
        />
      )}
      <Field label={t.difficulty}>
        <Select
          label={t.difficulty}
          value={difficulty}
          options={optionsOf(DIFFICULTIES, t.difficulties)}
          onChange={(difficulty) => set({ difficulty })}
        />
      </Field>
      <Button
        icon={WandSparkles}
        label={t.make(genreName(genre.name))}
        isPrimary
        why={making.value?.isWorking ? why.making : made.value && why.made}
        onClick={start}
      />
      {making.value && <Working job={making.value} />}
      <Trouble fault={making.value?.fault} />
    </Panel>
  );
}
