// The course's JupyterLab extension. It is its own module-federation container, so it needs no
// build tool of Jupyter's.
import { showPictures } from "../lab/pictures";
import { type LessonCells, startLessons } from "../lab/starting";
import { answerFailures, type Processor } from "./drive";
import { type App, option, provide, type Shared } from "./jupyter";
import { update } from "./lessons";
import { announce, holdEarlyRuns, notify, openLesson } from "./opening";

interface Course {
  first: string;
  files: Record<string, string>;
  cells: LessonCells;
}

const NAME = "lucie-course";
const NO_WORKER =
  "The course cannot run here. It needs an https:// address, and a browser that lets the site " +
  "keep data: if this window is private, or the course is inside another page, open it in an " +
  "ordinary tab.";

const base = new URL(option("baseUrl"), location.href);
const own = (name: string) => `${NAME} ${name} ${base.pathname}`;

/**
 * JupyterLite adopts whichever service worker controls the page, even the front page's, and on
 * first meeting one it unregisters all of the origin's. So ours must be in place, and known to it.
 */
async function startServiceWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  const url = new URL("lucie-service-worker.js", base).href;
  localStorage.setItem(`${url}-version`, option("appVersion"));
  const registration = await serviceWorker.register(url, { updateViaCache: "none" });
  registration.active?.postMessage("claim");
  await new Promise<void>((resolve, reject) => {
    const check = () => serviceWorker.controller?.scriptURL === url && resolve();
    serviceWorker.addEventListener("controllerchange", check);
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) reject();
    });
    check();
  });
}

/** Nothing more is started. */
function refuse(message: string): Promise<never> {
  const notice = Object.assign(document.createElement("p"), { textContent: message });
  notice.setAttribute("role", "alert");
  notice.style.cssText = "max-width:32em;margin:20vh auto;padding:1em;font:1.1rem/1.5 system-ui";
  document.body.replaceChildren(notice);
  return new Promise(() => {});
}

async function activate(app: App, course: Course): Promise<void> {
  // JupyterLab opens no document until this is done.
  try {
    const news = await navigator.locks.request(own("update"), () =>
      update(app.serviceManager.contents, course.files),
    );
    void app.restored.then(() => {
      for (const one of news) announce(app, one);
    });
  } catch (error) {
    const message = `The lessons could not be stored in this browser: ${error}`;
    void app.restored.then(() => notify(app, message));
  }
  holdEarlyRuns(app);
  showPictures(app);
  startLessons(app, course.cells, false);
  void openLesson(app, course.first, own("last"));
}

async function load(shared: Shared): Promise<() => unknown> {
  await startServiceWorker().catch(() => refuse(NO_WORKER));
  const course: Course = await fetch(new URL("lessons.json", base))
    .then((response) => response.json())
    .catch(() => refuse("The lessons could not be loaded. Check the connection, and reload."));
  for (const version of Object.values(shared["@jupyterlite/services"] ?? {})) {
    const services = (await version.get())() as {
      DriveContentsProcessor: { prototype: Processor };
    };
    answerFailures(services.DriveContentsProcessor.prototype);
  }
  return () => ({
    id: `${NAME}:plugin`,
    autoStart: true,
    activate: (app: App) => activate(app, course),
  });
}

provide(NAME, load);
