// A copy button takes the text at its link, or in the field that it names.

const SAID_MS = 1500;

async function textFor(button, field) {
  if (field) return field.value;
  const response = await fetch(button.href);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  event.preventDefault();
  const field = document.getElementById(button.dataset.copy);
  try {
    // Safari allows the write only during the click, so it is handed a promise of the text.
    const blob = textFor(button, field).then((text) => new Blob([text], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    button.classList.add("copied");
    setTimeout(() => button.classList.remove("copied"), SAID_MS);
  } catch {
    // Browsers give no clipboard to plain HTTP from another computer, so the text is shown to copy by hand.
    if (field) field.select();
    else window.open(button.href);
  }
});
