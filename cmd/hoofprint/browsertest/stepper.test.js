import assert from "node:assert/strict";
import {setTimeout as sleep} from "node:timers/promises";
import {browserTest} from "./harness.js";

const astar = "render --example wall --algorithm astar --paths one";

async function open(site, address, options) {
  const tab = await site.open(address, options);
  await tab.page.waitForSelector(".ready");
  return tab;
}

// pointAt returns the middle of a tile of the first board, in the window.
function pointAt(tab, x, y) {
  return tab.evaluate(({$}, x, y) => {
    const box = $(".board").getBoundingClientRect();
    const area = $(".board svg").viewBox.baseVal;
    return [box.left + (x + 0.5 - area.x) / area.width * box.width, box.top + (y + 0.5 - area.y) / area.height * box.height];
  }, x, y);
}

async function clickTile(tab, x, y) {
  await tab.page.mouse.click(...await pointAt(tab, x, y));
}

// boardsAreIn runs in the page. It reports whether each board stands in a picture, pixel for pixel.
async function boardsAreIn({seen}, file, columns, rows) {
  const image = Object.assign(new Image(), {src: file});
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const still = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  return seen(".board").every(element => {
    const canvas = element.querySelector("canvas");
    const area = element.querySelector("svg").viewBox.baseVal;
    const box = [-area.x, -area.y, columns, rows].map(tiles => Math.round(tiles * canvas.width / area.width));
    const board = new Uint32Array(canvas.getContext("2d").getImageData(...box).data.buffer);
    const width = box[2];
    const standsAt = (corner, stride) => {
      for (let i = 0; i < board.length; i += stride) {
        if (board[i] !== still[corner + Math.floor(i / width) * image.width + i % width]) return false;
      }
      return true;
    };
    return still.some((_, corner) => standsAt(corner, 997) && standsAt(corner, 1));
  });
}

for (const [name, command, columns, rows, steps] of [
  ["figures", `${astar} --show estimates --cell 50`, 12, 7, [7, 8, 9]],
  ["a long search", "render --example reindeer-141 --cell 4", 141, 141, [9000, 9020, 9040]],
  ["a comparison", "compare --example wall --vary algorithm=dijkstra,greedy --cell 20", 12, 7, [30, 31, 32]],
]) {
  browserTest(`each board is the still of its step: ${name}`, async site => {
    site.hoofprint(`${command} -o a.html`);
    for (const step of [...steps, "end"]) site.hoofprint(`${command} --scale 2 --at ${step} -o ${step}.png`);
    const tab = await open(site, `a.html#${steps[1]}`);
    const shows = step => tab.evaluate(boardsAreIn, `${step}.png`, columns, rows);
    assert.ok(await shows(steps[1]));
    assert.ok(!await shows(steps[2]), "the check cannot tell two steps apart");
    await tab.press("ArrowRight");
    assert.ok(await shows(steps[2]));
    await tab.press("ArrowLeft", "ArrowLeft");
    assert.ok(await shows(steps[0]));
    await tab.press("End");
    assert.ok(await shows("end"));
  });
}

browserTest("the controls and the address", async site => {
  site.hoofprint("render --example reindeer -o a.html");
  const tab = await open(site, "a.html", {fromDisk: true});
  const isAt = async (label, hash) => {
    await tab.reads("#place", label);
    await tab.gives(() => location.hash, hash);
  };
  await sleep(1000);
  await isAt("The puzzle", ""); // nothing moves until it is asked to
  await tab.click("#forward");
  await tab.press("ArrowRight", "PageDown");
  await isAt("Step 3 of 145", "#3");
  await tab.click("#back");
  await isAt("Step 2 of 145", "#2");
  await tab.click("#last");
  await isAt("The answer", "#end");
  await tab.reads(".figures dd", "7,036", "45", "3");
  await tab.press("ArrowLeft");
  await isAt("Walk back, 39 of 39", "#back-39");
  await tab.evaluate(() => location.assign("#60"));
  await isAt("Step 60 of 145", "#60");
  await tab.reads(".step .card b", "(1, 13) south");
  await tab.reads(".queue tbody tr:first-child :is(th, td):not(:last-child)", "(7, 11) north", "5,012");
  await tab.click("#slider");
  await tab.holds(({$}) => Math.abs($("#slider").value - $("#slider").max / 2) < 3 && $("#place").textContent.includes($("#slider").value));
  await tab.press("Home", " ");
  await tab.reads("#play", "Pause");
  await tab.holds(({$}) => $("#slider").value > 2);
  await tab.press(" ");
  await tab.reads("#play", "Play");
  await tab.evaluate(() => location.assign("#back-35"));
  await tab.reads("#place", "Walk back, 35 of 39");
  await tab.click("#play");
  await isAt("The answer", "#end");
  await tab.reads("#play", "Play");
});

