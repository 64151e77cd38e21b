import type { JSX } from "preact";
import { Drawing } from "../board/Drawing";
import type { Genre, Picture } from "../solver/protocol";
import { genreName, words } from "../words";
import type { Level } from "./level";
import { paddingOf } from "./padding";

/** Those of the genre, with the numbers and the variant of this level. */
export function rulesOf(genre: Genre, level: Level | null): string {
  const [t, number] = [words.value, level?.extras[0]];
  const parts = [
    t.genres[genre.name]?.[1].replace("#", String(number ?? 1)),
    genre.third === "total" && number !== undefined && t.puzzle.allMines(number),
    level?.hasDistinctLines && `${t.puzzle.distinctLines}.`,
  ];
  return parts.filter(Boolean).join(" ");
}

interface Props {
  genre: Genre;
  level: Level | null;
  blank: Picture;
  solution: Picture | undefined;
}

/** All that is on paper. */
export function Printed({ genre, level, blank, solution }: Props): JSX.Element {
  const [t, padding] = [words.value.puzzle, paddingOf(genre, level)];
  return (
    <div class="printed">
      <h2>{genreName(genre.name)}</h2>
      <p>{rulesOf(genre, level)}</p>
      <Drawing picture={blank} label={t.picture} padding={padding} />
      {solution && <Drawing picture={solution} label={t.first} padding={padding} />}
    </div>
  );
}
