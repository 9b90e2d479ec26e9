import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{connect,portsFor}from"./chunk-TT5A3CDX.js";import"./chunk-77KD4JWA.js";import"./chunk-YB3XS4OX.js";
import"./chunk-653V62XW.js";import"./chunk-QBDPKACV.js";import"./chunk-ACZNXHFY.js";import"./chunk-GKIEAOD3.js";
import"./chunk-VZ6SM5UI.js";import"./chunk-X7SQWJAL.js";import"./chunk-DHFW4YTE.js";import"./chunk-VFTGJFB7.js";
import"./chunk-POKW6VHK.js";import"./chunk-P5357JOS.js";import"./chunk-74UWGH4J.js";import"./chunk-4T2YSGHK.js";
import"./chunk-6QKUWARJ.js";export{connect,portsFor};
