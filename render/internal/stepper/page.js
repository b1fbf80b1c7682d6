// Shows the frames that hoofprint has worked out. It searches nothing, and draws no tile itself.
"use strict";

/** @import {Film, Frame, Log, Next, Queue, Reel, Story, Words} from "./types.js" */
/** @typedef {{x: number, y: number}} Point */

/**
 * Returns an element that the page is sure to have.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 */
function required(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}

/**
 * Makes an element. A string among its children is always text, never markup.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} values
 */
function fillIn(template, values) {
  return template.replace(/\{(\w+)\}/g, (braces, name) => values[name]?.toLocaleString("en") ?? braces);
}

/** @param {number[]} deltas */
function sums(deltas) {
  const values = Int32Array.from(deltas);
  for (let i = 1; i < values.length; i++) values[i] += values[i - 1];
  return values;
}

/**
 * Returns the indices at which each value stands.
 * @param {Int32Array} values
 */
function indicesByValue(values) {
  /** @type {Map<number, number[]>} */
  const indices = new Map();
  values.forEach((value, i) => {
    if (!indices.has(value)) indices.set(value, []);
    indices.get(value)?.push(i);
  });
  return indices;
}

/** @param {string} id */
function unpack(id) {
  const text = atob(JSON.parse(required(document, `#${id}`, HTMLScriptElement).text));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Paints a reel's frames on a canvas, in any order. */
class Projector {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Film} film
   * @param {Reel} reel
   * @param {Uint8Array} blockPixels
   */
  constructor(canvas, film, reel, blockPixels) {
    this.reel = reel;
    this.blockPixels = blockPixels;
    this.blockEnds = sums(film.blockEnds);
    this.inks = new Uint32Array(Uint8Array.from(film.inks).buffer);
    this.slots = sums(reel.slots);
    this.ends = sums(reel.ends);
    this.shown = new Int32Array((reel.columns.length - 1) * (reel.rows.length - 1)).fill(-1);
    this.wanted = this.shown.slice();
    this.applied = 0;
    this.canvas = canvas;
    this.whole = new OffscreenCanvas(reel.inked.width, reel.inked.height);
    this.image = new ImageData(reel.inked.width, reel.inked.height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    canvas.style.aspectRatio = `${reel.inked.width} / ${reel.inked.height}`;
    new ResizeObserver(() => this.present()).observe(canvas);
  }

  /** Copies the frame to the screen. A browser that shrinks a canvas to under half its size skips pixels, and thin lines vanish. */
  present() {
    const {canvas, whole} = this;
    const shrunk = canvas.clientWidth * devicePixelRatio / whole.width;
    const scale = shrunk < 0.5 ? shrunk : 1;
    canvas.width = Math.round(whole.width * scale);
    canvas.height = Math.round(whole.height * scale);
    const context = canvas.getContext("2d");
    if (!context) return;
    context.imageSmoothingQuality = "medium";
    context.drawImage(whole, 0, 0, canvas.width, canvas.height);
  }

  /** @param {number} frame */
  show(frame) {
    const {reel, shown, wanted} = this;
    // The first frame fills every slot, so going back is going forward from the start.
    if (this.ends[frame] < this.applied) this.applied = 0;
    for (; this.applied < this.ends[frame]; this.applied++) wanted[this.slots[this.applied]] = reel.blocks[this.applied];

    const across = reel.columns.length - 1;
    let top = Infinity;
    let bottom = 0;
    for (let slot = 0; slot < shown.length; slot++) {
      if (shown[slot] === wanted[slot]) continue;
      const row = Math.floor(slot / across);
      shown[slot] = wanted[slot];
      this.paint(shown[slot], slot % across, row);
      top = Math.min(top, reel.rows[row]);
      bottom = reel.rows[row + 1];
    }
    if (top >= bottom) return;
    this.whole.getContext("2d")?.putImageData(this.image, 0, 0, 0, top - reel.inked.y, reel.inked.width, bottom - top);
    this.present();
  }

  /**
   * @param {number} block
   * @param {number} column
   * @param {number} row
   */
  paint(block, column, row) {
    const {pixels, inks, blockPixels} = this;
    const {columns, rows, inked} = this.reel;
    const width = columns[column + 1] - columns[column];
    const left = Math.max(columns[column], inked.x);
    const right = Math.min(columns[column + 1], inked.x + inked.width);
    const bottom = Math.min(rows[row + 1], inked.y + inked.height);
    const start = block > 0 ? this.blockEnds[block - 1] : 0;
    for (let y = Math.max(rows[row], inked.y); y < bottom; y++) {
      const from = start + (y - rows[row]) * width - columns[column];
      const to = (y - inked.y) * inked.width - inked.x;
      for (let x = left; x < right; x++) pixels[to + x] = inks[blockPixels[from + x]];
    }
  }
}

/**
 * What was known of a state at some step.
 * @typedef {object} State
 * @property {number} node
 * @property {number} price
 * @property {number[]} moves its cheapest ways in
 * @property {"waiting" | "settled" | "abandoned"} status
 * @property {number} step since which it has had that status
 */

/** Looks up what a search knew at a step. */
class Knowledge {
  /** @param {Log} log */
  constructor(log) {
    this.log = log;
    this.walls = new Set(sums(log.walls));
    this.cells = sums(log.cells);
    this.begins = sums(log.begins);
    this.firsts = sums(log.firsts);
    this.steps = sums(log.steps);
    this.froms = sums(log.froms);
    this.prices = sums(log.prices);
    this.nodesOn = indicesByValue(this.cells);
    this.nodes = sums(log.nodes);
    this.eventsOf = indicesByValue(this.nodes);
    // Only some events have a move or a price. These count those that come before each.
    this.moveOf = new Int32Array(log.kinds.length + 1);
    this.priceOf = new Int32Array(log.kinds.length + 1);
    for (let event = 0; event < log.kinds.length; event++) {
      this.moveOf[event + 1] = this.moveOf[event] + Number(log.kinds[event] !== "s");
      this.priceOf[event + 1] = this.priceOf[event] + Number(log.kinds[event] === "w");
    }
  }

  /** @param {number} cell */
  point(cell) {
    return {x: cell % this.log.width, y: Math.floor(cell / this.log.width)};
  }

  /** @param {number} cell */
  position(cell) {
    const {x, y} = this.point(cell);
    return fillIn(this.log.words.position, {x: String(x), y: String(y)});
  }

  /**
   * Returns the cell of the latest state to be settled by a step or, before any is, of the start.
   * @param {number} steps
   */
  cellSettledAt(steps) {
    const event = this.steps.findLastIndex((step, i) => step <= steps && this.log.kinds[i] === "s");
    return this.cells[this.nodes[Math.max(event, 0)]];
  }

  /** @param {number} node */
  name(node) {
    return `${this.position(this.cells[node])} ${this.log.detailTexts[this.log.details[node]]}`.trim();
  }

  /**
   * @param {number} node
   * @param {number} steps
   * @returns {State} with no moves if it had not been reached
   */
  state(node, steps) {
    /** @type {State} */
    const state = {node, price: 0, moves: [], status: "waiting", step: 0};
    for (const event of this.eventsOf.get(node) ?? []) {
      const step = this.steps[event];
      const kind = this.log.kinds[event];
      if (step > steps) break;
      if (kind === "w") Object.assign(state, {price: this.prices[this.priceOf[event]], moves: [], status: "waiting", step});
      if (kind !== "s") state.moves.push(this.moveOf[event]);
      else if (state.status !== "settled") Object.assign(state, {status: "settled", step});
    }
    return state;
  }

  /**
   * Returns a tile's states in the latest search that has come to it: the settled in their order, and then the rest.
   * @param {number} cell
   * @param {Words} now
   */
  statesOn(cell, now) {
    const known = (this.nodesOn.get(cell) ?? []).map(node => this.state(node, now.steps)).filter(state => state.moves.length > 0);
    const latest = known.at(-1)?.node ?? 0;
    const search = this.firsts.findLastIndex(first => first <= latest);
    const over = now.over || this.begins[search + 1] <= now.steps;
    const states = known.filter(state => state.node >= this.firsts[search]);
    const settled = states.filter(state => state.status === "settled").sort((a, b) => a.step - b.step);
    const keyOf = (/** @type {State} */ state) => this.log.keys[state.price] ?? 0;
    const others = states.filter(state => state.status !== "settled").sort((a, b) => keyOf(a) - keyOf(b));
    if (over) for (const state of others) state.status = "abandoned";
    return [...settled, ...others];
  }

  /**
   * Returns the cells from a state back to its start, as runs with a jump between each and the next.
   * @param {number} node
   * @param {number} steps
   */
  wayBack(node, steps) {
    const jump = -2;
    const runs = [[this.cells[node]]];
    const passed = new Set(); // a faulty solver's ways in may go round in a circle
    while (!passed.has(node)) {
      passed.add(node);
      const move = this.state(node, steps).moves.at(-1);
      if (move === undefined || this.froms[move] < 0) break;
      node = this.froms[move];
      const course = this.log.courses[move];
      if (course === jump) runs.push([]);
      runs.at(-1)?.push(...sums(course >= 0 ? this.log.ways[course] : []).reverse(), this.cells[node]);
    }
    return runs;
  }

  /**
   * Says why a tile is not the next to be settled.
   * @param {number} cell
   * @param {Words} now
   * @param {Next} next
   */
  whyNot(cell, now, next) {
    const {reasons, figures, keys} = this.log;
    const states = this.statesOn(cell, now);
    const state = states.find(s => s.status === "waiting") ?? states.find(s => s.status === "settled");
    if (!state) return fillIn(this.walls.has(cell) ? reasons.wall : reasons.unreached, {tile: this.position(cell)});
    const first = this.state(next.node, now.steps);
    const lead = reasons.behind ? (keys[state.price] ?? NaN) - (keys[first.price] ?? NaN) : NaN; // NaN where keys cannot be compared
    let reason = reasons.later;
    if (state.status === "settled") reason = reasons.settled;
    else if (lead > 0) reason = reasons.behind;
    else if (lead === 0) reason = reasons.tied;
    const [key, lowest] = [state, first].map(({price}) => figures[price].at(-1) ?? "");
    return fillIn(reason, {state: this.name(state.node), step: state.step, key, lowest});
  }
}

/**
 * Returns an SVG path through the middles of some tiles.
 * @param {Point[]} tiles
 */
function lineThrough(tiles) {
  return `M${tiles.map(({x, y}) => `${x + 0.5} ${y + 0.5}`).join("L")}`;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {Record<string, string | number | boolean>} attributes
 */
function setAttributes(parent, selector, attributes) {
  for (const element of parent.querySelectorAll(selector)) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  }
}

/** One search: its board, its words and the tile that the reader has picked. */
class Panel {
  /** @type {Words | undefined} */
  now;
  /** @type {number | undefined} the tile that was clicked, or picked by the keys */
  pinned;
  /** @type {number | undefined} */
  hovered;
  /** @type {number | undefined} the state whose way back is shown, if the reader has chosen among a tile's */
  chosen;
  /** @type {Knowledge | undefined} */
  #knowledge;

  /**
   * @param {Element} root
   * @param {Story} story
   * @param {number} index
   * @param {Uint8Array} blockPixels
   * @param {(panel: Panel, cell: number) => void} onPick
   */
  constructor(root, story, index, blockPixels, onPick) {
    this.root = root;
    this.reel = story.film.reels[index];
    this.log = story.histories.at(index);
    this.board = required(root, ".board", HTMLElement);
    this.queue = required(root, ".queue", HTMLDetailsElement);
    this.projector = new Projector(required(root, "canvas", HTMLCanvasElement), story.film, this.reel, blockPixels);

    // The overlay's unit is a tile.
    const {inked, board, view} = this.reel;
    const across = view.width / board.width;
    const down = view.height / board.height;
    this.area = {x: view.x + (inked.x - board.x) * across, y: view.y + (inked.y - board.y) * down, width: inked.width * across, height: inked.height * down};
    setAttributes(this.board, "svg", {viewBox: Object.values(this.area).join(" ")});
    setAttributes(this.board, ".outline", this.area);
    this.board.style.setProperty("--ratio", String(inked.width / inked.height));
    this.board.style.setProperty("--tiles", String(this.area.width));
    if (this.log) this.listen(onPick);
  }

  /** It is built on first use, since a long search takes a while to index. */
  get knowledge() {
    if (this.log) this.#knowledge ??= new Knowledge(this.log);
    return this.#knowledge;
  }

  /** @param {(panel: Panel, cell: number) => void} onPick */
  listen(onPick) {
    const {board} = this;
    board.addEventListener("pointermove", event => this.hover(event, this.cellAt(event)));
    board.addEventListener("pointerleave", event => this.hover(event, undefined));
    this.queue.addEventListener("pointerleave", () => this.showTile());
    // After a click the arrow keys should still step, so the board takes the focus only from the keyboard.
    board.addEventListener("mousedown", event => {
      event.preventDefault();
      required(document, "main", HTMLElement).focus({preventScroll: true});
    });
    board.addEventListener("click", event => {
      const cell = this.cellAt(event);
      this.pin(cell === this.pinned ? undefined : cell);
      if (cell !== undefined) onPick(this, cell);
    });
    board.addEventListener("keydown", event => {
      const move = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]}[event.key];
      if (event.key === "Enter" && this.pinned !== undefined) onPick(this, this.pinned);
      if (!move || !this.knowledge || event.altKey || event.metaKey) return;
      event.preventDefault();
      const {x, y} = this.knowledge.point(this.pinned ?? this.knowledge.cells[0]);
      const stride = this.pinned === undefined ? 0 : 1;
      this.pin(this.cellNear(x + move[0] * stride, y + move[1] * stride));
    });
  }

  /**
   * Returns the tile under the pointer or, where tiles are too small to aim at, the nearest that is no wall.
   * @param {MouseEvent} event
   */
  cellAt(event) {
    const aim = 8; // pixels
    const {left, top, width, height} = this.board.getBoundingClientRect();
    const x = this.area.x + (event.clientX - left) / width * this.area.width;
    const y = this.area.y + (event.clientY - top) / height * this.area.height;
    const {view} = this.reel;
    if (x < view.x || x >= view.x + view.width || y < view.y || y >= view.y + view.height) return undefined;
    const reach = width / this.area.width < aim ? [-1, 0, 1] : [0];
    const near = reach.flatMap(dy => reach.map(dx => ({x: Math.floor(x) + dx, y: Math.floor(y) + dy})));
    /** @param {Point} tile */
    const distance = tile => Math.hypot(tile.x + 0.5 - x, tile.y + 0.5 - y);
    const cells = near.sort((a, b) => distance(a) - distance(b)).map(tile => this.cellNear(tile.x, tile.y));
    return cells.find(cell => !this.knowledge?.walls.has(cell)) ?? cells[0];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  cellNear(x, y) {
    const {view} = this.reel;
    const column = Math.max(view.x, Math.min(x, view.x + view.width - 1));
    const row = Math.max(view.y, Math.min(y, view.y + view.height - 1));
    return row * (this.log?.width ?? 0) + column;
  }

  /**
   * @param {PointerEvent} event
   * @param {number | undefined} cell
   */
  hover(event, cell) {
    if (event.pointerType === "touch" || cell === this.hovered) return;
    this.hovered = cell;
    this.showTile();
  }

  /** @param {number | undefined} cell */
  pin(cell) {
    this.pinned = cell;
    this.hovered = undefined;
    this.chosen = undefined;
    this.showTile();
  }

  /**
   * @param {number} frame
   * @param {Words} words
   */
  show(frame, words) {
    this.now = words;
    this.projector.show(frame);
    this.root.classList.toggle("searching", !words.over);
    required(this.root, ".figures", HTMLElement).replaceChildren(
      ...words.figures.map(f => make("div", "", make("dt", "", f.label), make("dd", f.tone, f.value))));
    const step = required(this.root, ".step", HTMLElement);
    step.hidden = words.cards.length === 0 && !words.text;
    step.replaceChildren(
      ...words.cards.map(c => make("p", "card", make("small", "", c.heading), " ", make("b", c.tone, c.value), " ", make("span", "", c.detail))),
      make("p", "", words.text));
    this.queue.hidden = !words.queue;
    if (words.queue) this.showQueue(words.queue);
    this.showTile();
    this.follow(words);
  }

  /**
   * Pans a board that is larger than its window, if the state that a step settles is near the edge or past it.
   * @param {Words} words
   */
  follow({steps, over}) {
    const pane = required(this.root, ".window", HTMLElement);
    const {offsetWidth, offsetHeight} = this.board;
    const pans = offsetWidth > pane.clientWidth + 1 || offsetHeight > pane.clientHeight + 1;
    required(this.root, ".swipe", HTMLElement).hidden = !pans;
    if (!pans || over || !this.knowledge) return;
    const tile = this.knowledge.point(this.knowledge.cellSettledAt(steps));
    const side = offsetWidth / this.area.width;
    const x = (tile.x + 0.5 - this.area.x) * side;
    const y = (tile.y + 0.5 - this.area.y) * side;
    const margin = 1.5 * side; // its neighbours change too
    pane.scrollLeft = Math.max(x + margin - pane.clientWidth, Math.min(pane.scrollLeft, x - margin));
    pane.scrollTop = Math.max(y + margin - pane.clientHeight, Math.min(pane.scrollTop, y - margin));
  }

  /** @param {Queue} queue */
  showQueue(queue) {
    const titles = queue.columns.map(({title, chars}) => {
      const heading = make("th", "", title);
      heading.style.setProperty("--chars", String(chars));
      return heading;
    });
    const head = make("tr", "", ...titles, make("td", ""));
    const rows = queue.rows.map(({node, cells, change = "", working = "", skipped}) => {
      const note = make("div", "", make("b", "", change), " ", make("span", "", working));
      const row = make("tr", "", ...cells.map((text, i) => make(i === 0 ? "th" : "td", "", text)), make("td", "", note));
      row.classList.toggle("changed", Boolean(change));
      row.classList.toggle("after-gap", Boolean(skipped));
      row.addEventListener("pointerenter", () => this.drawWay(this.knowledge?.cells[node], node));
      return row;
    });
    required(this.queue, "summary", HTMLElement).replaceChildren(queue.heading, " ", make("small", "", queue.omitted));
    const table = required(this.queue, "table", HTMLElement);
    table.hidden = rows.length === 0;
    table.replaceChildren(make("thead", "", head), make("tbody", "", ...rows));
  }

  showTile() {
    const cell = this.hovered ?? this.pinned;
    const list = this.root.querySelector(".states");
    if (cell === undefined || !this.knowledge || !this.now) {
      list?.replaceChildren();
      this.drawWay();
      return;
    }
    const {knowledge} = this;
    const states = knowledge.statesOn(cell, this.now);
    const traced = states.find(state => state.node === this.chosen) ?? states.at(0);
    this.drawWay(cell, traced?.node);
    if (traced) {
      list?.replaceChildren(make("ul", "", ...states.map(state => this.stateItem(knowledge, state, state === traced))));
      return;
    }
    const {wall, unreached} = knowledge.log.words;
    list?.replaceChildren(make("p", "", make("b", "", knowledge.position(cell)), " ", knowledge.walls.has(cell) ? wall : unreached));
  }

  /**
   * @param {Knowledge} knowledge
   * @param {State} state
   * @param {boolean} traced
   */
  stateItem(knowledge, state, traced) {
    const {words, figures} = knowledge.log;
    const price = figures[state.price].map((figure, i) => `${words.figures[i]} ${figure}`).join(", ");
    const froms = state.moves.map(move => knowledge.froms[move]).filter(from => from >= 0).map(from => knowledge.name(from));
    const origin = froms.length > 0 ? fillIn(words.from, {states: new Intl.ListFormat("en").format(froms)}) : words.start;
    const past = [fillIn(words[state.status], {step: state.step}), origin].filter(Boolean).join(", ");
    const button = make("button", "", make("b", "", knowledge.name(state.node)), " ", price, " ", make("small", "", past));
    button.setAttribute("aria-pressed", String(traced));
    button.addEventListener("click", () => {
      this.chosen = state.node;
      this.showTile();
      required(this.root, '.states [aria-pressed="true"]', HTMLElement).focus();
    });
    return make("li", "", button);
  }

  /**
   * Rings a tile, and draws the way back from one of its states. With no tile it clears the board of both.
   * @param {number} [cell]
   * @param {number} [node]
   */
  drawWay(cell, node) {
    this.board.classList.toggle("picked", cell !== undefined);
    if (cell === undefined || !this.knowledge || !this.now) return;
    const {knowledge} = this;
    const runs = node === undefined ? [] : knowledge.wayBack(node, this.now.steps).map(run => run.map(c => knowledge.point(c)));
    const jumps = runs.slice(1).map((run, i) => lineThrough([runs[i][runs[i].length - 1], run[0]]));
    setAttributes(this.board, ".way", {d: runs.map(lineThrough).join("")});
    setAttributes(this.board, ".tiles", {d: runs.flat().map(({x, y}) => `M${x + 0.2} ${y + 0.2}h.6v.6h-.6z`).join("")});
    setAttributes(this.board, ".jumps", {d: jumps.join("")});
    setAttributes(this.board, ".cursor", {...knowledge.point(cell), width: 1, height: 1, rx: 0.2});
  }

  /**
   * @param {"right" | "wrong" | ""} outcome
   * @param {...(Node | string)} words
   */
  tell(outcome, ...words) {
    const verdict = required(this.root, ".verdict", HTMLElement);
    verdict.className = `verdict ${outcome}`;
    verdict.replaceChildren(...words);
  }
}

