// Lets Jest import a template as its text, as the bundle does.
module.exports = { process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }) };
