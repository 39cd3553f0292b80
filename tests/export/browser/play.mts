// Shows an export in Chromium, and saves what it shows at each moment as FILE.0.png, FILE.1.png and so on.
// Usage: play.mjs CHROMIUM FILE WIDTH HEIGHT ANIMATION MOMENT...
// A moment is a frame number for Lottie, and a time in seconds for SVG, HTML and WebP. Only dotLottie uses the animation's name.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { Ajv2020 } from "ajv/dist/2020.js";
import type { AnimationItem, LottiePlayer } from "lottie-web";
import { chromium, type Page } from "playwright-core";

import { openSite } from "./local_site.mjs";

declare const lottie: LottiePlayer;

/** Loads a file, and returns what gives its picture at a moment, as a PNG. */
type Player = (page: Page, file: string, animation: string) => Promise<(moment: number) => Promise<Buffer>>;

const { resolve } = createRequire(import.meta.url);

function requireValidLottie(text: string): void {
    const schema = resolve("@lottie-animation-community/lottie-specs/src/data/lottie.schema.json");
    const ajv = new Ajv2020({ strict: false });
    if (!ajv.validate(JSON.parse(readFileSync(schema, "utf8")), JSON.parse(text)))
        throw new Error(`The schema rejects it: ${ajv.errorsText()}`);
}

const playLottie: Player = async (page, file) => {
    const text = readFileSync(file, "utf8");
    requireValidLottie(text);
    await page.setContent('<body style="margin: 0; height: 100vh; overflow: hidden">');
    await page.addScriptTag({ path: resolve("lottie-web/build/player/lottie_svg.min.js") });
    const animation = await page.evaluateHandle(async (json): Promise<AnimationItem> => {
        const item = lottie.loadAnimation({
            container: document.body,
            animationData: JSON.parse(json),
            autoplay: false,
        });
        await new Promise((loaded) => item.addEventListener("DOMLoaded", loaded));
        return item;
    }, text);
    return async (frame) => {
        await animation.evaluate(async (item, at) => {
            item.goToAndStop(at, true);
            const images = document.querySelectorAll<SVGImageElement & { decode(): Promise<void> }>("image");
            await Promise.all(Array.from(images, (image) => image.decode()));
        }, frame);
        return page.screenshot({ omitBackground: true });
    };
};

const playDotLottie: Player = async (page, file, animation) => {
    const folder = fileURLToPath(new URL("node_modules/@lottiefiles/dotlottie-web/dist/", import.meta.url));
    await openSite(page, { "player.js": `${folder}index.js`, "player.wasm": `${folder}dotlottie-player.wasm`, "export.lottie": file });
    const player = await page.evaluateHandle(async ([url, name]) => {
        const { DotLottie } = await import(url) as typeof import("@lottiefiles/dotlottie-web", { with: { "resolution-mode": "import" } });
        DotLottie.setWasmUrl("/player.wasm");
        const canvas = document.body.appendChild(document.createElement("canvas"));
        canvas.style.cssText = "width: 100vw; height: 100vh";
        const data = await (await fetch("/export.lottie")).arrayBuffer();
        const item = new DotLottie({ canvas, data, renderConfig: { devicePixelRatio: 1, quality: 100 } });
        await new Promise((loaded, failed) => {
            item.addEventListener("load", loaded);
            item.addEventListener("loadError", ({ error }) => failed(error));
        });
        if (!item.manifest!.animations.some(({ id }) => id === name))
            throw new Error(`The manifest lacks ${name}`);
        item.loadAnimation(name);
        return item;
    }, ["/player.js", animation]);
    return async (frame) => {
        await player.evaluate((item, at) => item.setFrame(at), frame);
        return page.screenshot({ omitBackground: true });
    };
};

const playSvg: Player = async (page, file) => {
    await page.goto(pathToFileURL(file).href);
    // Playwright's own screenshot wants an HTML document.
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setDefaultBackgroundColorOverride", { color: { r: 0, g: 0, b: 0, a: 0 } });
    return async (seconds) => {
        await page.evaluate(async (at) => {
            const svg = document.querySelector("svg")!;
            svg.pauseAnimations();
            svg.setCurrentTime(at);
            await new Promise(requestAnimationFrame);
        }, seconds);
        return Buffer.from((await session.send("Page.captureScreenshot")).data, "base64");
    };
};

const playWebp: Player = async (page, file) => {
    await page.goto(new URL("package.json", import.meta.url).href); // ImageDecoder needs a trusted origin.
    const decoder = await page.evaluateHandle((base64) => {
        const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        return new ImageDecoder({ data, type: "image/webp" });
    }, readFileSync(file, "base64"));
    return async (seconds) => {
        const url = await decoder.evaluate(async (webp, at) => {
            for (let frameIndex = 0; ; ++frameIndex) {
                const { image } = await webp.decode({ frameIndex });
                if (at < image.timestamp + (image.duration ?? Infinity)) {
                    const canvas = document.createElement("canvas");
                    canvas.width = image.displayWidth;
                    canvas.height = image.displayHeight;
                    canvas.getContext("2d")!.drawImage(image, 0, 0);
                    return canvas.toDataURL();
                }
                image.close();
            }
        }, seconds * 1e6);
        return Buffer.from(url.slice(url.indexOf(",") + 1), "base64");
    };
};

const players: Record<string, Player> = {
    ".json": playLottie, ".lottie": playDotLottie, ".svg": playSvg, ".html": playSvg, ".webp": playWebp,
};

const [executablePath, file, width, height, animation, ...moments] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
try {
    const page = await browser.newPage({ viewport: { width: Number(width), height: Number(height) } });
    const pictureAt = await players[extname(file)](page, file, animation);
    for (const [index, moment] of moments.entries())
        writeFileSync(`${file}.${index}.png`, await pictureAt(Number(moment)));
} finally {
    await browser.close();
}
