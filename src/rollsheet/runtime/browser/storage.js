// Where a page keeps its games between visits. All tabs of one page share them.

class PageStorage {
  // `refused` is called when the browser won't keep something.
  constructor(pageId, refused) {
    // Files may share one storage. Android gives a file another content: address each time.
    const place = /^(file|https?):/.test(location.protocol) ? location.pathname : "";
    this.prefix = `rollsheet:${pageId}:${place}:`;
    this.refused = refused;
    this.unkept = new Map();
  }

  read(key) {
    if (this.unkept.has(key)) return this.unkept.get(key);
    try {
      return localStorage.getItem(this.prefix + key);
    } catch {
      return null;
    }
  }

  // Whether it will outlast this tab.
  write(key, text) {
    try {
      localStorage.setItem(this.prefix + key, text);
      this.unkept.delete(key);
      return true;
    } catch {
      this.holdBack(key, text);
      return false;
    }
  }

  holdBack(key, text) {
    this.unkept.set(key, text);
    this.refused();
  }
}
