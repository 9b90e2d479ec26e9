import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{clip}from"./chunk-4T2YSGHK.js";import{normalize}from"node:path/posix";var MOST_PATH_LENGTH=4096;function normalizeFileName(name){const trimmed=clip(name.trim(),MOST_PATH_LENGTH);const path=/^file:\//i.
test(trimmed)?percentDecoded(trimmed.slice("file:".length)):trimmed;return path===""?"":normalize(path.replaceAll("\\","\
/"))}function treePath(name){const path=normalize(name.replaceAll("\\","/"));return/^(\/|[a-z]:|\.\.?(\/|$))|\/$|\n/i.test(
path)?void 0:path}function percentDecoded(uri){try{return decodeURIComponent(uri)}catch{return uri}}function placeOf(file,line,endLine){
return{...file&&{file:normalizeFileName(file)},...line&&{line},...line&&endLine&&endLine>line&&{end_line:endLine}}}export{normalizeFileName,treePath,percentDecoded,placeOf};
