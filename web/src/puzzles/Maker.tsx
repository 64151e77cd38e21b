import { WandSparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTask } from "../solver/hooks";
import type { Request } from "../solver/protocol";
import { freshSeed, replace } from "../state/store";
import { Button, Field, optionsOf, Panel, Select, Stepper } from "../ui/controls";
import { Trouble } from "../ui/messages";
import { Working } from "../ui/Working";
import { genreName, words } from "../words";
import { storedLevel } from "./data";

const GENRES = ["queens", "star-battle"];
const [LEAST_SIZE, MOST_SIZE] = [5, 25];

/** Makes a level that has one solution. */
export function Maker(): JSX.Element {
  const t = words.value.puzzle;
  const [wish, setWish] = useState({ genre: "queens", size: 8, difficulty: "medium" as keyof typeof t.difficulties });
  const [request, setRequest] = useState<Request<"make"> | null>(null);
  const making = useTask("make", request);
  useEffect(() => {
    const made = making.reply;
    if (made) replace(({ puzzle }) => Object.assign(puzzle, storedLevel(made)));
  }, [making.reply]);
  const genres = GENRES.map((value) => ({ value, label: genreName(value) }));
  const difficulties = optionsOf(["easy", "medium", "hard"], t.difficulties);
  return (
    <Panel title={t.maker}>
      <Field label={t.genre}>
        <Select label={t.genre} value={wish.genre} options={genres} onChange={(genre) => setWish({ ...wish, genre })} />
      </Field>
      <Field label={t.size}>
        <Stepper
          label={t.size}
          value={wish.size}
          least={LEAST_SIZE}
          most={MOST_SIZE}
          onChange={(size) => setWish({ ...wish, size })}
        />
      </Field>
      <Field label={t.difficulty}>
        <Select
          label={t.difficulty}
          value={wish.difficulty}
          options={difficulties}
          onChange={(difficulty) => setWish({ ...wish, difficulty })}
        />
      </Field>
      <Button
        icon={WandSparkles}
        label={t.make}
        isPrimary
        onClick={() => setRequest({ ...wish, stars: null, seed: freshSeed() })}
      />
      <Working job={making} />
      <Trouble fault={making.fault} />
    </Panel>
  );
}
