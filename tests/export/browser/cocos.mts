// Runs code in the real cocos2d-html5 engine, with no browser, and prints what its nodes do as JSON.
// Usage: cocos.mjs JOB, where JOB is a file with a Job in it.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createContext, runInContext } from "node:vm";

interface Job {
    sources: string[];
    runs: Run[];
}

/** Builds a fresh stage, runs the code, and steps the engine. The code sees `stage`, and each node's variable. */
interface Run {
    nodes: NodeSpec[];
    code: string;
    steps: number[];
}

interface NodeSpec {
    name: string;
    variable: string;
    parent: number; // An earlier node, or -1.
    pose: [x: number, y: number, rotation: number];
    isSprite: boolean;
}

/** The transform is from the node's anchor point to the stage's. */
interface Seen {
    path: string;
    transform: number[];
    opacity: number;
    tint: number[];
}

interface Point {
    x: number;
    y: number;
}

interface CocosNode {
    addChild(child: CocosNode, zOrder: number, name: string): void;
    convertToNodeSpaceAR(point: Point): Point;
    convertToWorldSpaceAR(point: Point): Point;
    getChildren(): CocosNode[];
    getLocalZOrder(): number;
    getName(): string;
    getNumberOfRunningActions(): number;
    getOpacity(): number;
    getColor(): { r: number; g: number; b: number };
    isCascadeOpacityEnabled(): boolean;
    onEnter(): void;
    setAnchorPoint(x: number, y: number): void;
    setContentSize(width: number, height: number): void;
    setPosition(x: number, y: number): void;
    setRotation(degrees: number): void;
    sortAllChildren(): void;
}

interface Engine {
    Node: new () => CocosNode;
    Sprite: new () => CocosNode;
    director: { getActionManager(): { update(dt: number): void; removeAllActions(): void } };
    formatStr(...parts: unknown[]): string;
    log(...parts: unknown[]): void;
}

/** Stands for any part of a browser: it can be called, built and read, and does nothing. */
function inert(): unknown {
    return new Proxy(function () {}, {
        apply: inert,
        construct: () => inert() as object,
        get: (target, key) => key === Symbol.toPrimitive ? () => "" : key === "prototype" ? target.prototype : inert(),
        set: () => true,
    });
}

function startEngine(): { cc: Engine } & Record<string, unknown> {
    const context = createContext({
        document: inert(),
        navigator: { userAgent: "", platform: "", appVersion: "", language: "en" },
        Image: class {},
        HTMLElement: class {},
        addEventListener: inert(),
        console,
    });
    runInContext("var window = this;", context);
    runInContext(readFileSync(createRequire(import.meta.url).resolve("cocos-html5-ts"), "utf8"), context);
    runInContext(`cc._renderType = cc.game.RENDER_TYPE_CANVAS;
                  cc.game.config = {debugMode: 0};
                  cc.renderer = cc.rendererCanvas;
                  cc.director = cc.Director._getInstance();`, context);
    return context as { cc: Engine };
}

/** The node's descendants from back to front, with the node itself among them unless it is the stage. */
function look(stage: CocosNode, node: CocosNode, path: string, inherited: number): Seen[] {
    const opacity = inherited * node.getOpacity() / 255;
    const { r, g, b } = node.getColor();
    node.sortAllChildren();
    const under = (children: CocosNode[]): Seen[] => children.flatMap(child =>
        look(stage, child, `${path}/${child.getName()}`, node.isCascadeOpacityEnabled() ? opacity : 1));
    const [origin, x, y] = [{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 0, y: 1 }]
        .map(point => stage.convertToNodeSpaceAR(node.convertToWorldSpaceAR(point)));
    const transform = [x.x - origin.x, x.y - origin.y, y.x - origin.x, y.y - origin.y, origin.x, origin.y];
    return [
        ...under(node.getChildren().filter(child => child.getLocalZOrder() < 0)),
        ...(node === stage ? [] : [{ path, transform, opacity, tint: [r, g, b] }]),
        ...under(node.getChildren().filter(child => child.getLocalZOrder() >= 0)),
    ];
}

const job: Job = JSON.parse(readFileSync(process.argv[2], "utf8"));
const context = startEngine();
const { cc } = context;
for (const file of job.sources)
    runInContext(readFileSync(file, "utf8"), context, { filename: file });

function perform(run: Run): { log: string[]; frames: Seen[][]; isRunning: boolean } {
    const log: string[] = [];
    cc.log = (...parts) => log.push(cc.formatStr(...parts));
    const stage = context.stage = new cc.Node();
    const nodes: CocosNode[] = [];
    for (const spec of run.nodes) {
        const node = context[spec.variable] = spec.isSprite ? new cc.Sprite() : new cc.Node();
        // Sizes and anchors off the centre, since a child's origin is its parent's corner.
        for (const sized of spec.isSprite ? [node, stage] : []) {
            sized.setContentSize(40, 30);
            sized.setAnchorPoint(0.25, 0.7);
        }
        node.setPosition(spec.pose[0], spec.pose[1]);
        node.setRotation(spec.pose[2]);
        (nodes[spec.parent] ?? stage).addChild(node, 0, spec.name);
        nodes.push(node);
    }
    for (const node of [stage, ...nodes])
        node.onEnter();
    runInContext(run.code, context);

    const actions = cc.director.getActionManager();
    actions.update(0); // The engine throws the first tick's time away.
    const frames = run.steps.map(dt => {
        actions.update(dt);
        return look(stage, stage, "", 1);
    });
    const isRunning = [stage, ...nodes].some(node => node.getNumberOfRunningActions() > 0);
    actions.removeAllActions();
    return { log, frames, isRunning };
}

process.stdout.write(JSON.stringify(job.runs.map(perform)));
