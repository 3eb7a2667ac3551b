// The post box: whether its text is sent, its echo, and the marks on its faulty lines.
import "./chips.js";
import { dropDraft, keepDraft, keptDraft, showStrayDrafts } from "./drafts.js";

const PAUSE_MS = 250;
const boxes = new WeakMap(); // By form: what was last echoed and kept, and the round that its typing began in.

function isEdited(text) {
  return text.value.trim() !== text.dataset.sent.trim();
}

function restore(form) {
  const { text, round } = form.elements;
  const draft = keptDraft(form);
  if (draft && !isEdited(text)) text.value = draft.text;
  return { asked: "", kept: draft?.text, begun: draft?.begun ?? round.value, faulty: [] };
}

function keep(form, box) {
  const { text, round } = form.elements;
  const draft = isEdited(text) && text.value.trim() ? text.value : undefined;
  if (!draft) box.begun = round.value;
  if (draft === box.kept) return;
  if (draft) keepDraft(form, draft, box.begun);
  else dropDraft(form, box.kept);
  box.kept = draft;
}

function showState(form) {
  const { text } = form.elements;
  const edited = isEdited(text);
  const note = form.querySelector(".unsent");
  note.hidden = !(edited && text.dataset.sent);
  const badge = form.closest("details, section").querySelector(".badge");
  // An update from the server takes these off again, along with the words that they stand for.
  badge.dataset.words ??= badge.textContent;
  badge.dataset.look ??= badge.className;
  badge.textContent = note.hidden ? badge.dataset.words : "Edit not sent";
  badge.className = note.hidden ? badge.dataset.look : "badge due";
}

// A mark follows its line's text, so it goes as soon as the line is changed.
function markLines(form, box) {
  const lines = form.elements.text.value.split("\n").map((words, place) => {
    const line = document.createElement("div");
    line.textContent = words;
    line.classList.toggle("faulty", box.faulty[place] === words);
    return line;
  });
  form.querySelector(".line-marks").replaceChildren(...lines);
}

function echoSoon(form, box, again) {
  const { text, round } = form.elements;
  const asked = `${round.value} ${text.value}`;
  if (asked === box.asked && !again) return;
  box.asked = asked;
  clearTimeout(box.timer);
  const timer = setTimeout(() => echo(form, box, timer), text.value.trim() ? PAUSE_MS : 0);
  box.timer = timer;
}

async function fetchEcho(form) {
  if (!form.elements.text.value.trim()) return "";
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch(form.dataset.echo, { method: "POST", body }).catch(() => null);
  return response?.ok ? response.text() : "";
}

async function echo(form, box, timer) {
  const { text, round } = form.elements;
  let said = await fetchEcho(form);
  if (box.timer !== timer) return;
  if (box.begun !== round.value) {
    said = `<p class="caution">You began this for round ${Number(box.begun)}. It is now for round ${Number(round.value)}.</p>${said}`;
  }
  const place = form.querySelector(".echo");
  // A screen reader would read an unchanged echo out again.
  if (said !== box.said) place.innerHTML = said;
  box.said = said;
  const numbers = [...place.querySelectorAll(".fault")].map((fault) => Number(fault.textContent.match(/^Line (\d+):/)?.[1]));
  box.faulty = text.value.split("\n").map((words, index) => (numbers.includes(index + 1) ? words : null));
  markLines(form, box);
}

function refresh(event) {
  for (const form of document.querySelectorAll("form[data-echo]")) {
    const box = boxes.get(form) ?? restore(form);
    boxes.set(form, box);
    keep(form, box);
    showState(form);
    markLines(form, box);
    if (form.closest("details:not([open])")) box.asked = "";
    // A call may have changed what the same text would do.
    else echoSoon(form, box, event?.type === "merged");
  }
  showStrayDrafts();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-revert], [data-give-back]");
  if (!button) return;
  const { giveBack, box } = button.dataset;
  const text = document.getElementById(box);
  const typed = isEdited(text) && text.value.trim() !== giveBack?.trim() ? text.value : "";
  text.value = giveBack ? `${typed.trimEnd()}\n${giveBack}`.trimStart() : text.dataset.sent;
  text.focus();
  refresh();
});

for (const name of ["input", "merged", "toggle"]) document.addEventListener(name, refresh, true);
refresh();
