// Headless Chromium, and the steps that a user takes on the page.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Only a failing test waits this long; a loaded machine must not make one fail. */
const PATIENCE_MS = 25_000;

export function launch() {
  const paths = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = paths.find((path) => existsSync(path));
  assert(executablePath, "chromium is not on PATH");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** One person's browser, with storage and cookies of its own. */
export class Visitor {
  /** @type {string[]} Uncaught errors, breaches of the security policy, and requests elsewhere. */
  #faults = [];
  #url;

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {string} url
   * @param {import("playwright-core").BrowserContextOptions} [options]
   */
  static async arrive(browser, url, options) {
    const usual = { locale: "en-US", viewport: { width: 1280, height: 800 } };
    const context = await browser.newContext({ ...usual, reducedMotion: "reduce", ...options });
    return new Visitor(await context.newPage(), url);
  }

  /**
   * @param {import("playwright-core").Page} page
   * @param {string} url
   */
  constructor(page, url) {
    this.page = page;
    this.#url = url;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.#faults.push(`${error.stack}`));
    page.on("console", (message) => {
      const isRefusal =
        /^Failed to load resource/.test(message.text()) && message.location().url.includes("/api/");
      if (message.type() === "error" && !isRefusal) this.#faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(url)) this.#faults.push(`requested ${request.url()}`);
    });
  }

  /** Another tab of the same browser. */
  async newTab() {
    return new Visitor(await this.page.context().newPage(), this.#url);
  }

  /** @type {(address: string, heading: string) => Promise<void>} */
  async open(address, heading) {
    await this.page.goto(`${this.#url}/#${address}`);
    await this.sees("main:not([aria-busy]) h1:visible", heading);
  }

  /** @type {(selector: string, text?: string | RegExp) => Promise<void>} Waits for it. */
  sees(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor();
  }

  /** @type {(selector: string, text?: string | RegExp) => Promise<void>} Waits for it to go. */
  seesNo(selector, hasText) {
    return this.page.locator(selector, { hasText }).first().waitFor({ state: "hidden" });
  }

  /** @param {import("playwright-core").Locator} target */
  async click(target) {
    // A tab behind another draws one frame a second, and a click waits for two.
    await this.page.bringToFront();
    await target.click();
  }

  /** @param {string} name */
  turnTo(name) {
    return this.click(this.page.getByRole("tab", { name }));
  }

  /** @param {string} selector */
  texts(selector) {
    return this.page.locator(selector).allTextContents();
  }

  /** @param {string} name */
  press(name) {
    return this.click(this.page.getByRole("button", { name, exact: true }).first());
  }

  /** @param {string} name */
  follow(name) {
    return this.page.getByRole("link", { name, exact: true }).first().click();
  }

  async source() {
    await this.sees(".cm-content");
    return (await this.texts(".cm-line")).join("\n");
  }

  /** @param {string} source Replaces the editor's text, as pasting does. */
  async paste(source) {
    await this.click(this.page.locator(".cm-content"));
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(source);
  }

  /** @type {(source: string, verdict: string) => Promise<void>} */
  async submit(source, verdict) {
    await this.paste(source);
    await this.page.locator(".actions .primary").click();
    await this.sees(".headline .origin");
    assert.deepEqual(
      await this.texts("#panel-result .headline .verdict"),
      [verdict],
      `${await this.texts(".result")}`,
    );
  }

  /** @param {string} label */
  field(label) {
    return this.page.getByLabel(label).locator("visible=true").first();
  }

  /** @param {string} html Shown in another tab, then selected and copied as a person would. */
  async copyPage(html) {
    const tab = await this.page.context().newPage();
    await tab.setContent(html);
    await tab.keyboard.press("ControlOrMeta+a");
    await tab.keyboard.press("ControlOrMeta+c");
    await tab.close();
  }

  /** @type {(name: string, password: string) => Promise<void>} */
  async logIn(name, password) {
    await this.page.locator("[name=username]").fill(name);
    await this.page.locator("[name=password]").fill(password);
    await this.page.keyboard.press("Enter");
  }

  /** @type {(path: string, data: object) => Promise<any>} With this browser's cookie, unseen by its tabs. */
  async post(path, data) {
    const response = await this.page.request.post(`${this.#url}/api/${path}`, { data });
    assert(response.ok(), await response.text());
    return response.json();
  }

  async leave() {
    await this.page.close();
    assert.deepEqual(this.#faults, []);
  }
}
