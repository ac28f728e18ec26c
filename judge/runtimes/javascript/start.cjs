// Usage: start.cjs PLAN_FILE CODE_FILE
//
// Runs a JavaScript solution as a program, or calls it. Start-up time counts, so whatever a case
// may not need is loaded on first use.
"use strict";

const fs = require("fs");
const vm = require("vm");

const [planFile, codeFile] = process.argv.splice(2);
const code = fs.readFileSync(codeFile, "utf8");
/** @type {{ call: import("./call.cjs").Plan | null, definitions: string }} */
const { call: plan, definitions } = JSON.parse(fs.readFileSync(planFile, "utf8"));

/** What LeetCode has installed. @type {Record<string, () => any>} */
const PACKAGES = {
  lodash: () => require("./lodash/index.cjs"),
  "@datastructures-js/priority-queue": () => require("./priority-queues.cjs").priorityQueues(code),
  "@datastructures-js/heap": () => require("./heaps.cjs"),
  "@datastructures-js/queue": () => require("./queues.cjs"),
  "@datastructures-js/deque": () => require("./queues.cjs"),
  "@datastructures-js/stack": () => require("./queues.cjs"),
};
const IMPLICIT_CLASSES = {
  "priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  heap: ["Heap", "MinHeap", "MaxHeap"],
  queue: ["Queue"],
  deque: ["Deque"],
  stack: ["Stack"],
};

/**
 * @param {number} descriptor
 * @param {string | Buffer} data
 */
function writeAll(descriptor, data) {
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let written = 0; written < bytes.length;) {
    written += fs.writeSync(descriptor, bytes, written);
  }
}

/**
 * Defines a property that is loaded when it is first read, unless it is assigned before that.
 * @param {object} holder
 * @param {string} name
 * @param {() => unknown} load
 */
function provide(holder, name, load) {
  /** @param {unknown} value */
  const set = (value) => {
    Object.defineProperty(holder, name, { value, writable: true, configurable: true });
    return value;
  };
  Object.defineProperty(holder, name, { get: () => set(load()), set, configurable: true });
}

/** Node queues what a pipe cannot take yet, and `process.exit()` would lose that queue. */
function writeSynchronously() {
  for (const [name, fd] of Object.entries({ stdout: 1, stderr: 2 })) {
    provide(process, name, () => {
      const stream = new (require("stream").Writable)({
        write(chunk, _encoding, done) {
          writeAll(fd, chunk);
          done();
        },
      });
      return Object.assign(stream, { fd });
    });
  }
  console.log = (...values) => writeAll(1, `${require("util").format(...values)}\n`);
}

/** Baekjoon runs programs in `/`, so many open their input as `./dev/stdin`. */
function acceptRelativeStdin() {
  /** @param {(path: any, ...rest: any[]) => any} open */
  const redirect =
    (open) =>
    (/** @type {any} */ path, /** @type {any[]} */ ...rest) =>
      open(/^(\.\.?\/)*dev\/stdin$/.test(path) ? "/dev/stdin" : path, ...rest);
  Object.assign(fs, {
    readFileSync: redirect(fs.readFileSync),
    createReadStream: redirect(fs.createReadStream),
  });
}

/** @param {import("./nodes.cjs").Described[]} classes */
function provideImplicitNames(classes) {
  for (const described of classes) {
    described.standard = vm.runInThisContext(`(${described.definition})`);
    described.names.forEach((name) => provide(globalThis, name, () => described.standard));
  }
  provide(globalThis, "NestedInteger", () => require("./nodes.cjs").NestedInteger);
  provide(globalThis, "_", PACKAGES.lodash);
  for (const [library, names] of Object.entries(IMPLICIT_CLASSES)) {
    for (const name of names) {
      provide(globalThis, name, () => PACKAGES[`@datastructures-js/${library}`]()[name]);
    }
  }
}

/**
 * Runs the file, and hands over the definitions that the plan needs.
 * @param {(defined: Record<string, any>) => void} then
 */
function load(then) {
  if (codeFile.endsWith(".mjs")) {
    import(require("url").pathToFileURL(codeFile).href).then((own) => then(own.$definitions));
    return;
  }
  const folder = codeFile.slice(0, codeFile.lastIndexOf("/"));
  const ownModule = plan ? { exports: {} } : module;
  /** @param {string} name */
  const ownRequire = (name) => {
    if (Object.hasOwn(PACKAGES, name)) {
      return PACKAGES[name]();
    }
    return require(name.startsWith(".") ? `${folder}/${name}` : name);
  };
  const scope = {
    exports: ownModule.exports,
    require: Object.assign(ownRequire, require),
    module: ownModule,
    __filename: codeFile,
    __dirname: folder,
  };
  const body = `${code}\n;return ${definitions}`;
  const run = vm.compileFunction(body, Object.keys(scope), { filename: codeFile });
  then(run.apply(scope.exports, Object.values(scope)) ?? {});
}

process.argv[1] = codeFile;
process.on("uncaughtException", (error) => {
  // The solution may have a listener of its own.
  if (process.listenerCount("uncaughtException") === 1) {
    writeAll(2, require("./failure.cjs").describe(error, codeFile, code));
    process.exit(1);
  }
});
writeSynchronously();
if (plan) {
  const CHANNEL = 3;
  const input = fs.readFileSync(0, "utf8");
  provideImplicitNames(plan.classes);
  load((defined) => {
    writeAll(CHANNEL, require("./call.cjs").call(plan, defined, input));
    process.exit(0);
  });
} else {
  acceptRelativeStdin();
  load(() => {});
}
