// Polls for the page, and sends its forms without leaving it.
import { merge } from "./merging.js";

const POLL_MS = 1500;
const SETTLE_MS = 600; // A double click's second half falls within this, and is dropped.
const NOTICE_MS = 5000;
const SLOW_MS = 3000; // A send that takes longer says so, and no longer holds up the updates.
const GIVE_UP_MS = 20000;
const TRY_AGAIN = "You can press again: it won't be done twice.";
const UNREACHABLE = "The table can't be reached. What you have typed is still here.";

const main = document.getElementById("main");
const notices = document.getElementById("notices");
const connection = document.getElementById("connection");
const settling = new Set();
const sending = new Set();
const unanswered = new WeakMap(); // By form: its latest press, until the table answers it.
let tag = "";
let changes = 0; // Counts presses and their answers.

async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function reasonIn(page) {
  return page.querySelector("[data-reason]")?.textContent ?? UNREACHABLE;
}

function show(page) {
  const fresh = page.getElementById("main");
  connection.textContent = fresh ? "" : reasonIn(page);
  if (!fresh) return;
  document.title = page.title;
  merge(main, fresh);
  document.dispatchEvent(new Event("merged"));
}

async function poll() {
  const before = changes;
  try {
    const headers = { "If-None-Match": tag, "X-Poll": "1" };
    const response = await fetch(main.dataset.poll, { headers, signal: AbortSignal.timeout(GIVE_UP_MS) });
    const page = response.status === 304 ? null : await pageOf(response);
    // A form's own answer may be newer than this one.
    if (sending.size || changes !== before) return;
    tag = response.headers.get("ETag") ?? "";
    if (page) show(page);
    else connection.textContent = "";
  } catch {
    connection.textContent = UNREACHABLE;
  }
}

async function keepPolling() {
  if (!document.hidden) await poll();
  setTimeout(keepPolling, POLL_MS);
}

// What a form says, apart from the fields that an update changes.
function contents(form, button) {
  const fields = [...new FormData(form, button)].filter(([name]) => name !== "press" && name !== "step");
  return JSON.stringify([button?.getAttribute("formaction")?.split("?")[0], fields]);
}

// Pressing again before an answer sends the very same request, which the table carries out once.
function pressOf(form, button) {
  const said = contents(form, button);
  if (unanswered.get(form)?.said !== said) {
    const body = new URLSearchParams(new FormData(form, button));
    // The page's key may be that of an earlier press whose answer was lost.
    body.set("press", crypto.getRandomValues(new Uint32Array(6)).join("-"));
    unanswered.set(form, { said, body, action: button?.getAttribute("formaction") ?? form.action });
  }
  return unanswered.get(form);
}

async function send(form, button) {
  const press = pressOf(form, button);
  const box = form.querySelector("textarea");
  const posted = box?.value;
  const response = await fetch(press.action, { method: "POST", body: press.body, signal: AbortSignal.timeout(GIVE_UP_MS) });
  const page = await pageOf(response);
  if (response.status >= 500) return warn(`${reasonIn(page)} ${TRY_AGAIN}`);
  if (unanswered.get(form) !== press) return; // A later press speaks for this form.
  unanswered.delete(form);
  const untouched = contents(form, button?.form === form ? button : null) === press.said;
  if (response.ok && untouched && form.classList.contains("clears")) form.reset();
  // The post may have been played already, and then the fresh page no longer holds it.
  if (response.ok && box) box.dataset.sent = posted;
  changes += 1;
  tag = "";
  show(page);
  notices.replaceChildren(...(page.getElementById("notices")?.children ?? []));
  const brief = notices.querySelector(".done:not(:has(ul))");
  setTimeout(() => brief?.remove(), NOTICE_MS);
}

function warn(words) {
  const notice = Object.assign(document.createElement("div"), { className: "notice refused" });
  const dismiss = Object.assign(document.createElement("button"), { type: "button", className: "dismiss", textContent: "×" });
  dismiss.setAttribute("aria-label", "Dismiss");
  dismiss.setAttribute("data-dismiss", "");
  notice.append(Object.assign(document.createElement("b"), { textContent: words }), dismiss);
  notices.replaceChildren(notice);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-live")) return;
  event.preventDefault();
  if (settling.has(form)) return;
  settling.add(form);
  sending.add(form);
  changes += 1;
  const slow = setTimeout(() => {
    sending.delete(form);
    settling.delete(form);
    warn(`Still sending. ${TRY_AGAIN}`);
  }, SLOW_MS);
  try {
    await send(form, event.submitter);
  } catch {
    if (unanswered.has(form)) warn(`No answer came, so it may not have arrived. ${TRY_AGAIN}`);
  }
  clearTimeout(slow);
  sending.delete(form);
  setTimeout(() => settling.delete(form), SETTLE_MS);
});

document.addEventListener("click", (event) => {
  event.target.closest("[data-dismiss]")?.parentElement.remove();
  // A double click's second half may land on the page that its first half brought.
  const button = event.target.closest("button");
  if (event.detail > 1 && button?.type === "submit" && button.form?.method === "post") event.preventDefault();
});

if (main.dataset.poll) {
  notices.classList.add("floating");
  keepPolling();
}
