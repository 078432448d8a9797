// A theme's idea, and the way to the place in the course that teaches it.
import type { App } from "../app";
import { button, type Child, paragraphs } from "../dom";
import type { LessonLink } from "../protocol";

export function openLesson(
  app: App,
  { topic, idea, file, title, section }: LessonLink,
  more?: Child,
) {
  const address = app.host.lesson?.(file);
  const where = `The course teaches it in lesson ${title}, under “${section}”.`;
  const go = address
    ? button("Open the lesson", () => open(`${address}#${section.replaceAll(" ", "-")}`))
    : button("Download", () => app.ask({ type: "lesson", file }));
  app.dialogs.open(topic, paragraphs([idea, where]), [go, more], "Close");
}
