import type { JSX } from "preact";
import { Drawing } from "../board/Drawing";
import { useJob } from "../solver/hooks";
import { run } from "../solver/pool";
import type { Picture } from "../solver/protocol";
import { EXAMPLES } from "../state/examples";
import { replace } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { words } from "../words";
import { requestOf } from "./request";

type Name = keyof typeof EXAMPLES;

const NAMES = Object.keys(EXAMPLES) as Name[];

export function Gallery({ onClose }: { onClose: () => void }): JSX.Element {
  const t = words.value.gallery;
  const pictures = useJob<Record<Name, Picture | null>>("", async (signal, publish) => {
    for (const name of NAMES) {
      const { question } = EXAMPLES[name];
      const [request] = requestOf({
        ...EXAMPLES[name],
        question: question === "count" ? "list" : question,
        proof: false,
      });
      publish({ [name]: (await run("ask", request, { signal })).reply?.picture });
    }
  });
  function choose(name: Name): void {
    replace((state) => (state.solve = EXAMPLES[name]));
    onClose();
  }
  return (
    <Dialog title={t.title} onClose={onClose}>
      <div class="gallery">
        {NAMES.map((name) => (
          <button type="button" onClick={() => choose(name)}>
            <span class="thumbnail">{pictures[name] && <Drawing picture={pictures[name]} label="" />}</span>
            <strong>{t.examples[name][0]}</strong>
            <small>{t.examples[name][1]}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