/** The clock that all the panels share, and its controls. */
class Stepper {
  index = -1;
  playing = false;
  frameRequest = 0;
  /** @type {number | undefined} */
  addressTimer;
  /** @type {Map<string, boolean>} whether each step was guessed at the first try */
  guesses = new Map();

  /**
   * @param {Story} story
   * @param {Uint8Array} blockPixels
   */
  constructor(story, blockPixels) {
    this.story = story;
    this.main = required(document, "main", HTMLElement);
    this.slider = required(document, "#slider", HTMLInputElement);
    this.panels = [...document.querySelectorAll(".panel")].map((root, i) => new Panel(root, story, i, blockPixels, (panel, cell) => this.judge(panel, cell)));
    this.fit();
    // Where boards stand one under another, they should be near enough to see together.
    const tops = new Set(this.panels.map(panel => panel.board.offsetTop));
    for (const panel of this.panels) panel.queue.open = tops.size === 1;
    this.listen();
    this.show(this.addressed() ?? story.opening);
    if (this.addressed() !== undefined) this.followWithAddress(); // the page may lack that very step
  }

  get last() {
    return this.story.frames.length - 1;
  }

  /** Gives a lone board the window's whole width, if that makes it much larger than it is beside its words. */
  fit() {
    const {width, height} = this.panels[0].reel.inked;
    this.main.style.setProperty("--ratio", String(width / height));
    if (this.panels.length > 1) return;
    const widthWhen = (/** @type {boolean} */ low) => {
      this.main.classList.toggle("low", low);
      return this.panels[0].board.offsetWidth;
    };
    this.main.classList.toggle("low", widthWhen(true) > 1.25 * widthWhen(false));
  }

