import { Languages, Moon, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { LearnView } from "./learn/LearnView";
import { OpenDialog } from "./open/OpenDialog";
import { opening } from "./open/opening";
import { PuzzleView } from "./puzzles/PuzzleView";
import { SolveView } from "./solve/SolveView";
import { language, theme } from "./state/preferences";
import { VIEWS } from "./state/schema";
import { look, state } from "./state/store";
import { Banners } from "./ui/Banners";
import { Button, optionsOf, Radios } from "./ui/controls";
import { History } from "./ui/History";
import { words } from "./words";

const SCREENS = { solve: SolveView, learn: LearnView, puzzles: PuzzleView };

export function Page(): JSX.Element {
  const [t, { view }, isDark] = [words.value, state.value, theme.value === "dark"];
  const Screen = SCREENS[view];
  return (
    <>
      <header>
        <h1>
          <img src="./icon.svg" alt="" width="26" height="26" />
          gridpick
        </h1>
        <Radios
          look="views"
          label={t.common.view}
          value={view}
          options={optionsOf(VIEWS, t.views)}
          onChange={(value) => look((it) => (it.view = value))}
        />
        <div class="row">
          <History />
          <span lang={language.value === "en" ? "ko" : "en"}>
            <Button
              icon={Languages}
              label={t.common.otherLanguage}
              onClick={() => (language.value = language.value === "en" ? "ko" : "en")}
            />
          </span>
          <Button
            icon={isDark ? Sun : Moon}
            label={isDark ? t.common.light : t.common.dark}
            isIcon
            onClick={() => (theme.value = isDark ? "light" : "dark")}
          />
        </div>
      </header>
      <main>
        <Banners />
        <Screen />
      </main>
      <footer>{t.common.footer}</footer>
      {opening.value && <OpenDialog source={opening.value} />}
    </>
  );
}
