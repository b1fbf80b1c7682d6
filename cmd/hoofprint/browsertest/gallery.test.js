import assert from "node:assert/strict";
import {browserTest} from "./harness.js";

const oddName = `<b>&"#1 é?%41.txt`;
const longName = "w".repeat(120) + ".txt";
const maze = "S..\n.#.\n..E\n";

// drawMixed draws a batch with odd names, folders and two inputs that fail.
function drawMixed(site) {
  site.put({
    ["in/" + oddName]: "; hoofprint --title '<script>alert(1)</script>'\nS.E",
    "in/week 2/seed-10.txt": maze,
    "in/week 2/seed-2.txt": maze,
    "in/week 10/no-end.txt": "S..\n...\n",
    "in/week 10/typo.txt": "S.E\n.x.",
    ["in/week 10/" + longName]: "0123456789",
  });
  site.hoofprint(["batch", site.dir + "/in", "-o", site.dir + "/out", "--duration", "1s", "--fps", "5"], 1);
}

async function filter(tab, words) {
  await tab.page.$eval(".filter", input => input.select());
  await tab.page.type(".filter", words);
}

const hasFocus = (_, text) => document.activeElement.textContent.includes(text);

browserTest("the grid", async site => {
  drawMixed(site);
  assert.ok(!site.read("out/index.html").includes(site.dir), "the page shows a path on this machine");
  const tab = await site.open("out/index.html", {height: 1600});
  await tab.reads("header p", "4 pictures · 2 inputs failed");
  await tab.reads("h2", "week 2", "week 10");
  await tab.reads(".caption strong", oddName, "seed-2.txt", "seed-10.txt", "no-end.txt", "typo.txt", longName);
  await tab.holds(({seen}) => /^\D*no E/.test(seen(".failure")[0].textContent) && /^line 2, column 2: /.test(seen(".failure")[1].textContent));
  await tab.holds(({$}) => document.scripts.length === 1 && !$("strong b") && $("img").alt.startsWith("<script>alert(1)</script>"));
  await tab.gives(({seen, loaded}) => seen("img").filter(loaded).length, 4);
  await tab.holds(() => performance.getEntriesByType("resource").every(r => r.name.startsWith(location.origin) && r.name.endsWith(".png")));
  await tab.linksResolve(8);
});

browserTest("a phone shows whole names, in the reader's colours", async site => {
  drawMixed(site);
  for (const scheme of ["light", "dark"]) {
    const tab = await site.open("out/index.html", {scheme, width: 320, height: 640});
    await tab.gives(() => getComputedStyle(document.body).backgroundColor.match(/\d+/)[0] < 128, scheme === "dark");
    await tab.holds(({seen}) => document.documentElement.scrollWidth <= 320 && seen(".card")[1].offsetTop === seen(".card")[2].offsetTop);
    await tab.holds(({seen}) => seen(".caption strong").every(e => e.scrollWidth <= e.clientWidth && e.scrollHeight <= e.clientHeight + 1));
    await tab.click(".group:last-of-type li:last-child a");
    await tab.holds(({$}) => $(".detail:target") && document.documentElement.scrollWidth <= 320);
  }
});

browserTest("the filter finds names, numbers and failures", async site => {
  drawMixed(site);
  const tab = await site.open("out/index.html");
  await filter(tab, "WEEK seed-1");
  await tab.reads(".caption strong", "seed-10.txt");
  await tab.reads("h2", "week 2");
  await tab.reads(".matches", "Showing 1 of 6");
  for (const score of ["1,004", "1004"]) {
    await filter(tab, "failed");
    await tab.reads(".caption strong", "no-end.txt", "typo.txt");
    await filter(tab, score);
    await tab.reads(".caption strong", "seed-2.txt", "seed-10.txt");
  }
});

