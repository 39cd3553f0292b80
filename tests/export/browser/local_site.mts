// Serves files to a page from a made-up origin, since modules and WebAssembly do not load from file URLs.
import type { Page } from "playwright-core";

const types: Record<string, string> = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

/** Each file is then at "/" and its key. Any other request gets an empty page. */
export async function openSite(page: Page, files: Record<string, string>): Promise<void> {
    await page.route("**/*", (route) => {
        const name = new URL(route.request().url()).pathname.slice(1);
        return route.fulfill(name in files
            ? { path: files[name], contentType: types[name.split(".").at(-1)!] }
            : { contentType: "text/html", body: '<body style="margin: 0; overflow: hidden">' });
    });
    await page.goto("http://epicycle.test/");
}
