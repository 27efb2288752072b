// How large the board is shown: whole if that leaves room for a finger, and larger on request.

const THUMB = 46, LEAST_WHOLE = 27, ROOMY = 60, SMALL = 38; // a space's side, in pixels
const STAGE_PADDING = [16, 12];

class Zoom {
  constructor(view) {
    this.view = view;
    this.isIn = false;
    this.isForOneMove = false;
    this.fit();
  }

  fit() {
    const { kind: { size: [width, height] }, side, leastWidth = 0 } = this.view, stage = $("#stage");
    const across = (stage.clientWidth - STAGE_PADDING[0]) / width;
    const whole = Math.min(across, (stage.clientHeight - STAGE_PADDING[1]) / height);
    const readable = Math.min(across, leastWidth / width);
    const usual = Math.max(readable, whole * side >= LEAST_WHOLE ? whole : Math.min(across, ROOMY / side));
    const isLargePrint = document.documentElement.classList.contains("large-print");
    $("#zoom").hidden = usual * side >= SMALL && !isLargePrint;
    this.isIn &&= !$("#zoom").hidden;
    this.scale = this.isIn ? Math.max(THUMB / side, usual * (isLargePrint ? 2 : 1.3)) : usual;
    $("#zoom").setAttribute("aria-pressed", this.isIn);
    $("#board").style.cssText = `--mm:${this.scale}px;width:${Math.floor(width * this.scale)}px;height:${Math.floor(height * this.scale)}px`;
  }

  // A point of the window, in millimeters of the board.
  onBoard([x, y]) {
    const { left, top } = $("#board").getBoundingClientRect();
    return [(x - left) / this.scale, (y - top) / this.scale];
  }

  // What is at this point of the window stays there.
  set(isIn, point) {
    const stage = $("#stage"), { left, top, width, height } = stage.getBoundingClientRect();
    point ??= [left + width / 2, top + height / 2];
    const before = this.onBoard(point);
    Object.assign(this, { isIn, isForOneMove: false });
    this.fit();
    const after = this.onBoard(point);
    stage.scrollBy((before[0] - after[0]) * this.scale, (before[1] - after[1]) * this.scale);
  }

  forOneMove(point) {
    this.set(true, point);
    this.isForOneMove = true;
  }

  // After a roll, the board takes the place of the names, and somewhere to put it is in sight.
  reveal() {
    const stage = $("#stage"), board = $("#board"), edges = stage.getBoundingClientRect();
    stage.scrollTop = Math.max(stage.scrollTop, board.offsetTop - STAGE_PADDING[1] / 2);
    const isInSight = ({ node }) => {
      const { left, right, top, bottom } = node.getBoundingClientRect();
      return left >= edges.left && right <= edges.right && top >= edges.top && bottom <= edges.bottom;
    };
    const { fitting } = this.view;
    if (!fitting.some(isInSight)) fitting[0]?.node.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (!fitting.length) this.view.revealMarks();
  }
}
