import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{botsToRead,isHostedBot,notesOnUnnamedBots,readBots,speaksOfReview}from"./chunk-BRPV5AAI.js";import"./chunk-44NAWFKA.js";
import"./chunk-X7SQWJAL.js";import"./chunk-PHSVCCBZ.js";import"./chunk-LW72KVYF.js";import"./chunk-4T2YSGHK.js";
import"./chunk-6QKUWARJ.js";export{botsToRead,isHostedBot,notesOnUnnamedBots,readBots,speaksOfReview};
