// Dialogs that ask something of Python, or of the player first.
import type { App } from "../app";
import { button, paragraphs } from "../dom";
import type { Request } from "../link";
import type { View } from "../protocol";

/** Send a form. If Python refuses it, the dialog stays, with the reason and all that was typed. */
export function submit(app: App, message: Request, answered?: (answer: View) => void): void {
  const { link, dialogs } = app;
  const { screen } = app.host.view();
  link.whenSettled(() => {
    link.ask(message, (answer) => {
      const insist = () => submit(app, { ...message, sure: true } as Request, answered);
      answered?.(answer);
      if (answer.screen !== screen) return; // the dialog has gone with its screen
      if (!answer.notice) dialogs.close();
      else dialogs.complain(answer.notice, answer.needsConfirming ? insist : undefined);
    });
    if (link.health === "gone") dialogs.close();
  });
}

export function confirm(app: App, title: string, texts: string[], label: string, act: () => void) {
  const agree = () => {
    app.dialogs.close();
    act();
  };
  app.dialogs.open(title, paragraphs(texts), [button(label, agree, "is-primary")]);
}
