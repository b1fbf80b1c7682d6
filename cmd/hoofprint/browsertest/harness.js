// Builds the command, serves what it writes, and opens that in each browser.
// BROWSERS=chromium or BROWSERS=firefox runs the tests in one of them.
import assert from "node:assert/strict";
import {execFileSync, spawnSync} from "node:child_process";
import {once} from "node:events";
import fs from "node:fs";
import {createServer} from "node:http";
import {tmpdir} from "node:os";
import path from "node:path";
import {after, test} from "node:test";
import {setTimeout as sleep} from "node:timers/promises";
import {fileURLToPath, pathToFileURL} from "node:url";
import puppeteer from "puppeteer-core";

const scratch = fs.mkdtempSync(path.join(tmpdir(), "hoofprint-browsertest-"));
const command = path.join(scratch, "hoofprint");
execFileSync("go", ["build", "-o", command, "."], {cwd: fileURLToPath(new URL("..", import.meta.url))});

const running = new Map();
after(async () => {
  await Promise.all([...running.values()].map(browser => browser.close()));
  fs.rmSync(scratch, {recursive: true});
});

// launch returns a browser that all the tests with the same options share.
async function launch(program, options) {
  const key = JSON.stringify([program, options]);
  if (!running.has(key)) {
    const executablePath = execFileSync("which", [program], {encoding: "utf8"}).trim();
    running.set(key, await puppeteer.launch({executablePath, timeout: 120_000, ...options}));
  }
  return running.get(key);
}

// Each of these opens a tab for a reader with some preferences.
const browsers = {
  async chromium({origin, scheme, motion}) {
    const browser = await launch("chromium", {args: ["--no-sandbox"]}); // its sandbox cannot start as root
    await browser.defaultBrowserContext().overridePermissions(origin, ["clipboard-read", "clipboard-sanitized-write"]);
    const page = await browser.newPage();
    await page.emulateMediaFeatures([{name: "prefers-color-scheme", value: scheme}, {name: "prefers-reduced-motion", value: motion}]);
    return page;
  },
  // Firefox takes preferences only when it starts.
  async firefox({scheme, motion}) {
    const extraPrefsFirefox = {
      "layout.css.prefers-color-scheme.content-override": scheme === "dark" ? 0 : 1,
      "ui.prefersReducedMotion": motion === "reduce" ? 1 : 0,
      "dom.events.testing.asyncClipboard": true,
    };
    const browser = await launch("firefox-esr", {browser: "firefox", extraPrefsFirefox});
    return browser.newPage();
  },
};

// browserTest runs a test once in each browser, and gives it a new Site.
export function browserTest(name, run) {
  for (const browser of process.env.BROWSERS?.split(",") ?? Object.keys(browsers)) {
    test(`${name} (${browser})`, async () => {
      const site = new Site(browser);
      await once(site.server, "listening");
      try {
        await run(site);
      } finally {
        await site.close();
      }
    });
  }
}

const contentTypes = {
  ".html": "text/html", ".svg": "image/svg+xml", ".png": "image/png", ".gif": "image/gif", ".webp": "image/webp", ".mp4": "video/mp4",
};

// A Site is a folder that the command runs in, and that a static host serves.
class Site {
  dir = fs.mkdtempSync(path.join(scratch, "site-"));
  server = createServer((request, response) => this.#serve(request, response)).listen(0, "127.0.0.1");
  #pages = [];
  #errors = [];

  constructor(browser) {
    this.browser = browser;
  }

  get origin() {
    return `http://127.0.0.1:${this.server.address().port}`;
  }

  #serve(request, response) {
    const url = new URL(request.url, this.origin);
    const file = path.join(this.dir, decodeURIComponent(url.pathname));
    if (!fs.statSync(file, {throwIfNoEntry: false})?.isFile()) { // like most static hosts, it lists no folders
      response.writeHead(404).end();
      return;
    }
    if (url.searchParams.has("noscript")) response.setHeader("Content-Security-Policy", "script-src 'none'");
    response.setHeader("Content-Type", contentTypes[path.extname(file)] ?? "application/octet-stream");
    response.setHeader("Cache-Control", "max-age=600");
    response.end(fs.readFileSync(file));
  }