browserTest("a tile says what was known at the step", async site => {
  site.hoofprint("render --example reindeer -o a.html");
  const tab = await open(site, "a.html#29");
  await tab.page.mouse.move(...await pointAt(tab, 4, 7));
  await tab.reads(".states li", "(4, 7) east cost 4,009 queued at step 20, from (3, 7) north", "(4, 7) west cost 4,011 queued at step 27, from (5, 7) north");
  await tab.holds(({$}) => /^M4.5 7.5L3.5 7.5.*L1.5 13.5$/.test($(".way").getAttribute("d")));
  await clickTile(tab, 4, 7);
  await tab.page.mouse.move(0, 0);
  await tab.press("End");
  await tab.reads(".states li", "(4, 7) east cost 4,009 settled at step 30, from (3, 7) north", "(4, 7) west cost 4,011 settled at step 41, from (5, 7) north");
  await tab.click(".states li:last-child button");
  await tab.holds(({$}) => $(".way").getAttribute("d").startsWith("M4.5 7.5L5.5 7.5"));
  await tab.press("Home");
  await tab.reads(".states p", "(4, 7) No state here so far.");
  await tab.page.focus(".board");
  await tab.press("ArrowUp");
  await tab.reads(".states p", "(4, 6) A wall.");
  await tab.reads("#place", "The puzzle");
  await tab.press("Escape");
  await tab.reads(".states *, .board svg");
});

browserTest("a guess is judged, with its reason", async site => {
  site.hoofprint(`${astar} -o a.html`);
  const tab = await open(site, "a.html#6");
  await tab.click("#guess");
  await tab.reads(".queue tr"); // whose first row is the answer
  const says = text => tab.holds(({$}, text) => $(".verdict").textContent.includes(text), text);
  for (const [x, y, reason] of [
    [7, 3, "(7, 3) is a wall"],
    [10, 0, "Nothing waits on (10, 0)"],
    [2, 3, "(2, 3) has left the queue: it was settled at step 2."],
    [1, 2, "(1, 2) does have the lowest f, 11, but it loses the tie: the lowest estimate goes first"],
  ]) {
    await clickTile(tab, x, y);
    await says(reason);
    await tab.gives(({$}) => $("#slider").value, "6");
  }
  await clickTile(tab, 6, 2);
  await says("Right. (6, 2) tied for the lowest f, 11");
  await clickTile(tab, 6, 4);
  await says("1 of 2 right at the first try");
  await tab.gives(() => location.hash, "#8");
  await tab.evaluate(() => location.assign("#1"));
  await says("Which tile is settled next?");
  await clickTile(tab, 0, 3);
  await says("(0, 3) waits with f 11, but another state has f 9");
});

browserTest("in an exercise, a guess does not compare the goal's cost", async site => {
  site.put({"a.txt": ".SE"});
  site.hoofprint("render a.txt --hide path -o a.html");
  const tab = await open(site, "a.html#1");
  await tab.click("#guess");
  await tab.holds(({$}) => $(".verdict").textContent.includes("Which tile"));
  const first = await tab.evaluate(({$}) => $(".queue tbody th").textContent);
  await clickTile(tab, first.startsWith("(0,") ? 2 : 0, 0);
  await tab.holds(({$}) => $(".verdict").textContent.includes("is waiting, but is not next."));
});