  get guessing() {
    return this.main.classList.contains("guessing");
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const actions = {
      first: () => this.go(0),
      back: () => this.go(this.index - 1),
      play: () => this.setPlaying(!this.playing),
      forward: () => this.go(this.index + 1),
      last: () => this.go(this.last),
    };
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      "Home": actions.first, "ArrowLeft": actions.back, " ": actions.play, "ArrowRight": actions.forward, "End": actions.last,
      // A presenter's remote sends these.
      "PageUp": actions.back, "PageDown": actions.forward,
      "Escape": () => this.panels.forEach(panel => panel.pin(undefined)),
    };
    for (const [id, action] of Object.entries(actions)) required(document, `#${id}`, HTMLElement).addEventListener("click", action);
    addEventListener("keydown", event => {
      const owner = event.key === " " ? "button, summary, select, [type=checkbox]" : "select";
      const taken = event.defaultPrevented || event.target instanceof Element && event.target.matches(owner);
      const action = keys[event.key];
      if (!action || taken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      action();
    });
    this.slider.addEventListener("input", () => this.go(this.slider.valueAsNumber));
    addEventListener("resize", () => this.fit());
    addEventListener("hashchange", () => this.go(this.addressed() ?? this.story.opening));
    document.querySelector("#guess")?.addEventListener("change", () => {
      this.main.classList.toggle("guessing");
      // The queue's first row is the answer. The reader can still open it, to peek.
      for (const panel of this.panels) panel.queue.open = !this.guessing;
      this.guesses.clear();
      this.setPlaying(false);
      this.prompt();
    });
  }

