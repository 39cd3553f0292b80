// Plays a Lottie or SVG file frame by frame, and prints the milliseconds of processor time that a frame takes in all of Chromium.
// Usage: draw_time.mjs CHROMIUM FILE WIDTH HEIGHT
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

import type { LottiePlayer } from "lottie-web";
import { chromium } from "playwright-core";

declare const lottie: LottiePlayer;

const frames = 120;
const [executablePath, file, width, height] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
try {
    const page = await browser.newPage({ viewport: { width: Number(width), height: Number(height) } });
    const text = file.endsWith(".svg") ? undefined : readFileSync(file, "utf8");
    if (text) {
        await page.setContent('<body style="margin: 0; height: 100vh; overflow: hidden">');
        await page.addScriptTag({ path: createRequire(import.meta.url).resolve("lottie-web/build/player/lottie_svg.min.js") });
    } else {
        await page.goto(pathToFileURL(file).href);
    }
    const showFrame = await page.evaluateHandle((json): ((frame: number) => void) => {
        if (json) {
            const item = lottie.loadAnimation({ container: document.body, animationData: JSON.parse(json), autoplay: false });
            return (frame) => item.goToAndStop(frame, true);
        }
        const svg = document.querySelector("svg")!;
        svg.pauseAnimations();
        return (frame) => svg.setCurrentTime(frame / 60);
    }, text);
    const session = await browser.newBrowserCDPSession();
    const secondsAfterPlaying = async (first: number): Promise<number> => {
        await showFrame.evaluate(async (show, [from, count]) => {
            for (let frame = from; frame < from + count; ++frame) {
                show(frame);
                await new Promise(requestAnimationFrame);
            }
        }, [first, frames]);
        const { processInfo } = await session.send("SystemInfo.getProcessInfo");
        return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    };
    const warm = await secondsAfterPlaying(0);
    console.log(1000 * (await secondsAfterPlaying(frames) - warm) / frames);
} finally {
    await browser.close();
}
