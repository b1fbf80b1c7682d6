import assert from "node:assert/strict";
import {createHash} from "node:crypto";
import {micromark} from "micromark";
import {gfm, gfmHtml} from "micromark-extension-gfm";
import {browserTest} from "./harness.js";

const head = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">`;
const maze = "S..\n.#.\n..E\n";

browserTest("a picture follows the reader's preferences", async site => {
  site.put({"a.txt": maze});
  const snippet = site.hoofprint("render a.txt -o a.png -o a.gif -o a.webp --palette paper,night --width 400 --duration 1s --snippet html");
  site.put({"post.html": head + snippet});
  for (const [scheme, motion, file] of [
    ["light", "no-preference", "a.webp"], ["dark", "no-preference", "a-dark.webp"], ["light", "reduce", "a.png"], ["dark", "reduce", "a-dark.png"],
  ]) {
    const tab = await site.open("post.html", {scheme, motion});
    await tab.linksResolve(5);
    await tab.shows(file);
    await tab.gives(({$}) => $("img").width, 400);
  }
});

browserTest("a video has controls, a poster and the still's colours", async site => {
  site.put({"a.txt": maze});
  site.put({"post.html": head + site.hoofprint("render a.txt -o a.mp4 --palette paper,blueprint --duration 2s --snippet html")});
  for (const [scheme, stem] of [["light", "a"], ["dark", "a-dark"]]) {
    const tab = await site.open("post.html", {scheme});
    await tab.linksResolve(3);
    await tab.holds(({$}) => $("video").controls && $("video").paused && $("video").poster.endsWith("/a.png"));
    await tab.evaluate(({$}) => Object.assign($("video"), {muted: true}).play());
    await tab.shows(stem + ".mp4");
    await tab.holds(({$}) => $("video").duration === 2 && $("video").currentTime > 0);
    const [inVideo, inStill] = await tab.evaluate(async ({$}, src) => {
      const still = Object.assign(new Image(), {src});
      await still.decode();
      return [$("video"), still].map(source => {
        const canvas = document.createElement("canvas").getContext("2d");
        canvas.drawImage(source, 0, 0);
        return [...canvas.getImageData(2, 2, 1, 1).data];
      });
    }, stem + ".png");
    assert.ok(inVideo.every((value, i) => Math.abs(value - inStill[i]) <= 3), `${inVideo} is not ${inStill}`);
  }
});

browserTest("any title stays text in Markdown", async site => {
  site.put({"a.txt": "SE"});
  const pieces = [...`AA1   **__\`~$\\|[]()!<>&";,é×`, "**", "<b>", "&amp;", "&#42;", "{{"];
  const reports = Array.from({length: 60}, (_, seed) => {
    const choices = [...createHash("sha256").update(String(seed)).digest().subarray(0, 14)];
    const title = "A" + choices.map(byte => pieces[byte % pieces.length]).join("");
    return JSON.parse(site.hoofprint(["render", "a.txt", "-o", "a.png", "--title", title, "--snippet", "markdown", "--json"]));
  });
  const images = reports.map(report => micromark(report.snippet, {extensions: [gfm()], htmlExtensions: [gfmHtml()]}));
  site.put({"post.html": head + images.join("")});
  const tab = await site.open("post.html");
  await tab.gives(() => [...document.images].map(image => image.alt), reports.map(report => report.alt));
  await tab.gives(() => document.body.textContent.trim(), "");
});
