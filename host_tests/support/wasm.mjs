// Runs one MicroPython under Node for wasm.py: a JSON request a line in, a JSON answer a line out.
// This build collects garbage only between calls from JavaScript, so long work comes in many calls.

import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const { loadMicroPython } = await import(pathToFileURL(process.argv[2]));
let printed = [];
const python = await loadMicroPython({
  pystack: 16384,
  heapsize: 4 << 20,
  stdout: (line) => printed.push(line),
  stderr: (line) => printed.push(line),
});

for await (const line of createInterface({ input: process.stdin })) {
  const { files, code } = JSON.parse(line);
  let error = null;
  for (const [path, text] of Object.entries(files)) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")) || "/");
    python.FS.writeFile(path, text);
  }
  python.globals.set("_answer", "null");
  try {
    python.runPython(code);
  } catch (raised) {
    error = raised.message ?? String(raised);
  }
  const answer = python.globals.get("_answer");
  process.stdout.write(`${JSON.stringify({ answer, error, printed })}\n`);
  printed = [];
}
