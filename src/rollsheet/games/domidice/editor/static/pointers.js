// What a mouse, a pen or fingers mean on the grid. One draws; two fingers zoom and scroll.

import { $ } from "../../static/dom.js";

const SLOP_PX = 8; // a finger has to move this far, or lift, before it draws
const PINCH_MS = 300; // a second finger within this time, or this way, was meant to come along
const PINCH_PX = 40;
const PINCH_SLACK = 1.15; // fingers that scroll never keep their distance exactly
const DOUBLE_CLICK_MS = 500;
const WHEEL_ZOOM = 0.01;

const distance = (one, other) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

function middleOf(pointers) {
  const mean = (key) => pointers.reduce((sum, each) => sum + each[key], 0) / pointers.length;
  return { clientX: mean("clientX"), clientY: mean("clientY") };
}

// `strokes` has isOnGrid(pointer), begin(pointer), extend(pointer) and takeBack().
export class Pointers {
  #down = new Map(); // each pointer's latest event
  #stroke = null; // { first, hasBegun }
  #pinch = null; // { spread, zoom, isZooming }
  #inDialog = null;

  constructor(viewport, strokes) {
    Object.assign(this, { viewport, strokes });
    const canvas = $("#canvas");
    canvas.onpointerdown = (event) => this.#press(event, canvas);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = canvas.onlostpointercapture = (event) => this.#lift(event);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Or the browser takes a quick stroke for a fling, and the next tap for the wish to stop it.
    for (const type of ["touchstart", "touchmove"]) {
      canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
    }
    // Focusing the grid would scroll it into view, away from under the pointer.
    canvas.onmousedown = (event) => event.preventDefault();
    addEventListener("pointerdown", (event) => (this.#inDialog = event.target.closest("dialog, .notice") && event));
  }

  #press(event, canvas) {
    if (event.button !== 0 || this.#endsDoubleClickInDialog(event)) return;
    canvas.focus({ preventScroll: true, focusVisible: false });
    canvas.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, event);
    if (this.#down.size > 1) return this.#beginPinch(event);
    this.#stroke = this.strokes.isOnGrid(event) ? { first: event, hasBegun: false } : null;
    if (event.pointerType !== "touch") this.#beginStroke();
  }

  // Its first click has closed the dialog or notice, and the second has landed on the grid behind.
  #endsDoubleClickInDialog(event) {
    const first = this.#inDialog;
    return first && event.timeStamp - first.timeStamp < DOUBLE_CLICK_MS && distance(first, event) < SLOP_PX;
  }

  #beginStroke() {
    if (!this.#stroke || this.#stroke.hasBegun) return;
    this.#stroke.hasBegun = true;
    this.strokes.begin(this.#stroke.first);
  }

  #beginPinch(event) {
    const [one, other] = this.#down.values();
    if (this.#stroke?.hasBegun) {
      const { first } = this.#stroke;
      if (event.timeStamp - first.timeStamp < PINCH_MS || distance(first, one) < PINCH_PX) this.strokes.takeBack();
    }
    this.#stroke = null;
    this.#pinch = { spread: distance(one, other) || 1, zoom: this.viewport.zoom, isZooming: false };
  }

  #move(event) {
    if (!this.#down.has(event.pointerId)) return;
    const before = middleOf([...this.#down.values()]);
    this.#down.set(event.pointerId, event);
    if (!this.#stroke) return this.#scroll(before);
    if (distance(this.#stroke.first, event) > SLOP_PX) this.#beginStroke();
    if (this.#stroke.hasBegun) this.strokes.extend(event);
  }

  // Where the grid can go no further, fingers scroll the page.
  #scroll(before) {
    const pointers = [...this.#down.values()], middle = middleOf(pointers);
    const [down] = this.viewport.scrollBy([middle.clientY - before.clientY, middle.clientX - before.clientX]);
    if (pointers.length > 1) {
      const growth = distance(pointers[0], pointers[1]) / this.#pinch.spread;
      this.#pinch.isZooming ||= Math.max(growth, 1 / growth) > PINCH_SLACK;
      if (this.#pinch.isZooming) return this.viewport.zoomTo(this.#pinch.zoom * growth, middle);
    }
    if (pointers[0].pointerType === "touch") scrollBy(0, -down);
  }

  #lift(event) {
    if (!this.#down.delete(event.pointerId)) return;
    if (event.type === "pointerup") this.#beginStroke(); // a tap
    this.#stroke = null;
  }

  // A touchpad's pinch comes as the wheel with Ctrl.
  #wheel(event) {
    if (event.ctrlKey || event.metaKey) {
      const turn = Math.max(-30, Math.min(event.deltaY, 30)); // a mouse's notch is far larger
      this.viewport.zoomTo(this.viewport.zoom * Math.exp(-turn * WHEEL_ZOOM), event);
      return event.preventDefault();
    }
    const way = event.shiftKey && !event.deltaX ? [0, -event.deltaY] : [-event.deltaY, -event.deltaX];
    const left = this.viewport.scrollBy(way);
    if (left.some((rest, axis) => Math.abs(rest - way[axis]) > 0.01)) event.preventDefault();
  }
}
