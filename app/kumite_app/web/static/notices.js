// Keeps a floating notice clear of the button that was pressed, and removes a refusal that no longer holds.
const notices = document.getElementById("notices");
let pressed = null;
let refusedAt = record();

function record() {
  return ["#heading .eyebrow", "#rounds"].map((part) => document.querySelector(part)?.textContent).join();
}

function dropRefusal() {
  if (notices.classList.contains("floating")) notices.querySelector(".refused")?.remove();
}

function uncover() {
  if (!pressed?.isConnected) return;
  const [cover, under] = [notices, pressed].map((each) => each.getBoundingClientRect());
  const across = under.left < cover.right && cover.left < under.right;
  if (across && under.top < cover.bottom && cover.top < under.bottom) notices.classList.toggle("flipped");
}

new MutationObserver(() => {
  refusedAt = record();
  notices.classList.remove("flipped");
  uncover();
}).observe(notices, { childList: true });

document.addEventListener("submit", (event) => (pressed = event.submitter));
document.addEventListener("scroll", uncover, { passive: true });
document.addEventListener("merged", () => record() !== refusedAt && dropRefusal());
// The echo takes over from here. Other forms have none, so their refusal stays to be read while they are mended.
document.addEventListener("input", (event) => event.target.closest("[data-echo]") && dropRefusal());
