// The post box: its echo, and the chips that write in it.

const PAUSE_MS = 250;
const boxes = new WeakMap(); // By form: what was last echoed, and the round that its typing began in.

function draftKey(form) {
  return `${location.pathname} ${form.id}`;
}

// A phone may reload the tab while its owner is in another app.
function restore(form) {
  const { text, round } = form.elements;
  const draft = JSON.parse(sessionStorage.getItem(draftKey(form)));
  if (draft && text.value === text.dataset.sent) text.value = draft.text;
  return { asked: "", begun: draft?.begun ?? round.value };
}

function echoSoon(form) {
  const { text, round } = form.elements;
  const box = boxes.get(form) ?? restore(form);
  boxes.set(form, box);
  if (text.value === text.dataset.sent || !text.value) {
    box.begun = round.value;
    sessionStorage.removeItem(draftKey(form));
  } else {
    sessionStorage.setItem(draftKey(form), JSON.stringify({ text: text.value, begun: box.begun }));
  }
  const asked = `${round.value} ${text.value}`;
  if (asked === box.asked) return;
  box.asked = asked;
  clearTimeout(box.timer);
  if (text.value.trim()) box.timer = setTimeout(() => echo(form, box, asked), PAUSE_MS);
  else form.querySelector(".echo").replaceChildren();
}

async function echo(form, box, asked) {
  const place = form.querySelector(".echo");
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch(form.dataset.echo, { method: "POST", body }).catch(() => null);
  const said = response?.ok ? await response.text() : "";
  if (box.asked !== asked) return;
  place.innerHTML = said;
  if (box.begun !== form.elements.round.value) {
    const caution = document.createElement("p");
    caution.className = "caution";
    caution.textContent = `You began this for round ${box.begun}. It is now for round ${form.elements.round.value}.`;
    place.prepend(caution);
  }
}

function echoAll() {
  for (const form of document.querySelectorAll("form[data-echo]")) {
    if (boxes.has(form) || !form.closest("details:not([open])")) echoSoon(form);
  }
}

function withWords(field, words) {
  const earlier = field instanceof HTMLTextAreaElement ? field.value.trimEnd() : "";
  return earlier ? `${earlier}\n${words}` : words;
}

function withTarget(field, name) {
  const text = field.value.trimEnd();
  const line = text.split("\n").at(-1);
  const chips = (kind) => [...field.form.querySelectorAll(kind)];
  if (chips(".technique").some((chip) => chip.dataset.words === line)) return `${text} at ${name}`;
  if (chips(".target").some((chip) => line.endsWith(` ${chip.dataset.target}`))) return `${text} and ${name}`;
  return `${text} ${name}`.trimStart();
}

document.addEventListener("click", (event) => {
  const chip = event.target.closest("[data-into]");
  if (!chip) return;
  const field = document.getElementById(chip.dataset.into);
  const { words, target } = chip.dataset;
  field.value = target ? withTarget(field, target) : withWords(field, words);
  field.scrollTop = field.scrollHeight;
  // Only a phrase that is left to finish takes the focus, which on a phone brings up the keyboard.
  if (words?.endsWith(" ")) field.focus();
  echoAll();
});

for (const name of ["input", "merged", "toggle"]) document.addEventListener(name, echoAll, true);
echoAll();
