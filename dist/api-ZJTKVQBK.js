import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{Api,TooHeavy}from"./chunk-POKW6VHK.js";import"./chunk-P5357JOS.js";import"./chunk-74UWGH4J.js";
import"./chunk-4T2YSGHK.js";import"./chunk-6QKUWARJ.js";export{Api,TooHeavy};
