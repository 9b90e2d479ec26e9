import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{botsToRead,isHostedBot,notesOnUnnamedBots,readBots,speaksOfReview}from"./chunk-GKIEAOD3.js";import"./chunk-VZ6SM5UI.js";
import"./chunk-X7SQWJAL.js";import"./chunk-DHFW4YTE.js";import"./chunk-VFTGJFB7.js";import"./chunk-4T2YSGHK.js";
import"./chunk-6QKUWARJ.js";export{botsToRead,isHostedBot,notesOnUnnamedBots,readBots,speaksOfReview};