  // put writes files, given as {path: text}.
  put(files) {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(this.dir, name)), {recursive: true});
      fs.writeFileSync(path.join(this.dir, name), text);
    }
  }

  read(name) {
    return fs.readFileSync(path.join(this.dir, name), "utf8");
  }

  remove(name) {
    fs.rmSync(path.join(this.dir, name));
  }

  // hoofprint runs the command, checks its exit code and returns its standard output.
  // The arguments are a list, or a string to be split at its spaces.
  hoofprint(args, exitCode = 0) {
    const run = spawnSync(command, Array.isArray(args) ? args : args.split(" "), {cwd: this.dir, encoding: "utf8"});
    assert.equal(run.status, exitCode, run.stderr);
    return run.stdout;
  }

  // open opens a page in a new Tab. The test fails if its script throws.
  async open(address, {scheme = "light", motion = "no-preference", width = 1280, height = 900, scripts = true, fromDisk = false} = {}) {
    const page = await browsers[this.browser]({origin: this.origin, scheme, motion});
    this.#pages.push(page);
    const url = new URL(address, fromDisk ? pathToFileURL(this.dir + path.sep) : this.origin);
    if (scripts) page.on("pageerror", error => this.#errors.push(error.message));
    else url.search = "noscript";
    await page.setViewport({width, height});
    await page.goto(url.href);
    return new Tab(page, this.origin);
  }

  async close() {
    await Promise.all(this.#pages.map(page => page.close()));
    this.server.closeAllConnections();
    this.server.close();
    assert.deepEqual(this.#errors, []);
  }
}

// pageHelpers runs in the page. What it returns is the first argument of each function that a Tab runs there.
function pageHelpers() {
  const seen = selector => [...document.querySelectorAll(selector)].filter(e => e.checkVisibility({visibilityProperty: true}));
  return {
    $: selector => document.querySelector(selector),
    seen,
    // loaded returns the name of the file that an image or video shows, once it does.
    loaded: e => (e.naturalWidth || e.videoWidth) > 0 && new URL(e.currentSrc).pathname.split("/").pop(),
  };
}

// eventually repeats a check until it stops throwing.
export async function eventually(check) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(20);
  }
}

// A Tab's checks wait for what they expect. Its page is Puppeteer's, for all else.
class Tab {
  constructor(page, origin) {
    this.page = page;
    this.origin = origin;
  }

  // evaluate runs a function in the page, on the helpers and any further arguments.
  evaluate(inPage, ...args) {
    return this.page.evaluate(`(${inPage})((${pageHelpers})(), ...${JSON.stringify(args)})`);
  }

  holds(inPage, ...args) {
    return eventually(async () => assert.ok(await this.evaluate(inPage, ...args), `${inPage} does not hold`));
  }

  gives(inPage, expected, ...args) {
    return eventually(async () => assert.deepEqual(await this.evaluate(inPage, ...args), expected));
  }

  // reads checks the text of each visible element that a selector finds.
  reads(selector, ...texts) {
    return this.gives(({seen}, selector) => seen(selector).map(e => e.textContent), texts, selector);
  }

  // shows checks which file each visible image and video has loaded.
  shows(...names) {
    return this.gives(({seen, loaded}) => seen("img, video").map(loaded), names);
  }

  click(selector) {
    return this.page.click(selector);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  // linksResolve fetches every address in the page, and finds the target of every fragment.
  async linksResolve(atLeast) {
    const links = await this.evaluate(() => ["href", "src", "srcset", "poster", "data-dark"]
      .flatMap(name => [...document.querySelectorAll(`body [${name}]`)].map(e => e.getAttribute(name)))
      .filter(link => !(link.startsWith("#") && document.getElementById(link.slice(1))))
      .map(link => new URL(link, location).href));
    const addresses = new Set(links);
    assert.ok(addresses.size >= atLeast, `the page links only to ${links}`);
    for (const address of addresses) {
      assert.ok(address.startsWith(this.origin + "/") && !address.includes("#"), `${address} is elsewhere, or names no part of the page`);
      assert.equal((await fetch(address, {method: "HEAD"})).status, 200, address);
    }
  }
}
