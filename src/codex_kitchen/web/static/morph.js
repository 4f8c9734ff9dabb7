// Making the page match a newer copy of itself, without disturbing what its reader is doing.

// The reader decides what is open, and the form's script says when it is busy.
const OWN_ATTRIBUTES = new Set(["open", "aria-busy"]);

export function morph(old, fresh) {
  // A transcript is filled by its own requests.
  if (old.hasAttribute("data-source") || old.isEqualNode(fresh)) return;
  copyAttributes(old, fresh);
  morphChildren(old, fresh);
}

function copyAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (OWN_ATTRIBUTES.has(name) || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
}

// Children are paired by id, or else by kind and order. Moving an element would take the focus
// from it and reset its scrolling, so only the text between elements is ever put in afresh.
function morphChildren(old, fresh) {
  if (!old.firstElementChild && !fresh.firstElementChild) {
    if (old.textContent !== fresh.textContent) old.textContent = fresh.textContent;
    return;
  }
  const unpaired = Map.groupBy([...old.children].reverse(), keyOf);
  const wanted = [...fresh.childNodes].map((child) => {
    const kept = child.nodeType === Node.ELEMENT_NODE && unpaired.get(keyOf(child))?.pop();
    if (kept) morph(kept, child);
    return kept || child;
  });
  const staying = new Set(wanted);
  for (const child of [...old.childNodes]) if (!staying.has(child)) child.remove();
  let next = old.firstChild;
  for (const child of wanted) {
    if (child === next) next = next.nextSibling;
    else old.insertBefore(child, next);
  }
}

function keyOf(element) {
  return element.id ? `#${element.id}` : element.tagName;
}
