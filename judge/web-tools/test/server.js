// The real `judge serve`, in a temporary workspace, on a loopback port of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const REPOSITORY = join(import.meta.dirname, "../../..");
const JUDGE = process.env.JUDGE ?? join(REPOSITORY, "target/debug/judge");

export class Server {
  url = "";
  #workspace = mkdtempSync(join(tmpdir(), "judge-page-"));
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;

  /** @param {Record<string, string>} files By their paths in the workspace. */
  write(files) {
    for (const [name, text] of Object.entries(files)) {
      const path = join(this.#workspace, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }

  /** @param {string} name A path in the workspace. */
  read(name) {
    return readFileSync(join(this.#workspace, name), "utf8");
  }

  /** @type {(args: string[], input?: string) => void} Runs another command in the workspace. */
  judge(args, input = "") {
    execFileSync(JUDGE, args, { cwd: this.#workspace, input });
  }

  /**
   * A second start takes the port of the first.
   * @param {string[]} flags
   */
  async start(...flags) {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const args = ["serve", "-C", this.#workspace, "--listen", address, ...flags];
    // From the repository, a debug build serves web/ as it is now.
    const child = (this.#process = spawn(JUDGE, args, { cwd: REPOSITORY }));
    let [printed, log] = ["", ""];
    child.stderr.on("data", (chunk) => (log += chunk));
    this.url = await new Promise((resolve, reject) => {
      child.on("error", reject);
      child.on("close", () => reject(new Error(`the server ended: ${log}`)));
      child.stdout.on("data", (chunk) => {
        const url = (printed += chunk).match(/http:\/\/\S+(?=\s)/);
        if (url) resolve(url[0]);
      });
    });
  }

  async kill() {
    const child = this.#process;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.#workspace, { recursive: true, force: true, maxRetries: 3 });
  }
}
