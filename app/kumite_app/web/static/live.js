// Polls for the page, and sends its forms without leaving it.
import { merge } from "./merging.js";

const POLL_MS = 1500;
const SETTLE_MS = 600; // A double click's second half falls within this, and is dropped.
const NOTICE_MS = 5000;
const UNREACHABLE = "The table can't be reached. What you have typed is still here.";

const main = document.getElementById("main");
const notices = document.getElementById("notices");
const connection = document.getElementById("connection");
const settling = new Set();
let tag = "";
let sent = 0;
let sending = 0;

async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function show(page) {
  const fresh = page.getElementById("main");
  const reason = fresh ? "" : (page.querySelector("[data-reason]")?.textContent ?? UNREACHABLE);
  connection.textContent = reason;
  if (!fresh) return;
  document.title = page.title;
  merge(main, fresh);
  document.dispatchEvent(new Event("merged"));
}

async function poll() {
  const before = sent;
  try {
    const response = await fetch(main.dataset.poll, { headers: { "If-None-Match": tag, "X-Poll": "1" } });
    const page = response.status === 304 ? null : await pageOf(response);
    // A form's own answer may be newer than this one.
    if (sending || sent !== before) return;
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

async function send(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  const action = button?.getAttribute("formaction") ?? form.action;
  const box = form.querySelector("textarea");
  const posted = box?.value;
  const response = await fetch(action, { method: "POST", body });
  const page = await pageOf(response);
  if (response.ok && form.classList.contains("clears")) form.reset();
  // The post may have been played already, and then the fresh page no longer holds it.
  if (response.ok && box) box.dataset.sent = posted;
  show(page);
  notices.replaceChildren(...(page.getElementById("notices")?.children ?? []));
  const brief = notices.querySelector(".done:not(:has(ul))");
  setTimeout(() => brief?.remove(), NOTICE_MS);
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.hasAttribute("data-live")) return;
  event.preventDefault();
  if (settling.has(form)) return;
  settling.add(form);
  sent += 1;
  sending += 1;
  tag = "";
  try {
    await send(form, event.submitter);
  } catch {
    connection.textContent = UNREACHABLE;
  }
  sending -= 1;
  setTimeout(() => settling.delete(form), SETTLE_MS);
});

document.addEventListener("click", (event) => {
  event.target.closest("[data-dismiss]")?.parentElement.remove();
});

if (main.dataset.poll) {
  notices.classList.add("floating");
  keepPolling();
}
