import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{connect,portsFor}from"./chunk-Y5JFXQLZ.js";import"./chunk-4TUYNEJJ.js";import"./chunk-YB3XS4OX.js";
import"./chunk-653V62XW.js";import"./chunk-GFMGVI2J.js";import"./chunk-ACZNXHFY.js";import"./chunk-BRPV5AAI.js";
import"./chunk-44NAWFKA.js";import"./chunk-X7SQWJAL.js";import"./chunk-PHSVCCBZ.js";import"./chunk-LW72KVYF.js";
import"./chunk-POKW6VHK.js";import"./chunk-P5357JOS.js";import"./chunk-74UWGH4J.js";import"./chunk-4T2YSGHK.js";
import"./chunk-6QKUWARJ.js";export{connect,portsFor};
