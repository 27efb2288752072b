// The browser's storage. All tabs share it, and so may other files.

// Android gives a file another content: address each time.
const PLACE = /^(file|https?):/.test(location.protocol) ? location.pathname : "";
// In a sandboxed frame the origin is hidden, and cookies are forbidden.
const IS_LOCAL_FILE = location.protocol === "file:" && top === window;

class PageStorage {
  // `refused` is called when the browser won't keep something.
  constructor(refused) {
    this.refused = refused;
    this.unkept = new Map();
  }

  read(key) {
    if (this.unkept.has(key)) return this.unkept.get(key);
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  // Whether it will outlast this tab.
  write(key, text) {
    try {
      localStorage.setItem(key, text);
      this.unkept.delete(key);
      return true;
    } catch {
      this.unkept.set(key, text);
      this.refused();
      return false;
    }
  }

  remove(key) {
    this.unkept.delete(key);
    if (this.read(key) !== null) localStorage.removeItem(key);
    for (const [waiting, text] of [...this.unkept]) this.write(waiting, text); // there may be room now
  }

  // Firefox gives each file a storage of its own, and only its cookies follow a file that is moved.
  notePlace(page) {
    if (IS_LOCAL_FILE) document.cookie = `rollsheet${page}=${encodeURIComponent(PLACE)};path=/;max-age=31536000`;
  }

  // Where else this page was played, or nothing.
  otherPlace(page) {
    const noted = IS_LOCAL_FILE && document.cookie.split(`rollsheet${page}=`)[1]?.split(";")[0];
    return noted && decodeURIComponent(noted) !== PLACE && decodeURIComponent(decodeURIComponent(noted));
  }

  keys() {
    try {
      return [...new Set([...Object.keys(localStorage), ...this.unkept.keys()])];
    } catch {
      return [...this.unkept.keys()];
    }
  }
}