browserTest("Next and Previous keep to the filter", async site => {
  site.put({"in/a-one.txt": maze, "in/b.txt": maze, "in/c-one.txt": maze, "in/d.txt": maze});
  site.hoofprint("batch in -o out --format png");
  const tab = await site.open("out/index.html");
  await filter(tab, "-one");
  await tab.press("Tab", "Enter");
  await tab.reads("h2, .place", "1 of 2", "a-one.txt");
  await tab.click(":target [rel=next]");
  await tab.reads("h2, .place", "2 of 2", "c-one.txt");
  await tab.reads("[rel=next][href]");
  await tab.press("ArrowLeft");
  await tab.reads("h2", "a-one.txt");
  await tab.press("Escape");
  await tab.reads(".caption strong", "a-one.txt", "c-one.txt");
  await tab.holds(hasFocus, "a-one.txt");

  // An address can lead to a picture that the filter hides.
  await tab.evaluate(() => location.assign("#b.txt"));
  await tab.reads("h2, .place", "2 of 4", "b.txt");
});

browserTest("one picture, by keyboard", async site => {
  drawMixed(site);
  const tab = await site.open("out/index.html", {width: 360, height: 640});
  await tab.press("Tab", "Tab", "Tab", "Tab", "Enter");
  await tab.reads("dd", "2", "3", "1");
  await tab.reads("header p", "<script>alert(1)</script>");
  await tab.press("Tab", "Tab", "Tab", "Enter");
  await tab.reads(".play", "Stop");
  await tab.holds(({seen, loaded}) => seen("img").length === 1 && loaded(seen("img")[0]).endsWith(".gif"));
  await tab.holds(({seen}) => seen("img, .play").map(e => e.getBoundingClientRect()).every(box => box.top >= 0 && box.bottom <= innerHeight));
  await tab.press(" ");
  await tab.reads(".play", "Play");
  await tab.holds(({seen, loaded}) => seen("img").length === 1 && loaded(seen("img")[0]).endsWith(".png"));
  await tab.press("Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
  await tab.reads(".copy", "Copied", "Copy", "Copy");
  await tab.holds(async ({$}) => await navigator.clipboard.readText() === $("img").alt);
  await tab.click(":target .stage img");
  await tab.reads(".play", "Stop");
  await tab.press("ArrowRight");
  await tab.reads("h2", "week 2/seed-2.txt");
  await tab.holds(({$}) => !$("img[src*='.gif']"));
});

browserTest("without JavaScript", async site => {
  drawMixed(site);
  const tab = await site.open("out/index.html", {scripts: false});
  await tab.holds(({seen}) => seen(".card").length === 6 && seen("input, button").length === 0);
  await tab.press("Tab", "Tab", "Tab", "Enter");
  await tab.reads("dd", "2", "3", "1");
  await tab.holds(({seen}) => seen(".card, button").length === 0 && seen("pre").length === 3);
  await tab.press("Tab", "Tab", "Enter");
  await tab.reads("h2", "week 2/seed-2.txt");
  await tab.press("Tab", "Enter");
  await tab.holds(hasFocus, "seed-2.txt");
  await tab.press("Enter");
  await tab.reads(".play", "Play");
  await tab.press("Tab", "Tab", "Tab", "Tab", "Enter");
  await tab.holds(() => location.pathname.endsWith("/seed-2.gif"));
});

for (const [format, flags, plays] of [
  ["png", "", false], ["frames", " --duration 1s", false],
  ["gif", " --duration 2s", true], ["webp", " --duration 2s", true], ["mp4", " --duration 2s", true],
]) {
  browserTest(`${format} in light and dark, and at full size`, async site => {
    site.put({"in/a.txt": maze});
    site.hoofprint(`batch in -o out --palette paper,night --width 400 --format ${format}${flags}`);
    for (const [scheme, stem] of [["light", "a"], ["dark", "a-dark"]]) {
      const tab = await site.open("out/index.html", {scheme});
      await tab.linksResolve(2);
      await tab.shows(stem + ".png");
      await tab.click(".card");
      await tab.reads(".play", ...plays ? ["Play"] : []);
      await tab.shows(stem + ".png");
      const files = plays ? [stem + ".png", `${stem}.${format}`] : [stem + ".png"];
      await tab.gives(({seen}) => seen(".full-size a").map(link => link.getAttribute("href")), files);
      if (plays) {
        await tab.click(".play");
        await tab.shows(`${stem}.${format}`);
        await tab.reads(".play", "Stop");
      }
      await tab.click("[rel=up]");
      await tab.holds(({$, seen}) => seen(".card").length === 1 && !$("video"));
      await tab.click(".card");
      await tab.click(`.full-size a[href="${stem}.png"]`);
      await tab.holds(() => location.pathname.endsWith(".png"));
    }
  });
}

for (const [format, fromDisk] of [["gif", false], ["gif", true], ["webp", false]]) {
  browserTest(`each Play starts a ${format} again, ${fromDisk ? "from the disk" : "from a host"}`, async site => {
    site.put({"in/a.txt": maze});
    site.hoofprint(`batch in -o out --width 320 --duration 3s --once --format ${format}`);
    const tab = await site.open("out/index.html#a.txt", {fromDisk, width: 400, height: 600});
    const clip = await (await tab.page.$(".stage")).boundingBox();
    const look = () => tab.page.screenshot({clip, encoding: "base64", captureBeyondViewport: false});
    for (const round of ["first", "second", "after reloading"]) {
      if (round === "after reloading") await tab.page.reload();
      await tab.click(".play");
      await tab.shows("a." + format);
      const looks = new Set();
      while (await tab.evaluate(({$}) => $(".playing") !== null)) looks.add(await look());
      // An animation that is stuck at its end has one look, and the still may add another.
      assert.ok(looks.size > 2, `${round}, it showed ${looks.size} pictures`);
      await tab.shows("a.png");
    }
  });
}

browserTest("copied text names the files as they are downloaded", async site => {
  drawMixed(site);
  const tab = await site.open("out/index.html#week%202/seed-2.txt");
  await tab.reads("h2", "week 2/seed-2.txt");
  const [, html, markdown] = await tab.evaluate(({seen}) => seen("pre").map(e => e.textContent));
  assert.match(html, /srcset="seed-2.png".*src="seed-2.gif"/s);
  assert.match(markdown, /\]\(seed-2.gif\)/);
});

