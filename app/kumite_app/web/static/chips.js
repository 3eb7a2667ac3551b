// The chips, the builder and the map, which write in a post box.

const UNFINISHED = /(?:\b(?:then|and|with|using|use),?|:)$/i;
const AWAITS_TARGET = /\b(?:at|to|toward|from|on)$/i;
const PLACE = /-?[\d.]+, ?-?[\d.]+$/;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

function write(field, text) {
  field.value = text;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function withLine(text, line) {
  return text ? `${text}\n${line}` : line;
}

function endsWithChip(field, kind) {
  const line = ` ${field.value.trimEnd().split("\n").at(-1)}`;
  return [...field.form.querySelectorAll(kind)].some(({ dataset }) => line.endsWith(` ${dataset.words ?? dataset.target}`));
}

function withWords(field, words, actor) {
  if (!(field instanceof HTMLTextAreaElement)) return words;
  const text = field.value.trimEnd();
  const line = field.value.split("\n").at(-1).trim();
  const order = actor && !line.startsWith(`${actor}:`) ? `${actor}: ${words}` : words;
  if (UNFINISHED.test(line)) return `${text} ${order}`;
  return withLine(text, actor ? `${actor}: ${words}` : words);
}

function withTarget(field, chip) {
  const text = field.value.trimEnd();
  const name = chip.dataset.target;
  if (endsWithChip(field, ".technique")) return `${text} at ${name}`;
  const awaited = AWAITS_TARGET.test(text) || endsWithChip(field, ".chips [data-words]");
  // With nothing to aim, one's own minion is about to be given an order.
  if ("minion" in chip.dataset && !awaited) return withLine(text, `${name}: `);
  if (endsWithChip(field, ".target")) return `${text} and ${name}`;
  return `${text} ${name}`.trimStart();
}

function withPlace(field, place) {
  const text = field.value.trimEnd();
  if (PLACE.test(text)) return text.replace(PLACE, place);
  if (AWAITS_TARGET.test(text)) return `${text} ${place}`;
  if (endsWithChip(field, ".technique")) return `${text} at ${place}`;
  return withWords(field, `${field.form.querySelector("[data-move]").dataset.move} ${place}`);
}

function built(chip) {
  const [trigger, action] = chip.closest(".builder").querySelectorAll("select");
  return `if ${trigger.value}, then ${action.value}`;
}

document.addEventListener("click", (event) => {
  const chip = event.target.closest("[data-into]");
  const field = chip && document.getElementById(chip.dataset.into);
  if (!field) return;
  const { words, target, actor } = chip.dataset;
  if (target) write(field, withTarget(field, chip));
  else if ("build" in chip.dataset) write(field, withLine(field.value.trimEnd(), built(chip)));
  else write(field, withWords(field, words, actor));
  // Only a phrase that is left to finish takes the focus, which on a phone brings up the keyboard.
  if (words?.endsWith(" ")) field.focus();
});

function frameOf(map) {
  const [left, top, scale] = map.dataset.frame.split(" ").map(Number);
  return { left, top, scale };
}

function mark(map, [x, y]) {
  const { left, top, scale } = frameOf(map);
  const marker = map.querySelector(".chosen-place");
  marker.dataset.place = `${x}, ${y}`;
  marker.setAttribute("transform", `translate(${left + x * scale} ${top - y * scale})`);
  marker.removeAttribute("visibility");
  document.getElementById("chosen-words").textContent = `Marked: ${x}, ${y}`;
}

function markedOn(map) {
  return (map.querySelector(".chosen-place").dataset.place ?? map.dataset.start).split(",").map(Number);
}

function choose(map) {
  const field = document.getElementById(map.dataset.choosing);
  write(field, withPlace(field, markedOn(map).join(", ")));
}

document.addEventListener("click", (event) => {
  const map = event.target.closest("[data-choosing]");
  if (!map) return;
  const { left, top, scale } = frameOf(map);
  const point = new DOMPoint(event.clientX, event.clientY).matrixTransform(map.getScreenCTM().inverse());
  mark(map, [(point.x - left) / scale, (top - point.y) / scale].map(Math.round));
  choose(map);
});

document.addEventListener("keydown", (event) => {
  const map = event.target.closest("[data-choosing]");
  const step = ARROWS[event.key];
  if (!map || !(step || event.key === "Enter")) return;
  event.preventDefault();
  if (step) mark(map, markedOn(map).map((metres, axis) => Math.round(metres) + step[axis]));
  else choose(map);
});
