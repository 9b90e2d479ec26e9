import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{botsToRead,isHostedBot,notesOnUnnamedBots,readBots,speaksOfReview}from"./chunk-IFI422IU.js";import"./chunk-FXLKO3CB.js";
import"./chunk-MGW6O3LM.js";import"./chunk-LPPKF4CP.js";import"./chunk-VFTGJFB7.js";import"./chunk-EGN7ANJL.js";
import"./chunk-6QKUWARJ.js";export{botsToRead,isHostedBot,notesOnUnnamedBots,readBots,speaksOfReview};
