// The screen for each kind of view, on a host that has Python behind it.
import { Gamepad2, Route, Share2 } from "lucide";
import type { App, Screen } from "../app";
import { openRules, rulesButton } from "../dialogs/rules";
import { openShare } from "../dialogs/share";
import type { View } from "../protocol";
import { Banded } from "../study/band";
import { PracticeScreen } from "../trainer/practice";
import { ProgressScreen } from "../trainer/progress";
import { Tabbed } from "../trainer/tabs";
import { TodayScreen } from "../trainer/today";
import { CompareScreen } from "./compare";
import { ExerciseScreen } from "./exercise";
import { ExplainScreen } from "./explain";
import { PlayScreen } from "./play";
import { ReplayScreen } from "./replay";

const SCREENS: Record<View["mode"], (app: App) => Screen> = {
  play: (app) => new PlayScreen(app),
  exercise: (app) => new ExerciseScreen(app),
  explain: (app) => new ExplainScreen(app),
  compare: (app) => new CompareScreen(app),
  today: (app) => new TodayScreen(app),
  practice: (app) => new PracticeScreen(app),
  progress: (app) => new ProgressScreen(app),
  replay: (app) =>
    new ReplayScreen(app, (controls, step) => [
      controls.add({
        name: "play-from-here",
        label: "Play from here",
        icon: Gamepad2,
        once: true,
        act: () => app.ask({ type: "play-from", step: step().id }),
      }),
      controls.add({
        name: "explain",
        label: "Explain",
        icon: Route,
        keys: ["e"],
        once: true,
        act: () => app.ask({ type: "explain", step: step().id }),
      }),
      controls.add({ name: "share", label: "Share", icon: Share2, act: () => openShare(app) }),
    ]),
};

export function buildScreen(app: App, mode: View["mode"]): Screen {
  const screen = SCREENS[mode](app);
  screen.element.querySelector(".lucie-table:not(.is-today *)")?.append(rulesButton(app));
  const { key } = screen;
  screen.key = (name, isHeld) => {
    if (name !== "?" || !app.shows("rules")) return key.call(screen, name, isHeld);
    openRules(app);
    return true;
  };
  const { study, tabs } = app.host.view();
  if (study) return new Banded(app, screen);
  return tabs ? new Tabbed(app, screen) : screen;
}
