// Loaded into a Node process with --require: on exit, appends its peak memory in kB to the file PEAK_MEMORY_FILE.
const { appendFileSync, existsSync, readFileSync } = require('node:fs');

// On Linux, the peak that `resourceUsage` gives includes that of the process from which this one was forked.
const STATUS = '/proc/self/status';
const peak = () =>
  existsSync(STATUS)
    ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
    : process.resourceUsage().maxRSS;

process.on('exit', () => appendFileSync(process.env.PEAK_MEMORY_FILE, `${peak()}\n`));
