// Changing a piece of the page in place, so that focus, typing and open details survive.

/** Make `parent`'s children like `wanted`. Give an id to whatever may move.
 * @param {Element} parent @param {Iterable<Node>} wanted */
export function morph(parent, wanted) {
  const nodes = [...wanted];
  const ids = new Set(nodes.map(idOf));
  for (const child of [...parent.children])
    if (idOf(child) && !ids.has(idOf(child))) child.remove();
  nodes.forEach((node, index) => {
    const spare = [...parent.childNodes].slice(index);
    const kept = spare.find((old) => old.nodeName === node.nodeName && idOf(old) === idOf(node));
    if (!kept) {
      parent.insertBefore(node, spare[0] ?? null);
      return;
    }
    // Moving an element takes its focus away, so the others move round it.
    if (kept.contains(document.activeElement)) kept.after(...spare.slice(0, spare.indexOf(kept)));
    else if (kept !== spare[0]) parent.insertBefore(kept, spare[0]);
    update(kept, node);
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild?.remove();
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.getAttribute("id") : null);

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morph(old, fresh.childNodes);
}
