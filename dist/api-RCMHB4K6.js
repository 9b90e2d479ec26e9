import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{Api,TooHeavy}from"./chunk-MWFR23GG.js";import"./chunk-P5357JOS.js";import"./chunk-NSOV4RJK.js";
import"./chunk-EGN7ANJL.js";import"./chunk-6QKUWARJ.js";export{Api,TooHeavy};
