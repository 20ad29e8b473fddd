// Starts the page.

import { warmRunner } from "./code/jobs.js";
import { HOME } from "./page/address.js";
import { bindControls } from "./page/controls.js";
import { byId } from "./page/dom.js";
import { bindProjector } from "./page/projector.js";
import { navigate, refresh, retry } from "./page/shell.js";
import { state } from "./page/state.js";
import { bindUploads } from "./page/uploads.js";
import { cancel, pythonSettled } from "./runtime/exchange.js";
import { explainFailedDownloads, prepareOffline, takeWaitingRelease } from "./runtime/offline.js";
import { watchOtherTabs } from "./runtime/store.js";
import { addLaterStyles } from "./runtime/styles.js";
import "./code/console.js";
import "./code/editing.js";
import "./code/ordering.js";
import "./page/double-tap.js";
import "./page/explain.js";
import "./page/grid.js";
import "./page/undo.js";
import "./play/play.js";
import "./runtime/licences.js";

document.documentElement.dataset.started = "true";
takeWaitingRelease();
addLaterStyles().catch(() => {}); // a view that needs them asks again, and reports the fault
bindControls();
bindUploads();
bindProjector();
explainFailedDownloads();
byId("retry").addEventListener("click", retry);
byId("reload").addEventListener("click", () => location.reload());
byId("cancel").addEventListener("click", cancel);
addEventListener("hashchange", navigate);
watchOtherTabs(refresh);
// A phone may wake on another day, which has other puzzles.
document.addEventListener("visibilitychange", () => !document.hidden && state.tool === HOME && refresh());
document.addEventListener("idle", () => pythonSettled().then(prepareOffline), { once: true });
document.addEventListener("idle", warmRunner);
navigate();