browserTest("an address stays with its board when others join", async site => {
  site.put({"in/a/1.txt": maze, "in/z.txt": maze});
  site.hoofprint("batch in -o before --format png");
  const before = await site.open("before/index.html");
  const hash = await before.evaluate(({seen}) => seen(".card")[1].hash);
  site.put({"in/a-1.txt": maze, "in/a 1.txt": maze, "in/a%2F1.txt": maze});
  site.hoofprint("batch in -o after --format png");
  const tab = await site.open("after/index.html" + hash);
  await tab.reads("h2", "a/1.txt");
  for (const name of ["a-1.txt", "a 1.txt", "a%2F1.txt"]) {
    await tab.press("Escape");
    await tab.holds(({seen}) => seen(".card").length > 0);
    await tab.evaluate(({seen}, name) => seen(".caption strong").find(e => e.textContent === name).click(), name);
    await tab.reads("h2", name);
  }
});

browserTest("unsolved examples are described, and give no answers", async site => {
  site.hoofprint("batch --examples -o out --at 0");
  assert.ok(!site.read("out/index.html").includes("7,036"), "the page gives an answer away");
  const tab = await site.open("out/index.html#example:reindeer");
  await tab.reads("h2", "reindeer");
  await tab.holds(({$}) => $(":target .about").textContent.includes("first worked example") && !$("dd"));
  await tab.linksResolve(10);
});

browserTest("missing files are explained", async site => {
  site.put({"in/a.txt": maze});
  site.hoofprint("batch in -o out --duration 1s");
  site.remove("out/a.png");
  site.remove("out/a.gif");
  const tab = await site.open("out/index.html");
  await tab.holds(({$}) => $("img").complete && getComputedStyle($("img"), "::after").content.includes("did not load"));
  await tab.click(".card");
  await tab.click(".play");
  await tab.reads(".about [role=status]", "The animation did not load.");
  await tab.reads(".play", "Play");
});
