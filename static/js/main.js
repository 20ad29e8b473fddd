// Starts the page.

import { bindControls } from "./controls.js";
import { byId } from "./dom.js";
import { cancel } from "./exchange.js";
import { prepareOffline, takeWaitingRelease } from "./offline.js";
import { bindProjector } from "./projector.js";
import { navigate, refresh } from "./shell.js";
import { watchOtherTabs } from "./store.js";
import "./explain.js";
import "./play.js";

document.documentElement.dataset.started = "true";
takeWaitingRelease();
bindControls();
bindProjector();
byId("retry").addEventListener("click", refresh);
byId("reload").addEventListener("click", () => location.reload());
byId("cancel").addEventListener("click", cancel);
addEventListener("hashchange", navigate);
watchOtherTabs(refresh);
document.addEventListener("idle", prepareOffline, { once: true });
navigate();
