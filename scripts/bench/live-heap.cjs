// Preloaded with --expose-gc. Prints the most that was alive on the heap, which V8's lazy collection hides in the peak.
const { getHeapStatistics } = require('node:v8');

let most = 0;
function measure() {
  globalThis.gc();
  most = Math.max(most, getHeapStatistics().used_heap_size);
}
setInterval(measure, 2000).unref();
globalThis.process.on('exit', () => globalThis.process.stderr.write(`live heap: ${most}\n`));
