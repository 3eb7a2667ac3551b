// Unsent posts, kept in the browser so that they outlive the tab and the fight.

const shelf = () => document.getElementById("drafts");
const keyOf = (form) => `${shelf().dataset.owner}${form.dataset.draft}`;

export function keptDraft(form) {
  return JSON.parse(localStorage.getItem(keyOf(form)));
}

export function keepDraft(form, text, begun) {
  localStorage.setItem(keyOf(form), JSON.stringify({ text, begun, title: form.dataset.title }));
}

// Another tab may have kept a newer one since.
export function dropDraft(form, text) {
  if (keptDraft(form)?.text === text) localStorage.removeItem(keyOf(form));
}

function card(key) {
  const { text, begun, title } = JSON.parse(localStorage.getItem(key));
  const made = document.getElementById("draft-card").content.firstElementChild.cloneNode(true);
  made.querySelector(".caution").textContent = `An unsent draft: ${title}, round ${begun}.`;
  made.querySelector(".kept-text").textContent = text;
  made.querySelector("button").addEventListener("click", () => {
    localStorage.removeItem(key);
    made.remove();
  });
  return made;
}

// Shows the drafts that have no box on this page.
export function showStrayDrafts() {
  const place = shelf();
  if (!place) return;
  const boxed = [...document.querySelectorAll("form[data-draft]")].map(keyOf);
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(place.dataset.owner) && !boxed.includes(key));
  const cards = keys.sort().map(card);
  if (cards.map((each) => each.textContent).join("") !== place.textContent) place.replaceChildren(...cards);
}
