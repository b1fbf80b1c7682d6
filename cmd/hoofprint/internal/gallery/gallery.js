"use strict";
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const opened = () => document.querySelector(".detail:target");
const detailOf = card => document.getElementById(decodeURIComponent(card.hash.slice(1)));

const filter = document.querySelector(".filter");
if (filter) {
  const about = card => [card, ...all("header div, .about > p, dt, dd", detailOf(card))].map(part => part.textContent).join(" ").toLowerCase();
  const cards = all(".card").map(card => ({item: card.parentElement, text: about(card)}));
  filter.hidden = false;
  filter.addEventListener("input", () => {
    const words = filter.value.toLowerCase().match(/\S+/g) ?? [];
    for (const {item, text} of cards) item.hidden = !words.every(word => text.includes(word));
    for (const group of all(".group")) group.hidden = !group.querySelector("li:not([hidden])");
    for (const folders of all(".folders")) folders.hidden = words.length > 0;
    const shown = cards.filter(({item}) => !item.hidden).length;
    document.querySelector(".matches").textContent = words.length ? `Showing ${shown} of ${cards.length}` : "";
  });
}

// One animation plays at a time, over its still, and is loaded only when it is asked for.
let stop = () => {};
function play(detail) {
  const button = detail.querySelector(".play"), still = detail.querySelector(".stage img"), status = detail.querySelector("[role=status]");
  const {dark, video, width, height, stopsAfter} = button.dataset, isVideo = video !== undefined;
  const player = document.createElement(isVideo ? "video" : "img");
  let timer;
  stop();
  stop = () => {
    stop = () => {};
    clearTimeout(timer);
    player.onload = player.onerror = null;
    player.remove();
    still.style.visibility = "";
    detail.classList.remove("playing");
    button.textContent = "Play";
  };
  player.onerror = () => {
    stop();
    status.textContent = "The animation did not load.";
  };
  player.onload = player.onloadeddata = () => {
    if (player.isConnected) still.style.visibility = "hidden";
    if (stopsAfter && !isVideo) timer = setTimeout(stop, stopsAfter);
  };
  player.onended = stop;
  Object.assign(player, {width, height}); // not the still's, which may be a strip
  player.style.setProperty("--ratio", width / height);
  player.setAttribute(isVideo ? "aria-label" : "alt", still.alt);
  if (isVideo) Object.assign(player, {controls: true, autoplay: true, muted: true, playsInline: true, loop: !stopsAfter});
  player.src = dark && matchMedia("(prefers-color-scheme: dark)").matches ? dark : button.href;
  detail.querySelector(".stage").append(player);
  detail.classList.add("playing");
  button.textContent = "Stop";
  status.textContent = "";
}

async function copy(button) {
  const text = button.nextElementSibling;
  let copied = true;
  try {
    await navigator.clipboard.writeText(text.textContent);
  } catch { // a page served over plain HTTP has no clipboard API
    getSelection().selectAllChildren(text);
    copied = document.execCommand("copy");
  }
  button.textContent = copied ? "Copied" : "Selected";
  setTimeout(() => button.textContent = "Copy", 2000);
}

for (const button of all(".copy")) button.hidden = false;
for (const button of all(".play")) button.role = "button";

addEventListener("click", event => {
  const detail = opened(), target = event.target;
  if (!detail || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (target.matches(".copy")) copy(target);
  if (target.closest(".play, .stage > a, .stage > img") && detail.querySelector(".play")) {
    event.preventDefault();
    detail.matches(".playing") ? stop() : play(detail);
  }
});

addEventListener("keydown", event => {
  const detail = opened(), target = event.target;
  if (!detail || event.altKey || event.ctrlKey || event.metaKey) return;
  const steps = target.matches("video") ? {} : {ArrowLeft: "[rel=prev]", ArrowRight: "[rel=next]"};
  const selector = {Escape: "[rel=up]", " ": target.matches(".play") && ".play", ...steps}[event.key];
  const control = selector && detail.querySelector(selector);
  if (control) {
    event.preventDefault();
    control.click();
  }
});

addEventListener("hashchange", () => {
  if (!opened()?.matches(".playing")) stop();
  // Stepping through the pictures may have led to one that the filter hides.
  if (document.querySelector("li[hidden] > :target")) {
    filter.value = "";
    filter.dispatchEvent(new Event("input"));
    document.querySelector(":target").focus();
  }
});
