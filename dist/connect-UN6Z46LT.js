import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{connect,portsFor}from"./chunk-UDBFDRGL.js";import"./chunk-HKDNXL22.js";import"./chunk-LPPKF4CP.js";
import"./chunk-T5AW5HDP.js";import"./chunk-4APDZ53O.js";import"./chunk-HRJCWKVN.js";import"./chunk-4FBNJVFX.js";
import"./chunk-32VAM4Q4.js";import"./chunk-DGBBFZFQ.js";import"./chunk-VFTGJFB7.js";import"./chunk-6QKUWARJ.js";export{connect,portsFor};
