import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{INTERRUPTS}from"./chunk-S4NEKPN7.js";import{indented}from"./chunk-6LFVNP3Z.js";import{jsonText,logLine,
markdownCodeBlock,markdownText}from"./chunk-Y7U6RYYV.js";import{findPullByHead}from"./chunk-GFMGVI2J.js";import{
InputError,isTrouble,messageOf}from"./chunk-74UWGH4J.js";import{__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_imurmurhash=__commonJS({"node_modules/imurmurhash/imurmurhash.js"(exports,module){(function(){var cache;function MurmurHash3(key,seed){
var m=this instanceof MurmurHash3?this:cache;m.reset(seed);if(typeof key==="string"&&key.length>0){m.hash(key)}if(m!==this){
return m}};MurmurHash3.prototype.hash=function(key){var h1,k1,i,top,len;len=key.length;this.len+=len;k1=this.k1;i=0;switch(this.
rem){case 0:k1^=len>i?key.charCodeAt(i++)&65535:0;case 1:k1^=len>i?(key.charCodeAt(i++)&65535)<<8:0;case 2:k1^=len>i?(key.
charCodeAt(i++)&65535)<<16:0;case 3:k1^=len>i?(key.charCodeAt(i)&255)<<24:0;k1^=len>i?(key.charCodeAt(i++)&65280)>>8:0}this.
rem=len+this.rem&3;len-=this.rem;if(len>0){h1=this.h1;while(1){k1=k1*11601+(k1&65535)*3432906752&4294967295;k1=k1<<15|k1>>>
17;k1=k1*13715+(k1&65535)*461832192&4294967295;h1^=k1;h1=h1<<13|h1>>>19;h1=h1*5+3864292196&4294967295;if(i>=len){break}k1=
key.charCodeAt(i++)&65535^(key.charCodeAt(i++)&65535)<<8^(key.charCodeAt(i++)&65535)<<16;top=key.charCodeAt(i++);k1^=(top&
255)<<24^(top&65280)>>8}k1=0;switch(this.rem){case 3:k1^=(key.charCodeAt(i+2)&65535)<<16;case 2:k1^=(key.charCodeAt(i+1)&
65535)<<8;case 1:k1^=key.charCodeAt(i)&65535}this.h1=h1}this.k1=k1;return this};MurmurHash3.prototype.result=function(){
var k1,h1;k1=this.k1;h1=this.h1;if(k1>0){k1=k1*11601+(k1&65535)*3432906752&4294967295;k1=k1<<15|k1>>>17;k1=k1*13715+(k1&
65535)*461832192&4294967295;h1^=k1}h1^=this.len;h1^=h1>>>16;h1=h1*51819+(h1&65535)*2246770688&4294967295;h1^=h1>>>13;h1=
h1*44597+(h1&65535)*3266445312&4294967295;h1^=h1>>>16;return h1>>>0};MurmurHash3.prototype.reset=function(seed){this.h1=
typeof seed==="number"?seed:0;this.rem=this.k1=this.len=0;return this};cache=new MurmurHash3;if(typeof module!="undefine\
d"){module.exports=MurmurHash3}else{this.MurmurHash3=MurmurHash3}})()}});var require_signals=__commonJS({"node_modules/write-file-atomic/node_modules/signal-exit/dist/cjs/signals.js"(exports){"\
use strict";Object.defineProperty(exports,"__esModule",{value:true});exports.signals=void 0;exports.signals=[];exports.signals.
push("SIGHUP","SIGINT","SIGTERM");if(process.platform!=="win32"){exports.signals.push("SIGALRM","SIGABRT","SIGVTALRM","S\
IGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGIOT")}if(process.platform==="linux"){exports.signals.push("\
SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT")}}});var require_cjs=__commonJS({"node_modules/write-file-atomic/node_modules/signal-exit/dist/cjs/index.js"(exports){"use st\
rict";var _a;Object.defineProperty(exports,"__esModule",{value:true});exports.unload=exports.load=exports.onExit=exports.
signals=void 0;var signals_js_1=require_signals();Object.defineProperty(exports,"signals",{enumerable:true,get:function(){
return signals_js_1.signals}});var processOk=process3=>!!process3&&typeof process3==="object"&&typeof process3.removeListener===
"function"&&typeof process3.emit==="function"&&typeof process3.reallyExit==="function"&&typeof process3.listeners==="fun\
ction"&&typeof process3.kill==="function"&&typeof process3.pid==="number"&&typeof process3.on==="function";var kExitEmitter=Symbol.
for("signal-exit emitter");var global=globalThis;var ObjectDefineProperty=Object.defineProperty.bind(Object);var Emitter=class{emitted={
afterExit:false,exit:false};listeners={afterExit:[],exit:[]};count=0;id=Math.random();constructor(){if(global[kExitEmitter]){
return global[kExitEmitter]}ObjectDefineProperty(global,kExitEmitter,{value:this,writable:false,enumerable:false,configurable:false})}on(ev,fn){
this.listeners[ev].push(fn)}removeListener(ev,fn){const list=this.listeners[ev];const i=list.indexOf(fn);if(i===-1){return}
if(i===0&&list.length===1){list.length=0}else{list.splice(i,1)}}emit(ev,code,signal){if(this.emitted[ev]){return false}this.
emitted[ev]=true;let ret=false;for(const fn of this.listeners[ev]){ret=fn(code,signal)===true||ret}if(ev==="exit"){ret=this.
emit("afterExit",code,signal)||ret}return ret}};var SignalExitBase=class{};var signalExitWrap=handler=>{return{onExit(cb,opts){
return handler.onExit(cb,opts)},load(){return handler.load()},unload(){return handler.unload()}}};var SignalExitFallback=class extends SignalExitBase{onExit(){
return()=>{}}load(){}unload(){}};var SignalExit=class extends SignalExitBase{#hupSig=process2.platform==="win32"?"SIGINT":
"SIGHUP";#emitter=new Emitter;#process;#originalProcessEmit;#originalProcessReallyExit;#sigListeners={};#loaded=false;constructor(process3){
super();this.#process=process3;this.#sigListeners={};for(const sig of signals_js_1.signals){this.#sigListeners[sig]=()=>{
const listeners=this.#process.listeners(sig);let{count}=this.#emitter;const p=process3;if(typeof p.__signal_exit_emitter__===
"object"&&typeof p.__signal_exit_emitter__.count==="number"){count+=p.__signal_exit_emitter__.count}if(listeners.length===
count){this.unload();const ret=this.#emitter.emit("exit",null,sig);const s=sig==="SIGHUP"?this.#hupSig:sig;if(!ret)process3.
kill(process3.pid,s)}}}this.#originalProcessReallyExit=process3.reallyExit;this.#originalProcessEmit=process3.emit}onExit(cb,opts){
if(!processOk(this.#process)){return()=>{}}if(this.#loaded===false){this.load()}const ev=opts?.alwaysLast?"afterExit":"e\
xit";this.#emitter.on(ev,cb);return()=>{this.#emitter.removeListener(ev,cb);if(this.#emitter.listeners["exit"].length===
0&&this.#emitter.listeners["afterExit"].length===0){this.unload()}}}load(){if(this.#loaded){return}this.#loaded=true;this.#emitter.
count+=1;for(const sig of signals_js_1.signals){try{const fn=this.#sigListeners[sig];if(fn)this.#process.on(sig,fn)}catch(_){}}
this.#process.emit=(ev,...a)=>{return this.#processEmit(ev,...a)};this.#process.reallyExit=code=>{return this.#processReallyExit(
code)}}unload(){if(!this.#loaded){return}this.#loaded=false;signals_js_1.signals.forEach(sig=>{const listener=this.#sigListeners[sig];
if(!listener){throw new Error("Listener not defined for signal: "+sig)}try{this.#process.removeListener(sig,listener)}catch(_){}});
this.#process.emit=this.#originalProcessEmit;this.#process.reallyExit=this.#originalProcessReallyExit;this.#emitter.count-=
1}#processReallyExit(code){if(!processOk(this.#process)){return 0}this.#process.exitCode=code||0;this.#emitter.emit("exi\
t",this.#process.exitCode,null);return this.#originalProcessReallyExit.call(this.#process,this.#process.exitCode)}#processEmit(ev,...args){
const og=this.#originalProcessEmit;if(ev==="exit"&&processOk(this.#process)){if(typeof args[0]==="number"){this.#process.
exitCode=args[0]}const ret=og.call(this.#process,ev,...args);this.#emitter.emit("exit",this.#process.exitCode,null);return ret}else{
return og.call(this.#process,ev,...args)}}};var process2=globalThis.process;_a=signalExitWrap(processOk(process2)?new SignalExit(
process2):new SignalExitFallback),exports.onExit=_a.onExit,exports.load=_a.load,exports.unload=_a.unload}});var require_lib=__commonJS({"node_modules/write-file-atomic/lib/index.js"(exports,module){"use strict";module.exports=writeFile;
module.exports.sync=writeFileSync;module.exports._getTmpname=getTmpname;module.exports._cleanupOnExit=cleanupOnExit;var fs=__require("fs");
var MurmurHash3=require_imurmurhash();var{onExit}=require_cjs();var path4=__require("path");var{promisify:promisify2}=__require("util");
var activeFiles={};var threadId=(function getId(){try{const workerThreads=__require("worker_threads");return workerThreads.
threadId}catch(e){return 0}})();var invocations=0;function getTmpname(filename){return filename+"."+MurmurHash3(__filename).
hash(String(process.pid)).hash(String(threadId)).hash(String(++invocations)).result()}function cleanupOnExit(tmpfile){return()=>{
try{fs.unlinkSync(typeof tmpfile==="function"?tmpfile():tmpfile)}catch{}}}function serializeActiveFile(absoluteName){return new Promise(
resolve=>{if(!activeFiles[absoluteName]){activeFiles[absoluteName]=[]}activeFiles[absoluteName].push(resolve);if(activeFiles[absoluteName].
length===1){resolve()}})}function isChownErrOk(err){if(err.code==="ENOSYS"){return true}const nonroot=!process.getuid||process.
getuid()!==0;if(nonroot){if(err.code==="EINVAL"||err.code==="EPERM"){return true}}return false}async function writeFileAsync(filename,data,options={}){
if(typeof options==="string"){options={encoding:options}}let fd;let tmpfile;const removeOnExitHandler=onExit(cleanupOnExit(
()=>tmpfile));const absoluteName=path4.resolve(filename);try{await serializeActiveFile(absoluteName);const truename=await promisify2(
fs.realpath)(filename).catch(()=>filename);tmpfile=getTmpname(truename);if(!options.mode||!options.chown){const stats=await promisify2(
fs.stat)(truename).catch(()=>{});if(stats){if(options.mode==null){options.mode=stats.mode}if(options.chown==null&&process.
getuid){options.chown={uid:stats.uid,gid:stats.gid}}}}fd=await promisify2(fs.open)(tmpfile,"w",options.mode);if(options.
tmpfileCreated){await options.tmpfileCreated(tmpfile)}if(ArrayBuffer.isView(data)){await promisify2(fs.write)(fd,data,0,
data.length,0)}else if(data!=null){await promisify2(fs.write)(fd,String(data),0,String(options.encoding||"utf8"))}if(options.
fsync!==false){await promisify2(fs.fsync)(fd)}await promisify2(fs.close)(fd);fd=null;if(options.chown){await promisify2(
fs.chown)(tmpfile,options.chown.uid,options.chown.gid).catch(err=>{if(!isChownErrOk(err)){throw err}})}if(options.mode){
await promisify2(fs.chmod)(tmpfile,options.mode).catch(err=>{if(!isChownErrOk(err)){throw err}})}await promisify2(fs.rename)(
tmpfile,truename)}finally{if(fd){await promisify2(fs.close)(fd).catch(()=>{})}removeOnExitHandler();await promisify2(fs.
unlink)(tmpfile).catch(()=>{});activeFiles[absoluteName].shift();if(activeFiles[absoluteName].length>0){activeFiles[absoluteName][0]()}else{
delete activeFiles[absoluteName]}}}async function writeFile(filename,data,options,callback){if(options instanceof Function){
callback=options;options={}}const promise=writeFileAsync(filename,data,options);if(callback){try{const result=await promise;
return callback(result)}catch(err){return callback(err)}}return promise}function writeFileSync(filename,data,options){if(typeof options===
"string"){options={encoding:options}}else if(!options){options={}}try{filename=fs.realpathSync(filename)}catch(ex){}const tmpfile=getTmpname(
filename);if(!options.mode||!options.chown){try{const stats=fs.statSync(filename);options=Object.assign({},options);if(!options.
mode){options.mode=stats.mode}if(!options.chown&&process.getuid){options.chown={uid:stats.uid,gid:stats.gid}}}catch(ex){}}
let fd;const cleanup=cleanupOnExit(tmpfile);const removeOnExitHandler=onExit(cleanup);let threw=true;try{fd=fs.openSync(
tmpfile,"w",options.mode||438);if(options.tmpfileCreated){options.tmpfileCreated(tmpfile)}if(ArrayBuffer.isView(data)){fs.
writeSync(fd,data,0,data.length,0)}else if(data!=null){fs.writeSync(fd,String(data),0,String(options.encoding||"utf8"))}
if(options.fsync!==false){fs.fsyncSync(fd)}fs.closeSync(fd);fd=null;if(options.chown){try{fs.chownSync(tmpfile,options.chown.
uid,options.chown.gid)}catch(err){if(!isChownErrOk(err)){throw err}}}if(options.mode){try{fs.chmodSync(tmpfile,options.mode)}catch(err){
if(!isChownErrOk(err)){throw err}}}fs.renameSync(tmpfile,filename);threw=false}finally{if(fd){try{fs.closeSync(fd)}catch(ex){}}
removeOnExitHandler();if(threw){cleanup()}}}}});import{rmSync}from"node:fs";import{mkdtemp}from"node:fs/promises";import{tmpdir}from"node:os";import path from"node:path";
import{text}from"node:stream/consumers";var EXIT={ok:0,internalError:1,badInput:2,held:5};var FORMATS=["text","json","markdown"];var Context=class{env;colour;format="\
text";exitCode=EXIT.ok;#surroundings;#scratchFolders=[];#movedTo;constructor(surroundings){const{env,stdout}=surroundings;
this.#surroundings=surroundings;this.env=env;this.colour=stdout.isTTY===true&&!env.NO_COLOR&&env.TERM!=="dumb"}get cwd(){
return this.#movedTo??this.#surroundings.cwd}moveTo(folder){this.#movedTo=folder}async input(){const{stdin}=this.#surroundings;
return stdin.isTTY?"":text(stdin)}printJson(json){this.#surroundings.stdout.write(`${jsonText(json)}
`)}print(answer){const output=this.format==="json"?jsonText(answer.json):answer[this.format]();this.#surroundings.stdout.
write(`${output.trimEnd()}
`)}printLines(json,lines){const topics=lines.map(line=>typeof line==="string"?{line}:line);const written=(asLine,asBlock)=>topics.
flatMap(({line,details=[],output})=>[asLine(line),...details.flatMap(detail=>detail?`  ${asLine(detail)}`:[]),...output?
[asBlock(output)]:[]]).join("\n");this.print({json,text:()=>written(logLine,output=>indented(output,"  \u2502 ")),markdown:()=>written(
line=>`- ${markdownText(line)}`,markdownCodeBlock)})}tell=line=>{this.#surroundings.stderr.write(`${logLine(line)}
`)};showProgress(line){const{stderr}=this.#surroundings;if(stderr.isTTY&&this.env.TERM!=="dumb")stderr.write(`\r\x1B[K${line}`)}hold(){
this.exitCode=EXIT.held}async scratchFolder(){const folder=await mkdtemp(path.join(tmpdir(),"convergence-gate-"));if(this.#scratchFolders.
length===0)for(const signal of INTERRUPTS)process.on(signal,this.#interrupt);this.#scratchFolders.push(folder);return folder}close(){
for(const signal of INTERRUPTS)process.off(signal,this.#interrupt);for(const folder of this.#scratchFolders)rmSync(folder,
{recursive:true,force:true,maxRetries:3})}#interrupt=signal=>{this.close();process.kill(process.pid,signal)}};import{existsSync}from"node:fs";import{readFile}from"node:fs/promises";import path2 from"node:path";import{spawn}from"node:child_process";import{once}from"node:events";import{buffer,text as text2}from"node:stream/consumers";var OVERRIDES=["core.hooksPath=/dev/null","core.fsmonitor=false","core.splitIndex=false","core.safecrlf=false","i18n.com\
mitEncoding=UTF-8","i18n.logOutputEncoding=UTF-8","maintenance.auto=false","fetch.writeCommitGraph=false","fetch.negotia\
tionAlgorithm=noop"].flatMap(setting=>["-c",setting]);var FIXED_ENV={LC_ALL:"C",GIT_OPTIONAL_LOCKS:"0",GIT_NO_REPLACE_OBJECTS:"\
1",GIT_TERMINAL_PROMPT:"0",GIT_LITERAL_PATHSPECS:"1",GIT_GLOB_PATHSPECS:void 0,GIT_NOGLOB_PATHSPECS:void 0,GIT_ICASE_PATHSPECS:void 0};
var NO_SUCH_ALTERNATE=/^error: (unable to normalize alternate object path|object directory .* does not exist).*\n/gm;var GitError=class extends Error{constructor(command,exitCode,stderr){
super(`git ${command} failed: ${stderr.trim()||`exit code ${String(exitCode)}`}`);this.exitCode=exitCode;this.stderr=stderr}exitCode;stderr;name="\
GitError"};function ignoreGitError(error){if(!(error instanceof GitError))throw error}var Git=class _Git{#cwd;#env;constructor(cwd,env){
this.#cwd=cwd;this.#env={...env,...FIXED_ENV}}with(env){return new _Git(this.#cwd,{...this.#env,...env})}async bytes(args,input=""){
const child=spawn("git",[...OVERRIDES,...args],{cwd:this.#cwd,env:this.#env,windowsHide:true});try{await once(child,"spa\
wn")}catch(error){throw new InputError(`git could not be started (${messageOf(error)}). Install it and put it on the PAT\
H.`)}child.stdin.on("error",()=>void 0).end(input);const[stdout,stderr]=await Promise.all([buffer(child.stdout),text2(child.
stderr),once(child,"close")]);if(child.exitCode!==0)throw new GitError(args[0]??"",child.exitCode,stderr.replace(NO_SUCH_ALTERNATE,
""));return stdout}async text(args,input){return(await this.bytes(args,input)).toString().replace(/\n$/,"")}async lines(args,input){
return(await this.text(args,input)).split("\n").filter(Boolean)}async find(args){try{return await this.text(args)}catch(error){
if(error instanceof GitError&&error.exitCode===1)return void 0;throw error}}async known(ids,...kinds){const asked=ids.filter(
isObjectId);if(asked.length===0)return new Set;const types=await this.lines(["cat-file","--batch-check=%(objecttype)"],asLines(
asked));return new Set(asked.filter((_,index)=>kinds.includes(types[index]??"")))}async hasCommit(id){return(await this.
known([id],"commit")).has(id)}async commitOf(name){const args=["rev-parse","--verify","--end-of-options",`${name}^{commi\
t}`];const answer=await this.text(args).catch(ignoreGitError);return answer&&isObjectId(answer)?answer:void 0}};var isObjectId=text3=>/^[0-9a-f]{4,64}$/i.
test(text3);var asLines=items=>items.map(item=>`${item}
`).join("");async function findCheckout(cwd,env){if(!existsSync(cwd))throw new InputError(`${cwd} does not exist. Change to a folder\
 of your clone.`);const git=new Git(cwd,env);const locate=async(...question)=>path2.resolve(cwd,await git.text(["rev-par\
se",...question]));try{const[root,gitFolder,sharedFolder,indexFile,objectsFolder]=await Promise.all([locate("--show-topl\
evel"),locate("--git-dir"),locate("--git-common-dir"),locate("--git-path","index"),locate("--git-path","objects")]);const located={
GIT_DIR:gitFolder,GIT_WORK_TREE:root,GIT_INDEX_FILE:indexFile};const gateFolder=path2.join(sharedFolder,"convergence-gat\
e");const atRoot=new Git(root,{...env,...located});return{root,git:atRoot,gitFolder,indexFile,objectsFolder,gateFolder}}catch(error){
if(!(error instanceof GitError))throw error;if(error.stderr.includes("not a git repository"))return void 0;throw new InputError(
`${cwd} is not in a working tree that git can use.
${error.stderr.trim()}`)}}async function requireCheckout(cwd,env){const checkout=await findCheckout(cwd,env);if(checkout)
return checkout;throw new InputError(`${cwd} is not in a git repository. Change to a folder of your clone, or run "git i\
nit".`)}async function remoteUrls({git}){const settings=await git.find(["config","--get-regexp","^remote\\..*\\.url$"])??
"";const rank=(name="")=>["origin","upstream"].indexOf(name);return[...settings.matchAll(/^remote\.(\S+)\.url (.*)$/gm)].
sort((a,b)=>rank(b[1])-rank(a[1])).map(([,,url=""])=>url)}async function stateLines({gitFolder},name){const text3=await readFile(
path2.join(gitFolder,name),"utf8").catch(()=>"");return text3.split("\n").filter(Boolean)}async function nextParents(checkout){
const{git}=checkout;const[commit,merging,isShallow]=await Promise.all([git.commitOf("HEAD"),stateLines(checkout,"MERGE_H\
EAD"),git.text(["rev-parse","--is-shallow-repository"])]);if(commit===void 0)throw new InputError("This branch has no co\
mmits yet. Make a first commit.");if(isShallow==="true"){throw new InputError('This is a shallow clone, and the gate nee\
ds the history. Run "git fetch --unshallow", or give actions/checkout "fetch-depth: 0".')}return[commit,...merging]}var SHORT_FORM=/^([\w-][\w.-]*)\/([\w.-]+)#([1-9]\d{0,8})$/;var URL_PATH=/^\/([\w-][\w.-]*)\/([\w.-]+)\/pull\/([1-9]\d{0,8})(?:\/|$)/;
var REPOSITORY_NAME=/^(https?:\/\/[^/]+\/)?([\w-][\w.-]*\/\.*[\w-][\w.-]*?)(?:\.git)?\/?$/;var REMOTE_URL=/^(?:[\w+]+:\/\/)?(?:[^/]*@)?([^/:@]+)(?::\d+\/|:\/?|\/)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;
var HOW_TO_NAME="Write OWNER/REPO#NUMBER, such as acme/shop#42, or give its URL.";var PUBLIC_HOSTS=["github.com","www.gi\
thub.com"];var webUrl=text3=>/^https?:\/\//i.test(text3)&&URL.canParse(text3)?new URL(text3):void 0;function configuredUrl(env,variable,otherwise){
const url=webUrl(env[variable]||otherwise);if(!url)throw new InputError(`${variable} is not an http or https URL. Mend i\
t, or unset it to use github.com.`);return url}var isBareNumber=typed=>/^#?[1-9]\d{0,8}$/.test(typed);var ownerOfRemote=url=>REMOTE_URL.
exec(url)?.[2]?.split("/")[0];function repositoryAddress(env,remotes,typed){if(typed===void 0)return pullRequestAddress(
"1",env,remotes);const[,site,name]=REPOSITORY_NAME.exec(typed)??[];if(name===void 0)throw new InputError(`"${typed}" is \
not a repository. Write OWNER/REPO, such as acme/shop.`);return pullRequestAddress(site?`${site}${name}/pull/1`:`${name}\
#1`,env)}function pullRequestAddress(typed,env,remotes=[]){const api=configuredUrl(env,"GITHUB_API_URL","https://api.git\
hub.com");const site=configuredUrl(env,"GITHUB_SERVER_URL",api.origin.replace("//api.","//"));const named=isBareNumber(typed)?
`${repositoryAmong(remotes,[site.hostname,api.hostname],env)}#${typed.replace("#","")}`:typed;const link=webUrl(named);const[
,owner,repo,number]=(link?URL_PATH.exec(link.pathname):SHORT_FORM.exec(named))??[];if(owner===void 0||repo===void 0||/^\.+$/.
test(repo))throw new InputError(`"${named}" is not a pull request. ${HOW_TO_NAME}`);if(link&&![site.host,api.host,...PUBLIC_HOSTS].
includes(link.host)){throw new InputError(`That address is on ${link.host}, but the token is for ${api.host}. If you tru\
st that host, set GITHUB_API_URL to its API (/api/v3 on GitHub Enterprise Server) and GITHUB_TOKEN to a token for it.`)}
return{apiUrl:api.href.replace(/\/+$/,""),repositoryUrl:`${site.origin}/${owner}/${repo}`,owner,repo,number:Number(number)}}
function repositoryAmong(remotes,hosts,env){for(const remote of remotes){const[,host="",name]=REMOTE_URL.exec(remote)??[];
if(name&&[...hosts,...PUBLIC_HOSTS].includes(host.toLowerCase().replace(/^ssh\./,"")))return name}if(env.GITHUB_REPOSITORY)
return env.GITHUB_REPOSITORY;throw new InputError(`No git remote here is on GitHub, so the gate cannot tell which reposi\
tory is meant. Write OWNER/REPO, or OWNER/REPO#NUMBER for a pull request.`)}import{execFile}from"node:child_process";import{promisify}from"node:util";import path3 from"node:path";var CREATED=/^\S+ \S+ (branch: Created from|clone: from|commit \(initial\))/;var CHECKED_OUT=/^\S+ \S+ checkout: /;async function reflog(git,ref){
const format=["--no-show-signature","--no-color","--date=unix","--format=%H %gD %gs"];return git.lines(["log","--walk-re\
flogs",...format,ref,"--"])}async function branchBeingRebased(checkout){const names=await Promise.all(["rebase-merge","r\
ebase-apply"].map(folder=>stateLines(checkout,`${folder}/head-name`)));return names.flat().find(name=>name.startsWith("r\
efs/"))}async function currentBranch(checkout,commit){const{git,gitFolder,gateFolder}=checkout;const ref=await git.find(
["symbolic-ref","--quiet","HEAD"])??await branchBeingRebased(checkout);if(ref!==void 0){const oldest=(await reflog(git,ref)).
at(-1)??"";return{ref,origin:CREATED.test(oldest)?oldest:void 0,commit}}const origin=(await reflog(git,"HEAD")).find(entry=>CHECKED_OUT.
test(entry));return{ref:path3.relative(path3.dirname(gateFolder),path3.join(gitFolder,"HEAD")),origin,commit}}async function pushTarget(checkout){
const{git}=checkout;const{ref,commit}=await currentBranch(checkout,(await nextParents(checkout))[0]);if(!ref.startsWith(
"refs/heads/"))return void 0;const branch=ref.replace("refs/heads/","");const setting=key=>git.find(["config","--get",key]);
const pushRemote=await setting(`branch.${branch}.pushRemote`)??await setting("remote.pushDefault");const tracksNamesake=await setting(
`branch.${branch}.merge`)===ref;const tracked=tracksNamesake?await setting(`branch.${branch}.remote`):void 0;const remote=pushRemote??
tracked??"origin";return{remoteUrl:await setting(`remote.${remote}.url`)??remote,branch,commit}}async function continues(git,now,then){
if(now.origin===void 0||now.origin===then.origin)return true;if(now.ref.startsWith("refs/")||await git.commitOf(then.commit)===
void 0)return false;return await git.find(["merge-base","--is-ancestor",then.commit,now.commit])!==void 0}var ACCESS="Check the address, and that the token can read contents, pull requests, checks and statuses there.";var TOKEN_HELP="\
GITHUB_TOKEN, GH_TOKEN or a login with gh, and for GitHub Enterprise Server GITHUB_API_URL";async function findToken(apiUrl,env){
const host=new URL(apiUrl).host.replace(/^api\./,"");const askGh=()=>promisify(execFile)("gh",["auth","token","--hostnam\
e",host],{env}).then(({stdout})=>stdout.trim(),()=>"");const token=env.GITHUB_TOKEN?.trim()||env.GH_TOKEN?.trim()||await askGh();
if(/^[!-~]+$/.test(token))return token;throw new InputError('Set GITHUB_TOKEN or GH_TOKEN to a token that can read the r\
epository, or run "gh auth login".')}async function openClient({apiUrl},env){const{tokenClient}=await import("./token-client-Q4UJZBXE.js");
return tokenClient({token:await findToken(apiUrl,env),apiUrl})}async function findOwnPullRequest({cwd,env}){const checkout=await requireCheckout(
cwd,env);const address=repositoryAddress(env,await remoteUrls(checkout));const target=await pushTarget(checkout);if(!target)
throw new InputError(`No branch is checked out, so no pull request can be found. ${HOW_TO_NAME}`);const head={...target,
owner:ownerOfRemote(target.remoteUrl)??address.owner};const{Api}=await import("./api-ZJTKVQBK.js");const api=new Api(
await openClient(address,env),address);const pull=await findPullByHead(api,head,{anyBranch:false}).catch(explainRefusal);
const repository=`${address.owner}/${address.repo}`;if(pull)return`${repository}#${pull.number}`;throw new InputError(`${repository}\
 has no open pull request from ${head.owner}:${head.branch}. Open one, or name it by its number.`)}async function reachPullRequest(typed,name,context){
const{cwd,env}=context;const named=typed===true?await findOwnPullRequest(context):typed;const checkout=isBareNumber(named)?
await findCheckout(cwd,env):void 0;const address=pullRequestAddress(named,env,checkout?await remoteUrls(checkout):[]);const{
apiUrl,repositoryUrl,owner,repo,number}=address;const{connect}=await import("./connect-F3DZVN2W.js");const{host,repository}=connect(
await openClient(address,env),{owner,repo,number,name});context.tell(`Reading ${owner}/${repo}#${number} from ${new URL(
apiUrl).host}`);return{host,repository,venue:{name,repositoryUrl}}}function explainRefusal(error){throw isTrouble(error,
"not_found","forbidden","refused")?new InputError(`${error.message}
${ACCESS}`):error}var import_write_file_atomic=__toESM(require_lib(),1);import{mkdir}from"node:fs/promises";import{dirname}from"node:path";async function replaceFile(path4,text3){try{await mkdir(dirname(path4),{recursive:true});await(0,import_write_file_atomic.default)(
path4,text3)}catch(error){throw new InputError(`${path4} could not be written, and is as it was: ${messageOf(error)}.`)}}export{EXIT,FORMATS,Context,GitError,ignoreGitError,asLines,findCheckout,requireCheckout,remoteUrls,nextParents,currentBranch,
continues,require_lib,repositoryAddress,ACCESS,TOKEN_HELP,openClient,findOwnPullRequest,reachPullRequest,explainRefusal,
replaceFile};
