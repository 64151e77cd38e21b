import type { JSX } from "preact";
import { TOPICS } from "../state/schema";
import { look, state } from "../state/store";
import { optionsOf, Radios } from "../ui/controls";
import { words } from "../words";
import { ContestView } from "./ContestView";
import { CountingView } from "./CountingView";
import { LessonView } from "./LessonView";

export function LearnView(): JSX.Element {
  const [t, { topic }] = [words.value.learn, state.value.learn];
  return (
    <>
      <Radios
        look="segments topics"
        label={t.topic}
        value={topic}
        options={optionsOf(TOPICS, t.topics)}
        onChange={(value) => look(({ learn }) => (learn.topic = value))}
      />
      {topic === "contests" ? (
        <ContestView />
      ) : topic === "counting" ? (
        <CountingView />
      ) : (
        <LessonView key={topic} topic={topic} />
      )}
    </>
  );
}
