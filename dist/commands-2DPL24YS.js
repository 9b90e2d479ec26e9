import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{commandComments,commandLines,commandsIn,holdsCommand,whoWrote}from"./chunk-AC4IDMBL.js";import"./chunk-PHSVCCBZ.js";
import"./chunk-LW72KVYF.js";import"./chunk-6QKUWARJ.js";export{commandComments,commandLines,commandsIn,holdsCommand,whoWrote};
