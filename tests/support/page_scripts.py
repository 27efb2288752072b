"""A web page's scripts with no browser, for what needs no screen."""

import json
import re

_LOAD = """(() => {
  globalThis.page = new Function("location", `return ${given.source}`)({ protocol: "about:" });
  const { script, pageData } = given.data, [{ game, table, words }] = script.tables;
  table.pageData = pageData.values[0];
  globalThis.boardWith = (state) => {
    const rules = page.Rollsheet.games[game];
    const board = new page.PageBoard(table, script.words[words], state, rules);
    return { board, table, moves: new page.Rollsheet.Moves(board, rules) };
  };
  return true;
})()"""


def scripts_of(node, path, *names):
    """Load a page of one board. `page` then has these names, and `boardWith` makes its board."""
    html = path.read_text("utf-8")
    data = re.search(r'id="rollsheet-boards">(.*?)</script>', html, re.DOTALL)[1]
    code = re.search(r"<script>(\(function\(\).*?)</script>", html, re.DOTALL)[1]
    start, _, end = code.rpartition("Rollsheet.start()")
    exports = f"return {{ Rollsheet, PageBoard, {', '.join(names)} }};"
    node.start_afresh()
    node.run(_LOAD, source=start + exports + end, data=json.loads(data))
    return node