  /** Returns the frame that the address names or, for a step that the page lacks, the nearest before it. */
  addressed() {
    const address = location.hash.slice(1);
    const {frames} = this.story;
    const exact = frames.findIndex(frame => frame.address === address);
    if (exact >= 0) return exact;
    if (!/^\d+$/.test(address)) return undefined;
    return Math.max(frames.findLastIndex(frame => frame.beat < Number(address)), 0);
  }

  /** @param {number} index */
  go(index) {
    this.setPlaying(false);
    this.show(index);
    this.followWithAddress();
  }

  /** @param {number} wanted */
  show(wanted) {
    const index = Math.max(0, Math.min(wanted, this.last));
    if (index === this.index) return;
    const frame = this.story.frames[index];
    if (frame.legend !== this.story.frames[this.index]?.legend) this.showLegend(frame);
    this.index = index;
    this.panels.forEach((panel, i) => panel.show(index, frame.panels[i]));
    this.slider.valueAsNumber = index;
    this.slider.setAttribute("aria-valuetext", frame.label);
    required(document, "#place", HTMLElement).textContent = frame.label;
    // A button that is truly disabled would lose the focus.
    setAttributes(document, "#first, #back", {"aria-disabled": index === 0});
    setAttributes(document, "#forward, #last", {"aria-disabled": index === this.last});
    this.prompt();
  }

