/** Any contest problem: an input, its right output, and a picture of one case. */

import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { Canvas } from "../board/Canvas";
import { useLatest, useTask } from "../solver/hooks";
import { lookUp } from "../state/plain";
import { change, look, state } from "../state/store";
import { Button, Field, Panel, Select, Stepper } from "../ui/controls";
import { Notes, Trouble } from "../ui/messages";
import { answerSnippet, TakeAway } from "../ui/TakeAway";
import { Working } from "../ui/Working";
import { words } from "../words";

export function setContestInput(input: string | null, group?: unknown): void {
  change(({ learn }) => Object.assign(learn.contest, { input, case: 0 }), group);
}

export function ContestView(): JSX.Element {
  const [t, chosen] = [words.value.contest, state.value.learn.contest];
  const listing = useTask("contests", {});
  const contests = listing.reply ?? [];
  const input = chosen.input ?? contests.find(({ name }) => name === chosen.name)?.sample ?? "";
  const solving = useTask("contest", contests.length || chosen.input ? { ...chosen, input } : null);
  const answer = solving.reply ?? solving.draft;
  const description = useLatest(answer?.description, chosen.name);
  // Looking at another case changes neither.
  const output = useLatest(answer?.output, `${chosen.name} ${input}`);
  const cases = useLatest(answer?.cases || null, `${chosen.name} ${input}`) ?? 1;
  const options = contests.map(({ name, alias }) => {
    const title = t.statements[name]?.[0] ?? name;
    return { value: name, label: alias ? `${title} (${alias})` : title };
  });
  const [, translated, format] = lookUp(t.statements, chosen.name) ?? [];
  const about = translated ?? contests.find(({ name }) => name === chosen.name)?.about;
  const caption = answer?.hasChoice ? (answer.isCount ? t.oneChoice : t.bestChoice) : t.boardOnly;
  return (
    <>
      <section class="stage" aria-label={words.value.learn.topics.contests} aria-busy={solving.isWorking}>
        <div class="row">
          <Select
            label={t.problem}
            value={chosen.name}
            options={options}
            onChange={(name) => change(({ learn }) => Object.assign(learn.contest, { name, case: 0 }))}
          />
          <Button
            icon={RotateCcw}
            label={t.sample}
            why={chosen.input === null && words.value.why.sample}
            onClick={() => setContestInput(null)}
          />
        </div>
        <p class="detail">{about}</p>
        <div class="pairs">
          <label class="stacked">
            <span class="caption">{t.input}</span>
            <textarea
              rows={7}
              wrap="off"
              spellcheck={false}
              value={input}
              onInput={(event) => setContestInput(event.currentTarget.value, "input")}
            />
          </label>
          <label class="stacked">
            <span class="caption">{t.output}</span>
            <textarea rows={7} readOnly value={output ?? ""} />
          </label>
        </div>
        <Trouble fault={solving.fault} />
        {solving.fault && chosen.input !== null && <Notes notes={[t.ownInput]} />}
        <Working job={listing.isWorking ? listing : solving} />
        {answer?.picture && (
          <figure class="case">
            <Canvas picture={answer.picture} label={caption} />
            <figcaption>{caption}</figcaption>
          </figure>
        )}
        {cases > 1 && (
          <Field label={t.case}>
            <Stepper
              label={t.case}
              value={chosen.case + 1}
              least={1}
              most={cases}
              onChange={(to) => look(({ learn }) => (learn.contest.case = to - 1))}
            />
          </Field>
        )}
      </section>
      <div class="side">
        <Panel title={t.statement}>
          {format ? (
            <>
              <p>{t.translated(about ?? "", format)}</p>
              <details>
                <summary>{t.original}</summary>
                <pre lang="en">{description}</pre>
              </details>
            </>
          ) : (
            <pre lang="en">{description}</pre>
          )}
        </Panel>
        <TakeAway picture={answer?.picture} snippets={[answerSnippet(t.copy, output)]} />
      </div>
    </>
  );
}