browserTest("it fits a phone and a projector, and every control has a name", async site => {
  site.hoofprint(["render", "--example", "reindeer", "--title", "w".repeat(80), "-o", "a.html"]);
  site.hoofprint("render --example reindeer -o b.html");
  site.hoofprint("compare --example swamp --vary algorithm=dijkstra,astar,bfs,greedy --moves 8 -o c.html");
  for (const [page, width, height] of [["a", 360, 640], ["c", 360, 640], ["b", 700, 680], ["c", 700, 680], ["b", 1920, 1080], ["c", 1920, 1080]]) {
    const tab = await open(site, `${page}.html#9`, {width, height});
    await tab.holds(({seen}) => seen("main *:not(svg *, td *)").every(e => e.getBoundingClientRect().right <= innerWidth));
    await tab.holds(({seen}) => seen(".buttons button").every(e => e.getBoundingClientRect().bottom <= innerHeight && e.offsetHeight >= 44));
    await tab.holds(({seen}) => seen("button, input, select, canvas").every(e => e.getAttribute("aria-label") || e.textContent || e.labels.length));
    if (page === "b") await tab.holds(() => document.documentElement.scrollHeight <= innerHeight);
  }
});

browserTest("on a phone, a board of figures pans to follow the search", async site => {
  site.hoofprint("render --example swamp --algorithm astar --paths one --show estimates -o a.html");
  const tab = await open(site, "a.html#33", {width: 360, height: 640});
  await tab.holds(({$}) => $(".board").offsetWidth > 14 * 48 && !$(".swipe").hidden && document.documentElement.scrollWidth <= innerWidth);
  const [x] = await pointAt(tab, 12, 1);
  assert.ok(x > 0 && x < 360, `the state being settled is at ${x}`);
});

browserTest("a finger steps and picks tiles", async site => {
  site.hoofprint(`${astar} -o a.html`);
  const tab = await open(site, "a.html#1", {width: 360, height: 640});
  await tab.page.tap("#forward");
  await tab.page.touchscreen.tap(...await pointAt(tab, 2, 3));
  await tab.reads(".states li", "(2, 3) g 1, h 8, f 9 settled at step 2, from (1, 3)");
  await tab.holds(({$}) => $(".states").getBoundingClientRect().bottom <= innerHeight);
});

browserTest("without its script it shows the answer", async site => {
  const {alt} = JSON.parse(site.hoofprint("render --example reindeer -o a.html --json"));
  const tab = await site.open("a.html", {scripts: false});
  await tab.gives(({seen}) => seen("img").map(e => e.naturalWidth > 0 && e.alt), [alt]);
  await tab.reads("figcaption p:first-child, button", alt);
});

browserTest("a user's text stays text", async site => {
  const markup = "</script><img src=x>{step}";
  site.put({"t.jsonl": [
    {hoofprint: 2, grid: ["S.E"], title: markup, algorithm: markup, note: markup, terms: {cost: markup}},
    {event: "reach", at: [1, 0], from: [0, 0], cost: 1},
    {event: "settle", at: [1, 0]},
  ].map(line => JSON.stringify(line)).join("\n")});
  site.hoofprint("render t.jsonl -o a.html");
  const tab = await open(site, "a.html#1");
  await clickTile(tab, 1, 0);
  await tab.reads("h1", markup);
  await tab.holds(({$}, markup) => document.title === markup && $(".states").textContent.includes(markup) && !$("[src=x]"), markup);
});

browserTest("a post's iframe and the gallery lead to the page", async site => {
  site.put({"in/index.txt": "S.E"});
  site.put({"post.html": "<!doctype html>" + site.hoofprint("render --example reindeer -o a.html --snippet html")});
  const post = await site.open("post.html", {width: 800});
  await post.holds(({$}) => $("iframe").contentDocument.querySelector(".ready")?.scrollHeight <= $("iframe").clientHeight);
  site.hoofprint("batch in -o out --format html");
  const gallery = await site.open("out/index.html#index.txt");
  await Promise.all([gallery.page.waitForNavigation(), gallery.click(".stepper a")]);
  await gallery.reads("#place", "The puzzle");
});

browserTest("a post's iframe follows the reader's colour scheme, and shows a tile's states", async site => {
  site.put({"post.html": "<!doctype html>" + site.hoofprint("render --example swamp --at 12 -o a.html --palette paper,night --snippet html")});
  for (const [scheme, file] of [["light", "a.html"], ["dark", "a-dark.html"]]) {
    const post = await site.open("post.html", {scheme, width: 700});
    await post.gives(({seen}) => seen("iframe").map(e => e.getAttribute("src")), [file]);
    await post.holds(({seen}) => seen("iframe")[0].contentDocument.querySelector(".ready canvas")?.width > 400);
    await post.page.mouse.click(150, 250);
    await post.holds(({seen}) => seen("iframe")[0].contentDocument.querySelector(".states > *")?.getBoundingClientRect().bottom <= 720);
  }
});