  /** @param {Frame} frame */
  showLegend(frame) {
    const items = (this.story.legends?.[frame.legend] ?? []).map(({before, swatch, after}) => {
      const images = swatch ? [Object.assign(new Image(), {src: swatch, alt: ""})] : [];
      return make("li", "", before, ...images, after);
    });
    required(document, ".legend", HTMLElement).replaceChildren(...items);
  }

  /** Browsers refuse a page that changes its address more than about three times a second. */
  followWithAddress() {
    this.addressTimer ??= setTimeout(() => {
      this.addressTimer = undefined;
      history.replaceState(null, "", `#${this.story.frames[this.index].address}`);
    }, 350);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    if (playing === this.playing) return;
    this.playing = playing;
    cancelAnimationFrame(this.frameRequest);
    required(document, "#play", HTMLElement).textContent = playing ? "Pause" : "Play";
    // A screen reader could not keep up with play.
    setAttributes(document, "[aria-live]", {"aria-live": playing ? "off" : "polite"});
    if (!playing) return;
    this.show(this.index === this.last ? 0 : this.index + 1);
    this.play(performance.now());
  }

  /** @param {number} since when the frame that is showing was due */
  play(since) {
    const longestLag = 1000; // as when the tab has been hidden
    this.followWithAddress();
    if (this.index === this.last) {
      this.setPlaying(false);
      return;
    }
    this.frameRequest = requestAnimationFrame(now => {
      const speed = Number(required(document, "#speed", HTMLSelectElement).value);
      let index = this.index;
      let due = since;
      while (index < this.last && due + this.story.frames[index].milliseconds / speed <= now) {
        due += this.story.frames[index].milliseconds / speed;
        index++;
        if (now - due > longestLag) due = now;
      }
      this.show(index);
      this.play(due);
    });
  }

