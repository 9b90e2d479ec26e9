import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import fs from"node:fs";import path from"node:path";function unlessRefused(read){try{return read()}catch{return void 0}}
var hasErrorCode=(error,...codes)=>codes.includes(String(error?.code));var exists=file=>unlessRefused(()=>fs.lstatSync(file,
{throwIfNoEntry:false}))!==void 0;var statOf=file=>unlessRefused(()=>fs.statSync(file,{throwIfNoEntry:false}));function realPathOf(file){
if(exists(file))return unlessRefused(()=>fs.realpathSync.native(file));const folder=realPathOf(path.dirname(file));return folder&&
path.join(folder,path.basename(file))}function pathIn(folder,file){const relative=file===void 0?"..":path.relative(folder,
file);return relative.split(path.sep)[0]===".."||path.isAbsolute(relative)?void 0:relative}function projectFiles(root){const at=file=>path.
resolve(root,file);return{has:file=>exists(at(file)),text:file=>statOf(at(file))?.isFile()?unlessRefused(()=>fs.readFileSync(
at(file),"utf8")):void 0,realPath:file=>pathIn(fs.realpathSync.native(root),realPathOf(at(file)))?.replaceAll(path.sep,"\
/")}}export{unlessRefused,hasErrorCode,exists,statOf,realPathOf,pathIn,projectFiles};
