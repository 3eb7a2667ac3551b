// Brings part of the page up to date in place, so that typing, open folds and focus are left alone.

// An element that has been taken off the page comes back as it was, with any half-typed text.
const shelved = new Map();

export function merge(shown, fresh) {
  if (shown.nodeType !== Node.ELEMENT_NODE) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
  } else if (shown instanceof HTMLTextAreaElement) {
    const edited = shown.value !== shown.dataset.sent;
    mergeAttributes(shown, fresh);
    if (!edited && shown.value !== shown.dataset.sent) shown.value = shown.dataset.sent;
  } else if (!shown.hasAttribute("data-own") && !shown.isEqualNode(fresh)) {
    mergeAttributes(shown, fresh);
    mergeChildren(shown, fresh);
  }
}

function mergeAttributes(shown, fresh) {
  const typedInto = shown instanceof HTMLInputElement && shown.type !== "hidden";
  const usersOwn = typedInto ? ["value", "checked"] : ["open"];
  for (const name of new Set([...shown.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (usersOwn.includes(name) || value === shown.getAttribute(name)) continue;
    if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
}

function mergeChildren(shown, fresh) {
  const named = new Map([...shown.children].map((child) => [child.id, child]));
  const unnamed = [...shown.childNodes].filter((child) => !child.id);
  const wanted = [...fresh.childNodes].map((child) => {
    const twin = child.id ? (named.get(child.id) ?? shelved.get(child.id)) : takeAlike(unnamed, child);
    if (!twin) return child;
    merge(twin, child);
    return twin;
  });
  const staying = new Set(wanted);
  for (const child of [...shown.childNodes].filter((each) => !staying.has(each))) {
    if (child.id && child.querySelector("textarea")) shelved.set(child.id, child);
    child.remove();
  }
  wanted.forEach((child, place) => {
    if (shown.childNodes[place] !== child) shown.insertBefore(child, shown.childNodes[place] ?? null);
  });
}

function takeAlike(nodes, like) {
  const place = nodes.findIndex((node) => node.nodeName === like.nodeName);
  return place < 0 ? null : nodes.splice(place, 1)[0];
}
