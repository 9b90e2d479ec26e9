import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{commandComments,commandLines,commandsIn,holdsCommand,whoWrote}from"./chunk-QXF7VQ5O.js";import"./chunk-DHFW4YTE.js";
import"./chunk-VFTGJFB7.js";import"./chunk-6QKUWARJ.js";export{commandComments,commandLines,commandsIn,holdsCommand,whoWrote};
