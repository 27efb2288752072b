// mutool run mupdf.js FILE SAVED: does what each line of standard input says. See mupdf.py.

var pdf = new PDFDocument(scriptArgs[0]);
pdf.enableJS();
pdf.enableJournal(); // as its viewer does
var page = pdf.loadPage(0), bounds = page.bound(), focused = null;

var commands = {
  click: function (across, down) {
    var x = across * bounds[2], y = down * bounds[3];
    var widget = page.getWidgets().filter(function (each) {
      var edges = each.getRect();
      return edges[0] <= x && x <= edges[2] && edges[1] <= y && y <= edges[3];
    })[0];
    if (widget) widget.eventDown();
    if (focused) focused.eventBlur();
    focused = widget;
    if (!widget) return;
    widget.eventFocus();
    widget.eventUp();
  },
  enter: function (text) {
    focused.setTextValue(text);
  },
  save: function () {
    pdf.save(scriptArgs[1]);
  }
};

while (true) {
  try {
    var words = JSON.parse(readline());
  } catch (end) {
    break;
  }
  commands[words[0]].apply(null, words.slice(1));
  page.update(); // the viewer draws the page after each event
  write("done\n");
}
