import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{connect,portsFor}from"./chunk-UGC2Q3DK.js";import"./chunk-TD3YM7IG.js";import"./chunk-KKSIKX4F.js";
import"./chunk-653V62XW.js";import"./chunk-AGJUIRYG.js";import"./chunk-QKPXOORA.js";import"./chunk-IFI422IU.js";
import"./chunk-FXLKO3CB.js";import"./chunk-MGW6O3LM.js";import"./chunk-LPPKF4CP.js";import"./chunk-VFTGJFB7.js";
import"./chunk-MWFR23GG.js";import"./chunk-P5357JOS.js";import"./chunk-NSOV4RJK.js";import"./chunk-EGN7ANJL.js";
import"./chunk-6QKUWARJ.js";export{connect,portsFor};
