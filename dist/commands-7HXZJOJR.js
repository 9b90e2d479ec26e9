import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{commandComments,commandLines,commandsIn,holdsCommand,whoWrote}from"./chunk-3ZOFQGE2.js";import"./chunk-LPPKF4CP.js";
import"./chunk-VFTGJFB7.js";import"./chunk-6QKUWARJ.js";export{commandComments,commandLines,commandsIn,holdsCommand,whoWrote};
