// Which keystrokes are undone together: a run of adding, of deleting, or through a list.
// So what was typed and then deleted, or typed over, is always a step of its own.

let run = {};

addEventListener("focusin", () => (run = {}));

function onlyAdds(after, before) {
  let same = 0;
  while (same < before.length && before[same] === after[same]) same += 1;
  return after.length > before.length && after.endsWith(before.slice(same));
}

// The gesture that an input event belongs to.
export function gestureOf({ target: box, inputType = "" }) {
  if (box.type === "checkbox") return null;
  const isDeleting = inputType.startsWith("delete");
  const isSameBox = run.box === box && run.gesture;
  const goesOn = isSameBox && (run.isDeleting ? isDeleting : box.matches("select, [type=color]") || onlyAdds(box.value, run.value));
  run = { box, value: box.value, isDeleting, gesture: goesOn ? run.gesture : Symbol("typing") };
  return run.gesture;
}

// Whether keys such as Ctrl+Z are this element's own.
export const takesText = (element) => element.matches("textarea, input:not([type])");
