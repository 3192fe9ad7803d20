// Switching views, and following the pack as it changes.
import * as design from "./design.js";
import { $, ask, say } from "./page.js";
import * as print from "./print.js";
import * as score from "./score.js";

const POLL_MS = 400;
const VIEWS = ["score", "design", "print", "playtest"];
const shared = location.hash === "#score-only";
let state, scored;

function switchTo(view) {
  for (const button of document.querySelectorAll("nav button")) {
    button.setAttribute("aria-pressed", button.dataset.view === view);
    $(`#${button.dataset.view}`).hidden = button.dataset.view !== view;
  }
  if (!shared) history.replaceState(null, "", `#${view}`);
  if (state) accept({ ...state, forms: undefined });
}

function accept(next) {
  state = next;
  document.title = $("#title").textContent = state.title ?? "Pyramid Press";
  if (!shared) {
    if (!state.title && $("#design").hidden) return switchTo("design");
    design.show(state);
    print.show(state);
  }
  if (!$("#score").hidden && scored !== state.picture) {
    scored = state.picture;
    score.start(state);
  }
}

async function poll(lost = false) {
  const version = state?.version;
  const answer = await ask("state", { version });
  // An edit that was answered meanwhile is newer than this.
  if (answer && state?.version === version) accept(answer);
  if (answer && lost) say("");
  setTimeout(poll, answer ? POLL_MS : 5 * POLL_MS, !answer);
}

design.connect(accept);
$("nav").hidden = shared;
$("nav").onclick = ({ target }) => target.dataset.view && switchTo(target.dataset.view);
switchTo(VIEWS.find((view) => `#${view}` === location.hash) ?? "score");
if (shared) ask("about").then((about) => about && accept(about));
else poll();
