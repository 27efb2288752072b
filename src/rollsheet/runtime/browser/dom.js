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
function notify(text, closeLabel, offer) {
  if ([...document.querySelectorAll("#notices > div > span")].some((shown) => shown.textContent === text)) return;
  const close = element("button", { "aria-label": closeLabel }, "\u00d7");
  const notice = element("div", { dir: "auto", class: offer ? "offer" : "" }, element("span", {}, text), offer ?? "", close);
  close.onclick = () => notice.remove();
  $("#notices").append(notice);
}

function button(caption, onclick) {
  return Object.assign(element("button", {}, caption), { onclick });
}

// `answers` has an action for each caption. Closing the question does nothing.
function ask(title, text, answers) {
  const dialog = $("#question");
  $("#question-title").textContent = title;
  $("#question-text").textContent = text;
  $("#question .choices").replaceChildren(...Object.entries(answers).map(([caption, action]) => button(caption, () => {
    dialog.close();
    action();
  })));
  dialog.showModal();
}
