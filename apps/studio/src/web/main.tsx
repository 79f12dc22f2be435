import "uplot/dist/uPlot.min.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/pages.css";
import "./styles/views.css";
import { render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Contents } from "../contents.ts";
import { useApi } from "./api.ts";
import { BrowseView } from "./browse.tsx";
import { DesignView } from "./design/view.tsx";
import { ModelView } from "./model.tsx";
import { Problem } from "./parts.tsx";
import { RunView } from "./run/view.tsx";

const VIEWS = { design: "Design", browse: "Browse", training: "Training", model: "Model" };
type View = keyof typeof VIEWS;

function viewInAddress(): View {
  const name = location.hash.slice(1);
  return Object.hasOwn(VIEWS, name) ? (name as View) : "design";
}

function Studio() {
  const [view, setView] = useState(viewInAddress);
  // A view stays as it was left, but does nothing until it is first opened.
  const opened = useRef(new Set<View>()).current.add(view);
  const {
    value: contents,
    error,
    reload,
  } = useApi<Contents>(opened.size > 1 || view !== "design" ? "/api/contents" : undefined);

  useEffect(() => {
    const follow = (): void => {
      setView(viewInAddress());
      reload();
    };
    // A file that is dropped beside its target must not replace the studio.
    const keep = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    addEventListener("hashchange", follow);
    addEventListener("focus", reload);
    addEventListener("dragover", keep);
    addEventListener("drop", keep);
  }, []);

  const bodies = {
    design: <DesignView />,
    browse: contents && <BrowseView contents={contents} />,
    training: contents && <RunView contents={contents} isShown={view === "training"} />,
    model: contents && <ModelView contents={contents} />,
  };
  return (
    <>
      <header>
        <h1>
          <img src="/icon.svg" alt="" />
          <span>
            donut <i>studio</i>
          </span>
        </h1>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(([name, title]) => (
            <a key={name} href={`#${name}`} aria-current={name === view ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <Problem error={error} />
      {[...opened].map((name) => (
        <main key={name} hidden={name !== view} aria-label={VIEWS[name]}>
          {bodies[name]}
        </main>
      ))}
    </>
  );
}

render(<Studio />, document.body);
