import { openLesson } from "../dialogs/lesson";
import { type Child, fill, h } from "../dom";
import type { PracticeView } from "../protocol";
import { lines, Page } from "./page";

export class PracticeScreen extends Page<PracticeView> {
  protected heading(): Child[] {
    return [h("b", {}, "Puzzles")];
  }

  protected idleWords(): string {
    return "Two unaided solves in a row raise your level, and a miss lowers it.";
  }

  protected build(): void {
    const rows = this.view.drills.map(({ theme, title, level, detail, isWeakest, lesson }) => {
      const train = () => this.app.ask({ type: "train", theme });
      const pips = [1, 2, 3, 4, 5].map((at) => h("i", at > level ? {} : "on"));
      const words = lines(title, isWeakest ? `Your weakest. ${detail}` : detail);
      words.append(h("span", "level", ...pips, `Level ${level}`));
      const start = this.action("Train", `Train: ${title}`, train, isWeakest ? "is-primary" : "");
      const teach = this.action(
        "Lesson",
        `Lesson: ${title}`,
        () => openLesson(this.app, lesson),
        "is-quiet",
      );
      return h("li", "row-item", words, teach, start);
    });
    fill(this.body, h("ul", "list", ...rows));
  }
}
