// Building the page. Text only ever becomes text nodes, never markup.

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

// An attribute whose value is a function is a listener for the event of that name.
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// What isn't a whole number goes to Python as typed, which says what is wrong with it.
export const asNumber = (text) => (/^-?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : text);

// A browser's own number box hides what it can't read, such as 12-3. So ours are text boxes with data-number.
export const valueOf = (box) => ("number" in box.dataset ? asNumber(box.value.trim()) : box.value);

// A form's values by name, without those left blank.
export function valuesOf(form) {
  const values = {};
  for (const control of form.elements) {
    if (control.type === "checkbox") values[control.name] = control.checked;
    else if (control.name && control.value.trim()) {
      values[control.name] = valueOf(control);
    }
  }
  return values;
}
