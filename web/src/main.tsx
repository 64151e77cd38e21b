import { render } from "preact";
import { setContestInput } from "./learn/ContestView";
import { isTyping, listenForSources, opening, type Source } from "./open/opening";
import { Page } from "./Page";
import { followAddress, followLink, ownLinkIn } from "./state/address";
import { redo, state, undo } from "./state/store";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/answers.css";
import "./styles/print.css";

/** A longer file is no contest's input, and the dialog says what it is. */
const LONGEST_INPUT = 2 ** 23;

function take(source: Source): void {
  const { view, learn } = state.value;
  const isForContest = view === "learn" && learn.topic === "contests";
  const ownLink = "text" in source && ownLinkIn(source.text);
  if (ownLink) void followLink(ownLink);
  else if (isForContest && "text" in source) setContestInput(source.text);
  else if (isForContest && "files" in source && source.files[0].size < LONGEST_INPUT)
    void source.files[0].text().then(setContestInput);
  else opening.value = source;
}

listenForSources(take);

addEventListener("keydown", (event) => {
  // Under a Korean layout the key has another letter, and only its place tells.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || isTyping(event) || opening.value || !["z", "y"].includes(letter)) return;
  event.preventDefault();
  (letter === "y" || event.shiftKey ? redo : undo)();
});

await followAddress();
render(<Page />, document.getElementById("page") ?? document.body);
