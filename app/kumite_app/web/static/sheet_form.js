// "Add another" copies a list's last row, empty. Without it, each save offers one more row.
const NAMING = ["name", "id", "for", "list", "aria-describedby", "data-row"];

function rename(part, old, next) {
  for (const each of [part, ...part.querySelectorAll("*")]) {
    for (const key of NAMING.filter((key) => each.hasAttribute?.(key))) {
      each.setAttribute(key, each.getAttribute(key).replace(old, next));
    }
  }
}

// Choosing a kind of effect brings its keys. Without this, reading the form back does.
document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-kind]")) return;
  const keys = target.parentElement.nextElementSibling;
  const template = target.form.querySelector(`template[data-effect="${CSS.escape(target.value)}"]`);
  const fresh = template ? template.content.cloneNode(true) : new DocumentFragment();
  rename(fresh, "ROW", target.name.replace(/:kind$/, ""));
  for (const each of fresh.querySelectorAll("[id][name]")) {
    const before = keys.querySelector(`[id="${CSS.escape(each.id)}"]`);
    if (before?.type === each.type) Object.assign(each, { value: before.value, checked: before.checked });
  }
  keys.replaceChildren(fresh);
});

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-another]")) return;
  const last = target.previousElementSibling;
  const row = last.cloneNode(true);
  const old = last.dataset.row;
  const next = old.replace(/\d+$/, (number) => Number(number) + 1);
  rename(row, old, next);
  for (const keys of row.querySelectorAll("[data-keys]")) keys.replaceChildren();
  for (const each of row.querySelectorAll("input, select, textarea")) {
    if (each.type === "checkbox") each.checked = false;
    else each.value = "";
  }
  last.after(row);
  row.querySelector("input, select, textarea").focus();
});
