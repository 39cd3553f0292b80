// Puts an `html` export on a long page, by its own code for that, and prints how it behaves as JSON.
// Usage: page.mjs CHROMIUM FILE
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const [executablePath, file] = process.argv.slice(2);
const host = `${file}.host.html`;
writeFileSync(host, `<!DOCTYPE html><body style="margin: 0; height: 9000px">${readFileSync(file, "utf8").split("\n")[2]}`);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
try {
    const page = await browser.newPage({ viewport: { width: 200, height: 600 } });
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(host).href);
    const picture = page.frameLocator("iframe").locator("body > svg");
    const { width, height } = (await picture.boundingBox())!;
    const frame = page.frames()[1];
    // Each of these fails by timing out.
    const untilPaused = (paused: boolean): Promise<unknown> =>
        frame.waitForFunction((wanted) => document.querySelector("svg")!.animationsPaused() === wanted, paused, { polling: 20 });
    await untilPaused(false);
    await page.evaluate(() => scrollTo(0, 5000));
    await untilPaused(true);
    await page.evaluate(() => scrollTo(0, 0));
    await untilPaused(false);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await untilPaused(true);
    const still = await picture.evaluate((svg: SVGSVGElement) => svg.getCurrentTime());
    process.stdout.write(JSON.stringify({ width, height, still, requests: requests.length, title: await frame.title() }));
} finally {
    await browser.close();
}
