// Plays a `web` export in real Phaser or PixiJS, with WebGL. It runs each step, prints what they return as JSON, and saves
// what is drawn after each as MODULE.0.png, MODULE.1.png and so on.
// Usage: web.mjs CHROMIUM MODULE WIDTH HEIGHT ENGINE STEP...
// A step is the body of a function of `player` and `game`, which is a Game below.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import type {} from "phaser";
import { chromium } from "playwright-core";

import { openSite } from "./local_site.mjs";

declare const PIXI: typeof import("pixi.js");

interface Game {
    /** Runs one of the engine's frames, which takes this long. */
    tick(seconds: number): void;
    /** A white square of the game's own. */
    square(side: number): object;
}

const [executablePath, module, width, height, engine, ...steps] = process.argv.slice(2);
const installed = (path: string): string => fileURLToPath(new URL(`node_modules/${path}`, import.meta.url));
const browser = await chromium.launch({ executablePath, args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"] });
try {
    const page = await browser.newPage();
    await openSite(page, { "export.mjs": module });
    await page.addScriptTag({ path: installed(engine === "phaser" ? "phaser/dist/phaser.min.js" : "pixi.js/dist/pixi.min.js") });
    const results = await page.evaluate(async ({ url, width, height, engine, steps }) => {
        const exported = await import(url);
        let player, game: Game, canvas: HTMLCanvasElement, now = 0;
        if (engine === "phaser") {
            const scene = await new Promise<Phaser.Scene>((created) => new Phaser.Game({
                type: Phaser.WEBGL, width, height, backgroundColor: 0x090c18, banner: false, audio: { noAudio: true },
                scene: { create(this: Phaser.Scene): void { created(this); } },
            }));
            scene.game.loop.stop();
            player = await exported.addToPhaser(scene);
            canvas = scene.game.canvas;
            game = {
                tick: (seconds) => scene.game.step(now += 1000 * seconds, 1000 * seconds),
                square: (side) => scene.add.rectangle(0, 0, side, side, 0xffffff),
            };
        } else {
            const app = new PIXI.Application();
            await app.init({ width, height, background: 0x090c18, preference: "webgl", autoStart: false });
            app.ticker.minFPS = 0;
            app.ticker.update(now = 1);
            player = await exported.addToPixi(PIXI, app.stage, app.ticker);
            canvas = app.canvas;
            game = {
                tick: (seconds) => seconds > 0 ? app.ticker.update(now += 1000 * seconds) : app.render(),
                square: (side) => new PIXI.Graphics().rect(-side / 2, -side / 2, side, side).fill(0xffffff),
            };
        }
        Object.assign(player.root, { x: width / 2, y: height / 2 });
        return steps.map((step) => {
            const value: unknown = new Function("player", "game", step)(player, game);
            game.tick(0);
            return { value, picture: canvas.toDataURL() };
        });
    }, { url: "/export.mjs", width: Number(width), height: Number(height), engine, steps });
    for (const [index, { picture }] of results.entries())
        writeFileSync(`${module}.${index}.png`, Buffer.from(picture.slice(picture.indexOf(",") + 1), "base64"));
    process.stdout.write(JSON.stringify(results.map(({ value }) => value ?? null)));
} finally {
    await browser.close();
}
