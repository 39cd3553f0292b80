// Plays a sprite sheet's animations by name in real Phaser, and prints the frames that each shows as JSON.
// It also saves what is drawn at the frame 20 of each as SHEET.0.png, SHEET.1.png and so on.
// Usage: phaser.mjs CHROMIUM SHEET WIDTH HEIGHT STEPS NAME...
// A name may be "first,second", to chain two.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import type {} from "phaser";
import { chromium } from "playwright-core";

interface Played {
    frames: string[];
    isPlaying: boolean;
    picture: string;
}

const [executablePath, sheet, width, height, steps, ...names] = process.argv.slice(2);
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
try {
    const page = await browser.newPage();
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve("phaser/dist/phaser.min.js") });
    const job = {
        key: basename(sheet, ".png"),
        picture: `data:image/png;base64,${readFileSync(sheet, "base64")}`,
        atlas: readFileSync(sheet.replace(/png$/, "json"), "utf8"),
        width: Number(width),
        height: Number(height),
        steps: Number(steps),
        names,
    };
    const played = await page.evaluate(async ({ key, picture, atlas, width, height, steps, names }): Promise<Played[]> => {
        const atlasUrl = URL.createObjectURL(new Blob([atlas]));
        const scene = await new Promise<Phaser.Scene>((created) => new Phaser.Game({
            type: Phaser.CANVAS, width, height, transparent: true, banner: false, audio: { noAudio: true },
            scene: {
                preload(this: Phaser.Scene): void {
                    this.load.atlas(key, picture, atlasUrl);
                    this.load.animation("animations", atlasUrl);
                },
                create(this: Phaser.Scene): void {
                    created(this);
                },
            },
        }));
        scene.game.loop.stop();
        return names.map((name): Played => {
            const [first, second] = name.split(",");
            const sprite = scene.add.sprite(width / 2, height / 2, key).play(first);
            if (second)
                sprite.chain(second);
            const result: Played = { frames: [], isPlaying: true, picture: "" };
            for (let step = 0; step < steps; ++step) {
                result.frames.push(sprite.frame.name);
                if (step === 20) {
                    scene.game.step(0, 0);
                    result.picture = scene.game.canvas.toDataURL();
                }
                sprite.anims.update(0, sprite.anims.msPerFrame + 1e-6);
            }
            result.isPlaying = sprite.anims.isPlaying;
            sprite.destroy();
            return result;
        });
    }, job);
    for (const [index, { picture }] of played.entries())
        writeFileSync(`${sheet}.${index}.png`, Buffer.from(picture.slice(picture.indexOf(",") + 1), "base64"));
    process.stdout.write(JSON.stringify(played.map(({ frames, isPlaying }) => ({ frames, isPlaying }))));
} finally {
    await browser.close();
}
