// "Add another" copies a list's last row, empty. Without it, each save offers one more row.
const NAMING = ["name", "id", "for", "list", "aria-describedby", "data-row"];

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-another]")) return;
  const last = target.previousElementSibling;
  const row = last.cloneNode(true);
  const old = last.dataset.row;
  const next = old.replace(/\d+$/, (number) => Number(number) + 1);
  for (const each of [row, ...row.querySelectorAll("*")]) {
    for (const key of NAMING.filter((key) => each.hasAttribute(key))) {
      each.setAttribute(key, each.getAttribute(key).replace(old, next));
    }
    if (each.type === "checkbox") each.checked = false;
    else if (each.matches("input, select, textarea")) each.value = "";
  }
  last.after(row);
  row.querySelector("input, select, textarea").focus();
});