  prompt() {
    for (const panel of this.panels) {
      if (!this.guessing) panel.tell("");
      else if (panel.now?.next) panel.tell("", make("b", "", "Which tile is settled next?"), " Pick it on the board.");
      else panel.tell("", "There is nothing to guess at this step.");
    }
  }

  /**
   * @param {Panel} panel
   * @param {number} cell
   */
  judge(panel, cell) {
    const {now, knowledge} = panel;
    if (!this.guessing || !now?.next || !knowledge) return;
    const right = cell === knowledge.cells[now.next.node];
    const question = `${this.panels.indexOf(panel)} ${this.index}`;
    if (!this.guesses.has(question)) this.guesses.set(question, right);
    const score = make("small", "", `${[...this.guesses.values()].filter(Boolean).length} of ${this.guesses.size} right at the first try`);
    if (!right) {
      panel.tell("wrong", make("b", "", "Not that one."), " ", knowledge.whyNot(cell, now, now.next), " ", score);
      return;
    }
    panel.pin(undefined);
    this.go(this.index + 1);
    panel.tell("right", make("b", "", "Right."), " ", now.next.reason, " ", score);
  }
}

// The still gives the answer away, so it is hidden before it can be painted. It comes back if the page cannot run.
document.documentElement.classList.add("scripted");
addEventListener("DOMContentLoaded", async () => {
  try {
    const [story, blocks] = await Promise.all([unpack("story").json(), unpack("blocks").arrayBuffer()]);
    document.documentElement.classList.add("ready");
    new Stepper(story, new Uint8Array(blocks));
  } catch (error) {
    document.documentElement.classList.remove("scripted", "ready");
    throw error;
  }
});
