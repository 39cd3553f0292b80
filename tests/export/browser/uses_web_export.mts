// Never run: scripts/lint checks with it that a `web` export's types fit the real engines.
import type {} from "phaser";
import * as PIXI from "pixi.js";

import { addToPhaser, addToPixi } from "./exported/boss.mjs";

export async function inPhaser(scene: Phaser.Scene): Promise<number> {
    const boss = await addToPhaser(scene);
    boss.root.setPosition(400, 300);
    boss.attach("shield#1", scene.add.circle(0, 0, 9));
    boss.play("attack", "idle");
    // @ts-expect-error The project has no such animation.
    boss.play("dance");
    return boss.body("boss").x;
}

export async function inPixi(app: PIXI.Application): Promise<void> {
    const boss = await addToPixi(PIXI, app.stage, app.ticker);
    boss.root.position.set(400, 300);
    boss.onEvent((name) => name === "hit" && boss.destroy());
}
