import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{exists,hasErrorCode,pathIn,projectFiles,realPathOf,statOf,unlessRefused}from"./chunk-YEOBUFWN.js";import{literally,
upFrom}from"./chunk-3ZZCHGZG.js";import{join}from"./chunk-Y7U6RYYV.js";import{groupBy}from"./chunk-44NAWFKA.js";
import{isUnknown,unknown as unknown2}from"./chunk-LW72KVYF.js";import{messageOf}from"./chunk-74UWGH4J.js";import{
object,record,string,unknown}from"./chunk-4T2YSGHK.js";import{__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_cross_spawn=__commonJS({"getters:cross-spawn"(exports,module){var loaded;var load=()=>loaded??=__require("./packages/cross-spawn.cjs");
module.exports={__esModule:true,get default(){return load().default},get spawn(){return load().spawn},get sync(){return load().
sync},get _parse(){return load()._parse},get _enoent(){return load()._enoent}}}});import{spawn as spawn2}from"node:child_process";import{randomUUID}from"node:crypto";import{tmpdir}from"node:os";import path4 from"node:path";
import{setImmediate as nextTurn,setTimeout as pause}from"node:timers/promises";var import_cross_spawn=__toESM(require_cross_spawn());import path from"node:path";import{stripVTControlCharacters}from"node:util";var TOKEN_NAME=/(?:^|[_-])TOKEN$/i;var GITHUB_TOKEN_VALUE=/\b(?:gh[pousr]_|github_pat_)\w{20}/;
var URL_LOGIN=/(?<=:\/\/)[^\s:/@]*:[^\s/]+(?=@)/;var RUNNER_NAME=/^(?:INPUT_|STATE_|ACTIONS_|GITHUB_(?:OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$|(?:GH|GITHUB)_\w*TOKEN$)/i;
var OUTPUT_SWITCH=/^(?:FORCE_COLOR|CLICOLOR_FORCE|NODE_TEST_CONTEXT)$/i;var SHORTEST_SECRET=8;function commandEnvironment(env,secrets,named){
const isToken=name=>TOKEN_NAME.test(name)&&(RUNNER_NAME.test(name)||!named.includes(name));const tokens=Object.entries(env).
flatMap(([name,value=""])=>isToken(name)?value:[]);const masked=[...new Set([...secrets,...tokens])].filter(secret=>secret.
length>=SHORTEST_SECRET).flatMap(secret=>[secret,asGitCredential(secret)]);const isSecret=value=>value!==""&&secrets.includes(
value)||GITHUB_TOKEN_VALUE.test(value)||masked.some(secret=>value.includes(secret));const kept=Object.entries(env).filter(
([name,value=""])=>!isToken(name)&&!RUNNER_NAME.test(name)&&!OUTPUT_SWITCH.test(name)&&!isSecret(value));const logins=kept.
flatMap(([name,value=""])=>named.includes(name)?[]:URL_LOGIN.exec(value)??[]);return{variables:Object.fromEntries(kept),
masked:[...masked,...logins].sort((a,b)=>b.length-a.length)}}var KEY_NAME=/SECRET|PASSW(?:OR)?D|CREDENTIAL|(?:^|[_-])(?:(?:API)?KEY|PAT|PASS|AUTH)$/i;
var SHORTEST_KEY=20;var privateValues=(env,named)=>Object.entries(env).flatMap(([name,value=""])=>named.includes(name)||
KEY_NAME.test(name)&&value.length>=SHORTEST_KEY?value:[]);function environmentAt(root,place,inherited){const{folder=".",
programFolders=[],variables=[]}=place;const pathName=Object.keys(inherited).find(name=>name.toUpperCase()==="PATH")??"PA\
TH";const searched=[...programFolders.map(each=>path.join(root,each)),inherited[pathName]??[]].flat();const env={...inherited,
PWD:path.resolve(root,folder)};if(programFolders.length>0)env[pathName]=searched.join(path.delimiter);for(const[name,value]of variables){
env[name]=value.replace(/\$(?:\$|(\w+)|\{(\w+)(?::-([^}]*))?\})/g,(_,bare,braced,otherwise)=>{const used=bare??braced;return used===
void 0?"$":env[used]||(otherwise??"")})}return env}var asGitCredential=token=>Buffer.from(`x-access-token:${token}`).toString(
"base64");var KEPT_CHARACTERS=4*1024*1024;var withPlainLineEnds=text=>text.replaceAll("\r\n","\n");var CapturedOutput=class{#secrets;#lookFor;#text="";#isCut=false;#found=false;constructor(secrets,lookFor){
this.#secrets=secrets;this.#lookFor=lookFor&&withPlainLineEnds(lookFor)}add(chunk){this.#text+=chunk;if(this.#text.length<
2*KEPT_CHARACTERS)return;this.#found=this.found();this.#text=this.#text.slice(-KEPT_CHARACTERS);this.#isCut=true}found(){
return this.#found||this.#lookFor!==void 0&&this.#plainText().includes(this.#lookFor)}text(){const masked=this.#secrets.
reduce((text,secret)=>text.replaceAll(secret,"***"),this.#plainText());return this.#isCut?`\u2026${masked.slice(this.#secrets[0]?.
length??0)}`:masked}#plainText(){return withPlainLineEnds(stripVTControlCharacters(this.#text))}};import{spawnSync}from"node:child_process";import{readdirSync,readFileSync}from"node:fs";var MOST_SWEEPS=5;function endProcessTree(leader,tag){for(let sweep=0;sweep<MOST_SWEEPS;sweep++){const members=membersOf(
leader,process.platform==="linux"?listFromProc(tag):listFromPs(tag));for(const pid of[-leader,...members])unlessRefused(
()=>process.kill(pid,"SIGKILL"));if(members.size===0)return}}function endWindowsProcessTree(root){spawnSync("taskkill",[
"/pid",String(root),"/t","/f"],{stdio:"ignore",windowsHide:true})}function membersOf(leader,processes){const members=new Set(
processes.filter(({group,isTagged})=>group===leader||isTagged).map(({pid})=>pid));for(const member of members){for(const{
pid,parent}of processes)if(parent===member)members.add(pid)}return members}function listFromProc(tag){const ownStart=readProcStat(
"self").startedAt;return readdirSync("/proc").filter(name=>/^\d+$/.test(name)).map(pid=>({pid:Number(pid),...readProcStat(
pid)})).filter(({state,startedAt})=>state!=="Z"&&startedAt>=ownStart).map(entry=>({...entry,isTagged:readProcFile(entry.
pid,"environ").includes(tag)}))}function readProcStat(pid){const stat=readProcFile(pid,"stat");const fields=stat.slice(stat.
lastIndexOf(")")+2).split(" ");const[state,parent,group]=fields;return{state,parent:Number(parent),group:Number(group),startedAt:Number(
fields[19])}}var readProcFile=(pid,name)=>unlessRefused(()=>readFileSync(`/proc/${pid}/${name}`,"latin1"))??"";function listFromPs(tag){
const args=["-A","-E","-ww","-o","pid=,ppid=,pgid=,command="];const{stdout,error}=spawnSync("ps",args,{encoding:"latin1",
maxBuffer:Infinity});if(error)return[];return Array.from(stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) .*/gm),([line,pid,parent,
group])=>({pid:Number(pid),parent:Number(parent),group:Number(group),isTagged:line.includes(tag)}))}import{randomBytes}from"node:crypto";import fs from"node:fs";import path2 from"node:path";import{pathToFileURL}from"node:url";var LEFT_OUT=[".git","__pycache__"];var MODULE_CACHE=/^\.(?:cache|tmp|vite.*)$/;var SAMPLES=/(?:^|[\\/])(?:tests?|testdata|fixtures|examples?|docs?|node_modules|\.[^\\/]+)(?:[\\/]|$)/;
var REFUSED_BY_VITE=/(?:Cannot find module '|resolved id: )(?:\/@fs)?([^'\n]*\/node_modules\/(?:@[^/]+\/)?[^/]+)\/([^')\n]+)/;
var names=record(string(),unknown()).optional();var dependenciesSchema=object({dependencies:names,peerDependencies:names});
var scratchPathIn=tempFolder=>path2.join(realPathOf(path2.resolve(tempFolder))??tempFolder,`gate-${randomBytes(4).toString(
"hex")}`);function removeScratch(folder){const aside=scratchPathIn(path2.dirname(folder));unlessRefused(()=>{fs.renameSync(
folder,aside);fs.rmSync(aside,{recursive:true,force:true,maxRetries:3})})}var ScratchCopy=class{root;#checkout;#givenCheckout;#scratch;#temp;#home;#cargoTarget;#pythonProjects=[];constructor(checkout,scratch){
this.#givenCheckout=path2.resolve(checkout);this.#checkout=fs.realpathSync.native(checkout);this.#scratch=scratch;this.#temp=
path2.join(scratch,".tmp");this.#home=path2.join(scratch,".home");this.#cargoTarget=path2.join(scratch,".target");this.root=
path2.join(scratch,path2.basename(this.#checkout))}make(texts,env){try{for(const folder of[this.root,this.#temp,this.#home])
removeScratch(folder);fs.mkdirSync(this.#scratch,{recursive:true,mode:448});fs.mkdirSync(this.#temp);fs.mkdirSync(this.#home);
const rustFile=[...texts.keys()].findLast(name=>name.endsWith(".rs"));if(rustFile&&!exists(this.#cargoTarget))this.#copyCargoBuild(
rustFile,env);this.#copyFolder(this.#checkout,this.root);for(const[name,text]of texts){const file=path2.join(this.root,name);
if(pathIn(this.root,realPathOf(path2.dirname(file)))===void 0)return unknown2(`${name} lies in an installed package or b\
ehind a link that leaves the checkout`);const old=statOf(file);fs.mkdirSync(path2.dirname(file),{recursive:true});fs.rmSync(
file,{recursive:true,force:true});fs.writeFileSync(file,text,{mode:old?.isFile()?old.mode:void 0})}return void 0}catch(error){
return unknown2(`the copy of the checkout could not be made (${this.withPlainPaths(messageOf(error))})`)}}#copyCargoBuild(rustFile,{
CARGO_TARGET_DIR}){const built=[CARGO_TARGET_DIR??[],upFrom(rustFile).map(folder=>`${folder}/target`)].flat().map(target=>path2.
resolve(this.#checkout,target,"debug")).find(exists);if(built===void 0)return;fs.cpSync(fs.realpathSync(built),path2.join(
this.#cargoTarget,"debug"),{recursive:true,preserveTimestamps:true,verbatimSymlinks:true,mode:fs.constants.COPYFILE_FICLONE,
filter:file=>path2.basename(file)!=="incremental"})}copyRefusedPackage(output){const[,folder,file=""]=REFUSED_BY_VITE.exec(
output)??[];const name=pathIn(this.#checkout,folder);if(name===void 0)return false;const[original,linked]=[path2.join(this.#checkout,
name),path2.join(this.root,name)];if(!exists(path2.join(original,file))||realPathOf(linked)!==original)return false;this.#linkEachEntry(
path2.dirname(name));fs.unlinkSync(linked);this.#copyFolder(original,linked);return true}#linkEachEntry(folder){const[from,
to]=[path2.join(this.#checkout,folder),path2.join(this.root,folder)];if(pathIn(this.root,realPathOf(to))!==void 0)return;
this.#linkEachEntry(path2.dirname(folder));fs.unlinkSync(to);fs.mkdirSync(to);for(const name of fs.readdirSync(from))link(
path2.join(from,name),path2.join(to,name))}environment(inherited){const checkout=[this.#checkout,this.#givenCheckout].map(
literally).join("|");const inCheckout=new RegExp(`(?<![\\w./\\\\-])(?:${checkout})(?![\\w.-])`,"g");const env=Object.fromEntries(
Object.entries(inherited).map(([name,value])=>[name,value?.replace(inCheckout,()=>this.root)]));const sources=this.#pythonProjects.
flatMap(folder=>{const src=path2.join(folder,"src");return exists(src)&&!exists(path2.join(src,"__init__.py"))?[src,folder]:
[folder]});return{...env,...sources.length>0&&{PYTHONPATH:[env.PYTHONPATH??[],sources].flat().join(path2.delimiter)},...Object.
fromEntries(["TMPDIR","TEMP","TMP"].map(name=>[name,this.#temp])),...Object.fromEntries(["HOME","USERPROFILE"].map(name=>[
name,this.#home])),PYTHONDONTWRITEBYTECODE:"1",CARGO_TARGET_DIR:this.#cargoTarget,CARGO_BUILD_BUILD_DIR:this.#cargoTarget}}withPlainPaths(text){
return[`${pathToFileURL(this.root).href}/`,this.root+path2.sep].reduce((plain,folder)=>plain.replaceAll(folder,""),text).
replaceAll(this.root,".").replaceAll(this.#temp,"$TMPDIR").replaceAll(this.#scratch,"..")}#copyFolder(from,to){const entries=unlessRefused(
()=>fs.readdirSync(from,{withFileTypes:true}))??[];const contains=(...wanted)=>entries.some(({name})=>wanted.includes(name));
if(from!==this.#checkout){if(contains("pyvenv.cfg","conda-meta")){link(from,to);return}if(contains("CACHEDIR.TAG")||from===
this.#scratch)return}if(contains("pyproject.toml","setup.py")&&!SAMPLES.test(path2.relative(this.root,to)))this.#pythonProjects.
push(to);fs.mkdirSync(to);for(const entry of entries.filter(({name})=>!LEFT_OUT.includes(name))){const[source,target]=[path2.
join(from,entry.name),path2.join(to,entry.name)];if(entry.name==="node_modules"&&statOf(source)?.isDirectory())this.#linkModules(
source,target);else if(entry.isDirectory())this.#copyFolder(source,target);else this.#copyEntry(entry,source,target)}}#copyEntry(entry,from,to){
if(entry.isSymbolicLink()){const target=realPathOf(from)??path2.resolve(path2.dirname(from),fs.readlinkSync(from));const inside=pathIn(
this.#checkout,target);link(inside===void 0?target:path2.join(this.root,inside),to,statOf(target)?.isFile())}else if(entry.
isFile()){try{fs.copyFileSync(from,to,fs.constants.COPYFILE_FICLONE);if(process.platform!=="linux")fs.utimesSync(to,new Date,
new Date)}catch(error){if(!hasErrorCode(error,"EACCES","ENOENT"))throw error}}}#linkModules(from,to){const installed=[];
const own=new Set;const visit=group=>{fs.mkdirSync(path2.join(to,group));for(const entry of fs.readdirSync(path2.join(from,
group),{withFileTypes:true})){const name=path2.posix.join(group,entry.name);if(MODULE_CACHE.test(name))continue;if(!entry.
isDirectory())this.#copyEntry(entry,path2.join(from,name),path2.join(to,name));else if(/^(?:\.bin|@[^/]+)$/.test(name))visit(
name);else installed.push(name);if(entry.isSymbolicLink()&&group!==".bin")own.add(name)}};visit("");const copied=dependents(
from,installed,own);for(const name of installed){if(copied.has(name))this.#copyFolder(path2.join(from,name),path2.join(to,
name));else link(path2.join(from,name),path2.join(to,name))}}};function link(target,file,isFile=false){fs.symlinkSync(target,
file,isFile?"file":"junction")}function dependents(modules,installed,used){const found=new Set(used);if(found.size===0)return found;
const needs=installed.flatMap(user=>{const manifest=path2.join(modules,user,"package.json");const read=unlessRefused(()=>dependenciesSchema.
parse(JSON.parse(fs.readFileSync(manifest,"utf8"))));return Object.keys({...read?.dependencies,...read?.peerDependencies}).
map(name=>({user,name}))});const users=groupBy(needs,({name})=>name);for(const name of found)for(const{user}of users.get(
name)??[])found.add(user);return found}import{homedir}from"node:os";import path3 from"node:path";var TOOLCHAIN_VARIABLES=[/^(?:PATH|SHELL|USER|LOGNAME|CI|TZ|LANG|LC_\w+|(?:DY)?LD_LIBRARY_PATH|CC|CXX|PKG_CONFIG_PATH|SDKROOT)$/i,
/^(?:PATHEXT|COMSPEC|WINDIR|SYSTEM(?:ROOT|DRIVE)|PROGRAM(?:DATA|FILES.*))$/i,/^(?:NODE_(?:ENV|OPTIONS|PATH)|PYTHON(?:HOME|PATH)|PYENV_VERSION|VIRTUAL_ENV|CONDA_PREFIX)$/,
/^(?:GO(?:ROOT|MODCACHE|FLAGS|EXPERIMENT)|CGO_\w+|RUSTFLAGS|RUSTUP_TOOLCHAIN|CARGO_(?:INCREMENTAL|PROFILE_\w+))$/,/^(?:JAVA_HOME|DOTNET_ROOT|GEM_(?:HOME|PATH)|BUNDLE_(?:PATH|GEMFILE))$/];
var CACHES_BY_SYSTEM={darwin:"Library/Caches",win32:"AppData/Local"};var CACHES=CACHES_BY_SYSTEM[process.platform]??".ca\
che";var TOOL_FOLDERS={ASDF_DATA_DIR:".asdf",CARGO_HOME:".cargo",COREPACK_HOME:".cache/node/corepack",GOCACHE:`${CACHES}\
/go-build`,GOPATH:"go",GRADLE_USER_HOME:".gradle",MISE_DATA_DIR:".local/share/mise",NUGET_PACKAGES:".nuget/packages",PLAYWRIGHT_BROWSERS_PATH:`${CACHES}\
/ms-playwright`,PYENV_ROOT:".pyenv",PYTHONUSERBASE:".local",RBENV_ROOT:".rbenv",RUSTUP_HOME:".rustup",VOLTA_HOME:".volta"};
function testEnvironment(env,named){const isPassed=name=>named.includes(name)||TOOLCHAIN_VARIABLES.some(pattern=>pattern.
test(name));return Object.fromEntries([...Object.entries(env).filter(([name])=>isPassed(name)),...Object.entries(TOOL_FOLDERS).
map(([name,folder])=>[name,env[name]??path3.join(env.HOME??homedir(),folder)])])}var DRAIN_MS=500;var INTERRUPTS=["SIGINT","SIGTERM","SIGHUP"];var IS_WINDOWS=process.platform==="win32";function processRunner(options){
return{files:projectFiles(options.cwd),run:commandsIn(options),withCopies(work){const scratch=scratchPathIn(options.env.
RUNNER_TEMP??tmpdir());const remove=()=>{removeScratch(scratch)};return withCleanUp(remove,()=>work(copiesIn(scratch,options)))}}}
var copiesIn=(scratch,options)=>async(texts,work)=>{const copy=new ScratchCopy(options.cwd,scratch);const fault=copy.make(
texts,options.env);if(isUnknown(fault))return fault;const run=commandsIn({...options,cwd:copy.root},(env,named)=>copy.environment(
testEnvironment(env,named)));return work(async command=>{let result=await run(command);while(copy.copyRefusedPackage(result.
output))result=await run(command);return{...result,stdout:copy.withPlainPaths(result.stdout),output:copy.withPlainPaths(
result.output)}})};function commandsIn({cwd,env,secrets,onStart},narrow=all=>all){return async command=>{const{namedVariables=[]}=command;
const{variables,masked}=commandEnvironment(env,secrets,namedVariables);onStart?.("script"in command?command.script:join(
[...command.args]));const tag=randomUUID();const capture=()=>new CapturedOutput(masked,command.lookFor);const captured={
stdout:capture(),stderr:capture(),both:capture()};try{const child=start(command,path4.resolve(cwd,command.folder??"."),{
...environmentAt(path4.resolve(cwd),command,narrow(variables,namedVariables)),NO_COLOR:"1",CONVERGENCE_GATE_COMMAND:tag});
for(const name of["stdout","stderr"]){child[name]?.setEncoding("utf8").on("data",chunk=>{captured[name].add(chunk);captured.
both.add(chunk)})}const ending=await supervise(child,tag,command.timeoutSeconds);const found=Object.values(captured).some(
output=>output.found());const toMask=privateValues(env,namedVariables);return{...ending,stdout:captured.stdout.text(),output:captured.
both.text(),found,toMask}}catch(error){return{ended:"not_started",exitCode:null,stdout:"",output:messageOf(error),found:false}}}}
function start(command,cwd,env){const options={cwd,env,stdio:["ignore","pipe","pipe"],detached:!IS_WINDOWS,windowsHide:true};
if("script"in command)return spawn2(command.script,{...options,shell:true});const[program="",...args]=command.args;return(0,import_cross_spawn.default)(
program,args,options)}async function withCleanUp(cleanUp,work){const interrupt=signal=>{cleanUp();process.kill(process.pid,
signal)};for(const signal of INTERRUPTS)process.prependOnceListener(signal,interrupt);try{return await work()}finally{cleanUp();
await pause(1);await nextTurn();for(const signal of INTERRUPTS)process.off(signal,interrupt)}}async function supervise(child,tag,timeoutSeconds){
const endTree=()=>{if(child.pid===void 0)return;if(!IS_WINDOWS)endProcessTree(child.pid,tag);else if(child.exitCode===null)
endWindowsProcessTree(child.pid)};const closed=new Promise(resolve=>child.once("close",resolve));const exited=new Promise(
(resolve,reject)=>{child.once("error",reject);child.once("exit",exitCode=>{resolve({ended:exitCode===null?"killed":"exit\
ed",exitCode})})});try{const ending=await withCleanUp(endTree,async()=>{const end=await within(timeoutSeconds*1e3,exited);
if(end)await within(DRAIN_MS,closed);return end});await within(DRAIN_MS,closed);return ending??{ended:"timed_out",exitCode:null}}finally{
child.stdout?.destroy();child.stderr?.destroy();child.unref()}}var within=(milliseconds,work)=>Promise.race([work,pause(
milliseconds,void 0,{ref:false})]);export{INTERRUPTS,processRunner};
