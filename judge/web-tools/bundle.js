// Writes ../web/vendor/: the CodeMirror bundle, and the licence of every package in it.
// With --check it writes nothing, and fails if the files there are not what it would write.

import { build } from "esbuild";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const here = import.meta.dirname;

/** @param {string} folder */
function licenceOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name} ${version}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

const { outputFiles, metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["codemirror.js"],
  banner: {
    js: "// CodeMirror, bundled by web-tools/bundle.js. The licences are in LICENSES.txt.",
  },
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  metafile: true,
  write: false,
});

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
);
const licences = [...new Set(packages)].sort().map((folder) => licenceOf(join(here, folder)));
const files = {
  "codemirror.js": outputFiles.map((file) => file.text).join(""),
  "LICENSES.txt": licences.join(`\n${"-".repeat(80)}\n\n`),
};

for (const [name, text] of Object.entries(files)) {
  const path = join(here, "../web/vendor", name);
  if (!process.argv.includes("--check")) {
    writeFileSync(path, text);
  } else if (readFileSync(path, "utf8") !== text) {
    console.error(`${path} is out of date: run \`npm run bundle\` in ${here}`);
    process.exitCode = 1;
  }
}
