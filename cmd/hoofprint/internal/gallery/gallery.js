"use strict";

/**
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {HTMLElement[]}
 */
function all(selector, root = document) {
  return Array.from(root.querySelectorAll(selector));
}

/** @returns {HTMLElement | undefined} the picture that the address names */
function opened() {
  return all(".detail:target")[0];
}

/**
 * Ignores case and the commas in numbers, so that 7036 finds 7,036.
 * @param {string} text
 */
function searchable(text) {
  return text.toLowerCase().replace(/(\d),(?=\d{3})/g, "$1");
}

/**
 * An input: its item in the grid, its large view, and the words that find it.
 * @typedef {object} Entry
 * @property {HTMLElement} item
 * @property {HTMLElement} detail
 * @property {string} text
 */

const details = all(".detail");

/** @type {Entry[]} */
const entries = all(".group li").map((item, i) => {
  const parts = [item, ...all("header div, .about > p, dt, dd", details[i])];
  return {item, detail: details[i], text: searchable(parts.map(part => part.textContent).join(" "))};
});

/** @param {string} query */
function applyFilter(query) {
  const words = searchable(query).split(/\s+/).filter(Boolean);
  for (const {item, text} of entries) item.hidden = !words.every(word => text.includes(word));
  for (const group of all(".group")) group.hidden = !group.querySelector("li:not([hidden])");
  for (const folders of all(".folders")) folders.hidden = words.length > 0;

  const shown = entries.filter(({item}) => !item.hidden);
  all(".matches")[0].textContent = words.length > 0 ? `Showing ${shown.length} of ${entries.length}` : "";
  shown.forEach(({detail}, i) => {
    all(".place", detail)[0].textContent = `${i + 1} of ${shown.length}`;
    pointTo(all("[rel=prev]", detail)[0], shown[i - 1]);
    pointTo(all("[rel=next]", detail)[0], shown[i + 1]);
  });
}

/**
 * @param {HTMLElement} link
 * @param {Entry | undefined} entry none disables the link
 */
function pointTo(link, entry) {
  if (entry) link.setAttribute("href", "#" + entry.detail.id);
  else link.removeAttribute("href");
  link.ariaHidden = entry ? null : "true";
}

/** @type {HTMLInputElement | null} a gallery of one picture has none */
const filter = document.querySelector("input.filter");
if (filter) {
  filter.hidden = false;
  filter.addEventListener("input", () => applyFilter(filter.value));
}

/**
 * A browser keeps an image's place in its animation, even over a reload, so each play needs a new address.
 * @param {string} address
 */
function fromTheStart(address) {
  return `${address}?t=${Date.now()}`;
}

/**
 * Makes the element that loads and plays what a Play button names.
 * @param {HTMLElement} button
 * @param {string} alt
 * @returns {HTMLImageElement | HTMLVideoElement}
 */
function newPlayer(button, alt) {
  const {dark, video, stopsAfter} = button.dataset;
  const src = dark && matchMedia("(prefers-color-scheme: dark)").matches ? dark : String(button.getAttribute("href"));
  // The still may be a strip, whose size differs.
  const width = Number(button.dataset.width);
  const height = Number(button.dataset.height);
  const controls = {controls: true, autoplay: true, muted: true, playsInline: true, loop: !stopsAfter};
  const player = video === undefined
    ? Object.assign(new Image(width, height), {alt, src: fromTheStart(src)})
    : Object.assign(document.createElement("video"), controls, {width, height, ariaLabel: alt, src});
  player.style.setProperty("--ratio", String(width / height));
  return player;
}

/** Stops the one animation that may be playing. */
let stopPlaying = () => {};

/**
 * Plays an animation over its still.
 * @param {HTMLElement} detail
 */
function play(detail) {
  stopPlaying();
  const [button] = all(".play", detail);
  const [still] = all(".stage img", detail);
  const [status] = all("[role=status]", detail);
  const player = newPlayer(button, still.getAttribute("alt") ?? "");
  const listeners = new AbortController();
  let timer = 0;
  stopPlaying = () => {
    stopPlaying = () => {};
    clearTimeout(timer);
    listeners.abort();
    player.remove();
    still.style.visibility = "";
    detail.classList.remove("playing");
    button.textContent = "Play";
  };

  /** @type {(type: string, listener: () => void) => void} */
  const on = (type, listener) => player.addEventListener(type, listener, {signal: listeners.signal});
  const hideStill = () => still.style.setProperty("visibility", "hidden");
  on("loadeddata", hideStill);
  on("ended", stopPlaying);
  on("load", () => {
    hideStill();
    // An image has no event for the end of its animation.
    if (button.dataset.stopsAfter) timer = setTimeout(stopPlaying, Number(button.dataset.stopsAfter));
  });
  on("error", () => {
    stopPlaying();
    status.textContent = "The animation did not load.";
  });

  all(".stage", detail)[0].append(player);
  detail.classList.add("playing");
  button.textContent = "Stop";
  status.textContent = "";
}

/**
 * @param {HTMLElement} button
 * @param {HTMLElement} text
 */
async function copy(button, text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text.textContent);
  } catch { // a page served over plain HTTP has no clipboard API
    getSelection()?.selectAllChildren(text);
    copied = document.execCommand("copy");
  }
  button.textContent = copied ? "Copied" : "Selected";
  setTimeout(() => button.replaceChildren("Copy"), 2000);
}

for (const section of all(".text")) {
  const [button, text] = all(".copy, pre", section);
  button.hidden = false;
  button.addEventListener("click", () => copy(button, text));
}
for (const button of all(".play")) button.role = "button";

addEventListener("click", event => {
  const detail = opened();
  if (!detail?.querySelector(".play") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (!(event.target instanceof Element && event.target.closest(".play, .stage > a, .stage > img"))) return;
  event.preventDefault();
  if (detail.matches(".playing")) stopPlaying();
  else play(detail);
});

/**
 * @param {string} key
 * @param {Element} focused
 * @returns {string | undefined} the selector of the control that the key presses
 */
function controlFor(key, focused) {
  if (key === "Escape") return "[rel=up]";
  if (focused.matches("video")) return undefined; // it has its own use for the other keys
  if (key === " " && focused.matches(".play")) return ".play";
  if (key === "ArrowLeft") return "[rel=prev]";
  if (key === "ArrowRight") return "[rel=next]";
  return undefined;
}

addEventListener("keydown", event => {
  const detail = opened();
  if (!detail || event.altKey || event.ctrlKey || event.metaKey) return;
  const selector = controlFor(event.key, document.activeElement ?? detail);
  if (selector) {
    event.preventDefault();
    all(selector, detail)[0].click();
  }
});

addEventListener("hashchange", () => {
  const detail = opened();
  if (!detail?.matches(".playing")) stopPlaying();
  // The Back button or a pasted address may lead to a picture that the filter hides.
  if (filter && entries.some(entry => entry.detail === detail && entry.item.hidden)) {
    filter.value = "";
    applyFilter("");
  }
});
