// The browser's host for the engine. Its files are joined in one scope, and start from page.js.
// Text only ever becomes text nodes, never markup.

const $ = (selector) => document.querySelector(selector);

function element(tag, attributes = {}, ...children) {
  const isSvg = ["svg", "circle", "polyline"].includes(tag);
  const made = isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

function replay(node, animation) {
  node.classList.remove(animation);
  requestAnimationFrame(() => node.classList.add(animation));
}

// A message above the board, until it is closed. The same one is never shown twice.
function notify(text, closeLabel) {
  if ([...document.querySelectorAll("#notices > div > span")].some((shown) => shown.textContent === text)) return;
  const close = element("button", { "aria-label": closeLabel }, "\u00d7");
  const notice = element("div", { dir: "auto" }, element("span", {}, text), close);
  close.onclick = () => notice.remove();
  $("#notices").append(notice);
}
