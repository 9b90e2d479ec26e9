import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{literally}from"./chunk-YU52D2QI.js";import{join}from"./chunk-DRI3JBUD.js";import{messageOf}from"./chunk-4FBNJVFX.js";
import{groupBy}from"./chunk-32VAM4Q4.js";import{object,record,string,unknown}from"./chunk-DGBBFZFQ.js";import{
isUnknown,unknown as unknown2}from"./chunk-VFTGJFB7.js";import{__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_cross_spawn=__commonJS({"getters:cross-spawn"(exports,module){var loaded;var load=()=>loaded??=__require("./packages/cross-spawn.cjs");
module.exports={__esModule:true,get default(){return load().default},get spawn(){return load().spawn},get sync(){return load().
sync},get _parse(){return load()._parse},get _enoent(){return load()._enoent}}}});import{spawn as spawn2}from"node:child_process";import{randomUUID}from"node:crypto";import{tmpdir}from"node:os";import path4 from"node:path";
import{setImmediate as nextTurn,setTimeout as pause}from"node:timers/promises";var import_cross_spawn=__toESM(require_cross_spawn());import path from"node:path";import{stripVTControlCharacters}from"node:util";var TOKEN_NAME=/(?:^|[_-])TOKEN$/i;var GITHUB_TOKEN_VALUE=/\b(?:gh[pousr]_|github_pat_)\w{20}/;
var RUNNER_NAME=/^(?:INPUT_|STATE_|ACTIONS_|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;var OUTPUT_SWITCH=/^(?:FORCE_COLOR|CLICOLOR_FORCE|NODE_TEST_CONTEXT)$/i;
var SHORTEST_SECRET=8;function commandEnvironment(env,secrets){const entries=Object.entries(env).map(([name,value=""])=>({
name,value}));const tokens=entries.filter(({name})=>TOKEN_NAME.test(name)).map(({value})=>value);const masked=[...new Set(
[...secrets,...tokens])].filter(secret=>secret.length>=SHORTEST_SECRET).flatMap(secret=>[secret,asGitCredential(secret)]).
sort((a,b)=>b.length-a.length);const isSecret=value=>value!==""&&secrets.includes(value)||GITHUB_TOKEN_VALUE.test(value)||
masked.some(secret=>value.includes(secret));const kept=Object.entries(env).filter(([name,value=""])=>![TOKEN_NAME,RUNNER_NAME,
OUTPUT_SWITCH].some(pattern=>pattern.test(name))&&!isSecret(value));return{variables:{...Object.fromEntries(kept),NO_COLOR:"\
1"},masked}}var SECRET_NAME=/SECRET|PASSW(?:OR)?D|CREDENTIAL|(?:^|[_-])(?:(?:API)?KEY|PAT|PASS|AUTH|AUTH_SOCK)$/i;var SHORTEST_KEY=20;
function withoutKeys(env){const entries=Object.entries(env);return{env:Object.fromEntries(entries.filter(([name])=>!SECRET_NAME.
test(name))),keys:entries.flatMap(([name,value=""])=>SECRET_NAME.test(name)&&value.length>=SHORTEST_KEY?value:[])}}function environmentAt(root,place,inherited){
const{folder=".",programFolders=[],variables=[]}=place;const pathName=Object.keys(inherited).find(name=>name.toUpperCase()===
"PATH")??"PATH";const searched=[...programFolders.map(each=>path.join(root,each)),inherited[pathName]??[]].flat();const env={
...inherited,PWD:path.resolve(root,folder)};if(programFolders.length>0)env[pathName]=searched.join(path.delimiter);for(const[
name,value]of variables){env[name]=value.replace(/\$(?:\$|(\w+)|\{(\w+)(?::-([^}]*))?\})/g,(_,bare,braced,otherwise)=>{const used=bare??
braced;return used===void 0?"$":env[used]||(otherwise??"")})}return env}var asGitCredential=token=>Buffer.from(`x-access\
-token:${token}`).toString("base64");var KEPT_CHARACTERS=4*1024*1024;var withPlainLineEnds=text=>text.replaceAll("\r\n",
"\n");var CapturedOutput=class{#secrets;#lookFor;#text="";#isCut=false;#found=false;constructor(secrets,lookFor){this.#secrets=
secrets;this.#lookFor=lookFor&&withPlainLineEnds(lookFor)}add(chunk){this.#text+=chunk;if(this.#text.length<2*KEPT_CHARACTERS)
return;this.#found=this.found();this.#text=this.#text.slice(-KEPT_CHARACTERS);this.#isCut=true}found(){return this.#found||
this.#lookFor!==void 0&&this.#plainText().includes(this.#lookFor)}text(){const masked=this.#secrets.reduce((text,secret)=>text.
replaceAll(secret,"***"),this.#plainText());return this.#isCut?`\u2026${masked.slice(this.#secrets[0]?.length??0)}`:masked}#plainText(){
return withPlainLineEnds(stripVTControlCharacters(this.#text))}};import{spawnSync}from"node:child_process";import{readdirSync,readFileSync}from"node:fs";var MOST_SWEEPS=5;function endProcessTree(leader,tag){
for(let sweep=0;sweep<MOST_SWEEPS;sweep++){const members=membersOf(leader,process.platform==="linux"?listFromProc(tag):listFromPs(
tag));for(const pid of[-leader,...members])kill(pid);if(members.size===0)return}}function endWindowsProcessTree(root){spawnSync(
"taskkill",["/pid",String(root),"/t","/f"],{stdio:"ignore",windowsHide:true})}function membersOf(leader,processes){const members=new Set(
processes.filter(({group,isTagged})=>group===leader||isTagged).map(({pid})=>pid));for(const member of members){for(const{
pid,parent}of processes)if(parent===member)members.add(pid)}return members}function listFromProc(tag){const ownStart=statOf(
"self").startedAt;return readdirSync("/proc").filter(name=>/^\d+$/.test(name)).map(pid=>({pid:Number(pid),...statOf(pid)})).
filter(({state,startedAt})=>state!=="Z"&&startedAt>=ownStart).map(entry=>({...entry,isTagged:procFile(entry.pid,"environ").
includes(tag)}))}function statOf(pid){const stat=procFile(pid,"stat");const fields=stat.slice(stat.lastIndexOf(")")+2).split(
" ");const[state,parent,group]=fields;return{state,parent:Number(parent),group:Number(group),startedAt:Number(fields[19])}}
function procFile(pid,name){try{return readFileSync(`/proc/${pid}/${name}`,"latin1")}catch{return""}}function listFromPs(tag){
const args=["-A","-E","-ww","-o","pid=,ppid=,pgid=,command="];const{stdout,error}=spawnSync("ps",args,{encoding:"latin1",
maxBuffer:Infinity});if(error)return[];return Array.from(stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) .*/gm),([line,pid,parent,
group])=>({pid:Number(pid),parent:Number(parent),group:Number(group),isTagged:line.includes(tag)}))}function kill(pid){try{
process.kill(pid,"SIGKILL")}catch{}}import fs from"node:fs";import path2 from"node:path";function ifReadable(read){try{return read()}catch{return void 0}}var exists=file=>ifReadable(
()=>fs.lstatSync(file,{throwIfNoEntry:false}))!==void 0;var statOf2=file=>ifReadable(()=>fs.statSync(file,{throwIfNoEntry:false}));
function realPathOf(file){if(exists(file))return ifReadable(()=>fs.realpathSync.native(file));const folder=realPathOf(path2.
dirname(file));return folder&&path2.join(folder,path2.basename(file))}function pathIn(folder,file){const relative=file===
void 0?"..":path2.relative(folder,file);return relative.split(path2.sep)[0]===".."||path2.isAbsolute(relative)?void 0:relative}
function projectFiles(root){const at=file=>path2.resolve(root,file);return{has:file=>exists(at(file)),text:file=>statOf2(
at(file))?.isFile()?ifReadable(()=>fs.readFileSync(at(file),"utf8")):void 0,realPath:file=>pathIn(fs.realpathSync.native(
root),realPathOf(at(file)))?.replaceAll(path2.sep,"/")}}import{randomBytes}from"node:crypto";import fs2 from"node:fs";import path3 from"node:path";import{pathToFileURL}from"node:url";var LEFT_OUT=[".git","__pycache__"];var MODULE_CACHE=/^\.(?:cache|tmp|vite.*)$/;var SAMPLES=/(?:^|[\\/])(?:tests?|testdata|fixtures|examples?|docs?|node_modules|\.[^\\/]+)(?:[\\/]|$)/;
var REFUSED_BY_VITE=/(?:Cannot find module '|resolved id: )(?:\/@fs)?([^'\n]*\/node_modules\/(?:@[^/]+\/)?[^/]+)\/([^')\n]+)/;
var names=record(string(),unknown()).optional();var dependenciesSchema=object({dependencies:names,peerDependencies:names});
var ScratchCopy=class{root;#checkout;#givenCheckout;#scratch;#temp;#pythonProjects=[];constructor(checkout,tempFolder){this.#givenCheckout=
path3.resolve(checkout);this.#checkout=fs2.realpathSync.native(checkout);const temp=realPathOf(path3.resolve(tempFolder))??
tempFolder;this.#scratch=path3.join(temp,`gate-${randomBytes(4).toString("hex")}`);this.#temp=path3.join(this.#scratch,"\
.tmp");this.root=path3.join(this.#scratch,path3.basename(this.#checkout))}make(texts){try{fs2.mkdirSync(this.#scratch,{mode:448});
fs2.mkdirSync(this.#temp);this.#copyFolder(this.#checkout,this.root);for(const[name,text]of texts){const file=path3.join(
this.root,name);if(pathIn(this.root,realPathOf(path3.dirname(file)))===void 0)return unknown2(`${name} lies in an instal\
led package or behind a link that leaves the checkout`);const old=statOf2(file);fs2.mkdirSync(path3.dirname(file),{recursive:true});
fs2.rmSync(file,{recursive:true,force:true});fs2.writeFileSync(file,text,{mode:old?.isFile()?old.mode:void 0})}return void 0}catch(error){
return unknown2(`the copy of the checkout could not be made (${this.withPlainPaths(messageOf(error))})`)}}copyRefusedPackage(output){
const[,folder,file=""]=REFUSED_BY_VITE.exec(output)??[];const name=pathIn(this.#checkout,folder);if(name===void 0)return false;
const[original,linked]=[path3.join(this.#checkout,name),path3.join(this.root,name)];if(!exists(path3.join(original,file))||
realPathOf(linked)!==original)return false;this.#linkEachEntry(path3.dirname(name));fs2.unlinkSync(linked);this.#copyFolder(
original,linked);return true}#linkEachEntry(folder){const[from,to]=[path3.join(this.#checkout,folder),path3.join(this.root,
folder)];if(pathIn(this.root,realPathOf(to))!==void 0)return;this.#linkEachEntry(path3.dirname(folder));fs2.unlinkSync(to);
fs2.mkdirSync(to);for(const name of fs2.readdirSync(from))link(path3.join(from,name),path3.join(to,name))}remove(){ifReadable(
()=>{fs2.rmSync(this.#scratch,{recursive:true,force:true,maxRetries:3})})}environment(inherited){const checkout=[this.#checkout,
this.#givenCheckout].map(literally).join("|");const inCheckout=new RegExp(`(?<![\\w./\\\\-])(?:${checkout})(?![\\w.-])`,
"g");const env=Object.fromEntries(Object.entries(inherited).map(([name,value])=>[name,value?.replace(inCheckout,()=>this.
root)]));const sources=this.#pythonProjects.flatMap(folder=>{const src=path3.join(folder,"src");return exists(src)&&!exists(
path3.join(src,"__init__.py"))?[src,folder]:[folder]});return{...env,...sources.length>0&&{PYTHONPATH:[env.PYTHONPATH??[],
sources].flat().join(path3.delimiter)},...Object.fromEntries(["TMPDIR","TEMP","TMP"].map(name=>[name,this.#temp])),PYTHONDONTWRITEBYTECODE:"\
1",CARGO_TARGET_DIR:path3.join(this.root,"target")}}withPlainPaths(text){return[`${pathToFileURL(this.root).href}/`,this.
root+path3.sep].reduce((plain,folder)=>plain.replaceAll(folder,""),text).replaceAll(this.root,".").replaceAll(this.#temp,
"$TMPDIR").replaceAll(this.#scratch,"..")}#copyFolder(from,to){const entries=ifReadable(()=>fs2.readdirSync(from,{withFileTypes:true}))??
[];const holds=(...wanted)=>entries.some(({name})=>wanted.includes(name));if(from!==this.#checkout){if(holds("pyvenv.cfg",
"conda-meta")){link(from,to);return}if(holds("CACHEDIR.TAG")||from===this.#scratch)return}if(holds("pyproject.toml","set\
up.py")&&!SAMPLES.test(path3.relative(this.root,to)))this.#pythonProjects.push(to);fs2.mkdirSync(to);for(const entry of entries.
filter(({name})=>!LEFT_OUT.includes(name))){const[source,target]=[path3.join(from,entry.name),path3.join(to,entry.name)];
if(entry.name==="node_modules"&&statOf2(source)?.isDirectory())this.#linkModules(source,target);else if(entry.isDirectory())
this.#copyFolder(source,target);else this.#copyEntry(entry,source,target)}}#copyEntry(entry,from,to){if(entry.isSymbolicLink()){
const target=realPathOf(from)??path3.resolve(path3.dirname(from),fs2.readlinkSync(from));const inside=pathIn(this.#checkout,
target);link(inside===void 0?target:path3.join(this.root,inside),to,statOf2(target)?.isFile())}else if(entry.isFile()){try{
fs2.copyFileSync(from,to,fs2.constants.COPYFILE_FICLONE)}catch(error){if(!(error instanceof Error&&"code"in error&&["EAC\
CES","ENOENT"].includes(String(error.code))))throw error}}}#linkModules(from,to){const installed=[];const own=new Set;const visit=group=>{
fs2.mkdirSync(path3.join(to,group));for(const entry of fs2.readdirSync(path3.join(from,group),{withFileTypes:true})){const name=path3.
posix.join(group,entry.name);if(MODULE_CACHE.test(name))continue;if(!entry.isDirectory())this.#copyEntry(entry,path3.join(
from,name),path3.join(to,name));else if(/^(?:\.bin|@[^/]+)$/.test(name))visit(name);else installed.push(name);if(entry.isSymbolicLink()&&
group!==".bin")own.add(name)}};visit("");const copied=dependents(from,installed,own);for(const name of installed){if(copied.
has(name))this.#copyFolder(path3.join(from,name),path3.join(to,name));else link(path3.join(from,name),path3.join(to,name))}}};
function link(target,file,isFile=false){fs2.symlinkSync(target,file,isFile?"file":"junction")}function dependents(modules,installed,used){
const found=new Set(used);if(found.size===0)return found;const needs=installed.flatMap(user=>{const manifest=path3.join(
modules,user,"package.json");const read=ifReadable(()=>dependenciesSchema.parse(JSON.parse(fs2.readFileSync(manifest,"ut\
f8"))));return Object.keys({...read?.dependencies,...read?.peerDependencies}).map(name=>({user,name}))});const users=groupBy(
needs,({name})=>name);for(const name of found)for(const{user}of users.get(name)??[])found.add(user);return found}var DRAIN_MS=500;var INTERRUPTS=["SIGINT","SIGTERM","SIGHUP"];var IS_WINDOWS=process.platform==="win32";function processRunner(options){
const{cwd,secrets,onStart}=options;return{files:projectFiles(cwd),run:commandsIn(options),async inCopy(texts,work){const copy=new ScratchCopy(
cwd,options.env.RUNNER_TEMP??tmpdir());return despiteInterrupts(()=>{copy.remove()},async()=>{const fault=copy.make(texts);
if(isUnknown(fault))return fault;const{env,keys}=withoutKeys(copy.environment(options.env));const run=commandsIn({cwd:copy.
root,env,secrets:[...secrets,...keys],onStart});return work(async command=>{let result=await run(command);while(copy.copyRefusedPackage(
result.output))result=await run(command);return{...result,stdout:copy.withPlainPaths(result.stdout),output:copy.withPlainPaths(
result.output)}})})}}}function commandsIn({cwd,env,secrets,onStart}){const{variables,masked}=commandEnvironment(env,secrets);
return async command=>{onStart?.("script"in command?command.script:join([...command.args]));const tag=randomUUID();const capture=()=>new CapturedOutput(
masked,command.lookFor);const[stdout,stderr,both]=[capture(),capture(),capture()];try{const child=start(command,path4.resolve(
cwd,command.folder??"."),{...environmentAt(path4.resolve(cwd),command,variables),CONVERGENCE_GATE_COMMAND:tag});for(const[
stream,own]of[[child.stdout,stdout],[child.stderr,stderr]]){stream?.setEncoding("utf8").on("data",chunk=>{own.add(chunk);
both.add(chunk)})}const ending=await supervise(child,tag,command.timeoutSeconds);const found=[stdout,stderr,both].some(output=>output.
found());return{...ending,stdout:stdout.text(),output:both.text(),found}}catch(error){return{ended:"not_started",exitCode:null,
stdout:"",output:messageOf(error),found:false}}}}function start(command,cwd,env){const options={cwd,env,stdio:["ignore",
"pipe","pipe"],detached:!IS_WINDOWS,windowsHide:true};if("script"in command)return spawn2(command.script,{...options,shell:true});
const[program="",...args]=command.args;return(0,import_cross_spawn.default)(program,args,options)}async function despiteInterrupts(cleanUp,work){
const interrupt=signal=>{cleanUp();process.kill(process.pid,signal)};for(const signal of INTERRUPTS)process.prependOnceListener(
signal,interrupt);try{return await work()}finally{cleanUp();await pause(1);await nextTurn();for(const signal of INTERRUPTS)
process.off(signal,interrupt)}}async function supervise(child,tag,timeoutSeconds){const endTree=()=>{if(child.pid===void 0)
return;if(!IS_WINDOWS)endProcessTree(child.pid,tag);else if(child.exitCode===null)endWindowsProcessTree(child.pid)};const closed=new Promise(
resolve=>child.once("close",resolve));const exited=new Promise((resolve,reject)=>{child.once("error",reject);child.once(
"exit",exitCode=>{resolve({ended:exitCode===null?"killed":"exited",exitCode})})});try{const ending=await despiteInterrupts(
endTree,async()=>{const end=await within(timeoutSeconds*1e3,exited);if(end)await within(DRAIN_MS,closed);return end});await within(
DRAIN_MS,closed);return ending??{ended:"timed_out",exitCode:null}}finally{child.stdout?.destroy();child.stderr?.destroy();
child.unref()}}async function within(milliseconds,work){let timer;const expiry=new Promise(resolve=>timer=setTimeout(resolve,
milliseconds,void 0));try{return await Promise.race([work,expiry])}finally{clearTimeout(timer)}}export{processRunner};
