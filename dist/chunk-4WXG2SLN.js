import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{import_diff}from"./chunk-6LFVNP3Z.js";import{hasErrorCode,pathIn}from"./chunk-YEOBUFWN.js";import{DEFAULT_PRESET,
PRESETS,configSchema,countsAsBlocker,presetSchema,sourceConfig}from"./chunk-4RONZH2Y.js";import{userPattern}from"./chunk-Y7U6RYYV.js";
import{commandComments,commandLines,whoWrote}from"./chunk-AC4IDMBL.js";import{Tree,decodeText,difference,distinctBlobs,
foldersAbove,isRegularFile,versionOf}from"./chunk-653V62XW.js";import{EMPTY_RECORD,LIMITS,anchorOf,appended,assessmentOf,
closedOn,decideFinding,decidingProofs,decisionKey,formatBytes,gravestFirst,holdsMerge,isClosed,isConfirmed,isGap,isOpen,
isSetAside,lastNote,lastReport,lastSaidOn,mergeRecords,needsReviewer,newSource,noProbes,offerBeside,openedOn,previousRecord,
raisedOn,resolutionByPerson,sinceReport,unitedProofs,verdictOf,waitsForProof,withNote,wordOfReviewer}from"./chunk-GFMGVI2J.js";
import{categorySchema,evidenceKey,isNewTest,isRed,keptCopy,withNewTest}from"./chunk-ACZNXHFY.js";import{botsToRead,
notesOnUnnamedBots,readBots}from"./chunk-BRPV5AAI.js";import{HOSTED_BOTS,IdPool,TitleIndex,batchesOf,firstOfEachId,
groupBy,hasWords,itemId,looksLikeId,mostOf,proseWords,shareMostWords,sharedWords,titleDigest,titleKey,wordsKey,wordsOf}from"./chunk-44NAWFKA.js";
import{normalizeFileName}from"./chunk-X7SQWJAL.js";import{Timeline,isBefore,later,latestOf,oldestFirst}from"./chunk-PHSVCCBZ.js";
import{isBot,isUnknown,resolverIs,sameLogin,unknown}from"./chunk-LW72KVYF.js";import{InputError,messageOf,orError}from"./chunk-74UWGH4J.js";
import{ZodObject,_enum,clip,count,endOf,listed,object,shortSha,string,toTheMinute}from"./chunk-4T2YSGHK.js";import{
__commonJS,__require,__toESM}from"./chunk-6QKUWARJ.js";var require_mod=__commonJS({"node_modules/fastest-levenshtein/mod.js"(exports){"use strict";exports.__esModule=true;exports.
distance=exports.closest=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;
var lst=1<<n-1;var pv=-1;var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(
i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=
xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.length;var mhc=[];var phc=[];
var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){
var mv_1=0;var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(
k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;
var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^
mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(
k)]=0}}var mv=0;var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(
k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;
var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>
31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<
vlen;k++){peq[b.charCodeAt(k)]=0}return score};var distance3=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.
length===0){return a.length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};exports.distance=distance3;var closest=function(str,arr){
var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance3(str,arr[i]);if(dist<min_distance){
min_distance=dist;min_index=i}}return arr[min_index]};exports.closest=closest}});var require_yaml=__commonJS({"getters:yaml"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/yaml.cjs");
module.exports={__esModule:true,get default(){return load2().default},get Composer(){return load2().Composer},get Document(){
return load2().Document},get Schema(){return load2().Schema},get YAMLError(){return load2().YAMLError},get YAMLParseError(){
return load2().YAMLParseError},get YAMLWarning(){return load2().YAMLWarning},get Alias(){return load2().Alias},get isAlias(){
return load2().isAlias},get isCollection(){return load2().isCollection},get isDocument(){return load2().isDocument},get isMap(){
return load2().isMap},get isNode(){return load2().isNode},get isPair(){return load2().isPair},get isScalar(){return load2().
isScalar},get isSeq(){return load2().isSeq},get Pair(){return load2().Pair},get Scalar(){return load2().Scalar},get YAMLMap(){
return load2().YAMLMap},get YAMLSeq(){return load2().YAMLSeq},get CST(){return load2().CST},get Lexer(){return load2().Lexer},
get LineCounter(){return load2().LineCounter},get Parser(){return load2().Parser},get parse(){return load2().parse},get parseAllDocuments(){
return load2().parseAllDocuments},get parseDocument(){return load2().parseDocument},get stringify(){return load2().stringify},
get visit(){return load2().visit},get visitAsync(){return load2().visitAsync}}}});var require_js_yaml=__commonJS({"getters:js-yaml"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/js-yaml.cjs");
module.exports={__esModule:true,get CORE_SCHEMA(){return load2().CORE_SCHEMA},get DEFAULT_SCHEMA(){return load2().DEFAULT_SCHEMA},
get FAILSAFE_SCHEMA(){return load2().FAILSAFE_SCHEMA},get JSON_SCHEMA(){return load2().JSON_SCHEMA},get Schema(){return load2().
Schema},get Type(){return load2().Type},get YAMLException(){return load2().YAMLException},get default(){return load2().default},
get dump(){return load2().dump},get load(){return load2().load},get loadAll(){return load2().loadAll},get safeDump(){return load2().
safeDump},get safeLoad(){return load2().safeLoad},get safeLoadAll(){return load2().safeLoadAll},get types(){return load2().
types}}}});var require_tinyglobby=__commonJS({"getters:tinyglobby"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/tinyglobby.cjs");
module.exports={__esModule:true,get convertPathToPattern(){return load2().convertPathToPattern},get escapePath(){return load2().
escapePath},get glob(){return load2().glob},get globSync(){return load2().globSync},get isDynamicPattern(){return load2().
isDynamicPattern}}}});var require_ignore=__commonJS({"getters:ignore"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/ignore.cjs");
module.exports={__esModule:true,get default(){return load2().default},get isPathValid(){return load2().isPathValid}}}});var require_gray_matter=__commonJS({"getters:gray-matter"(exports,module){var loaded;var load2=()=>loaded??=__require("./packages/gray-matter.cjs");
module.exports={__esModule:true,get default(){return load2().default},get engines(){return load2().engines},get stringify(){
return load2().stringify},get read(){return load2().read},get test(){return load2().test},get language(){return load2().
language},get cache(){return load2().cache},get clearCache(){return load2().clearCache}}}});var ParseError=class extends InputError{line;constructor(cause,line){super(cause);this.line=line}get located(){return this.
line===void 0?this.message:`${this.message} (line ${this.line})`}};var MOST_VALUES=3e6;var overLimit=(most,what)=>new ParseError(
`it is over the limit of ${most.toLocaleString("en-US")} ${what}`);var nestedTooDeeply=()=>overLimit(LIMITS.nesting,"lev\
els of nesting");function refuseLargeText(text,mostBytes){if(Buffer.byteLength(text)>mostBytes)throw new ParseError(`it \
is over the limit of ${formatBytes(mostBytes)}`)}function refuseManyEntries(entries){if(entries>LIMITS.resultsEntries)throw overLimit(
LIMITS.resultsEntries,"entries")}function occurrences(pattern,text){let found=0;for(pattern.lastIndex=0;pattern.test(text);)
found++;return found}var lineAt=(text,offset)=>occurrences(/\n/g,text.slice(0,offset))+1;var import_fastest_levenshtein=__toESM(require_mod(),1);var TYPE_NAMES={array:"a list",boolean:"true or false",int:"a whole number",number:"a number",object:"a mapping of keys \
to values",record:"a mapping of names to settings",string:"text"};var isMapping=value=>typeof value==="object"&&value!==
null&&!Array.isArray(value);var hasKey=(data,...keys)=>isMapping(data)&&keys.some(key=>Object.hasOwn(data,key));function validate(schema,data,place=[]){
const parsed=schema.safeParse(data,{error:demandOf,jitless:place.length===0});if(parsed.success)return{data:parsed.data};
const faultsOf=issue=>{const path2=[...place,...issue.path];return issue.code==="unrecognized_keys"?issue.keys.map(key=>unknownKey(
[...path2,key],issue.message.split(", "))):[badValue(path2,valueAt(data,issue.path),issue)]};return{faults:()=>parsed.error.
issues.flatMap(faultsOf)}}function demandOf(issue){switch(issue.code){case"unrecognized_keys":return issue.inst instanceof
ZodObject?Object.keys(issue.inst.shape).join(", "):"";case"invalid_type":return`must be ${TYPE_NAMES[issue.expected]??issue.
expected}`;case"invalid_value":return`must be ${alternatives(issue.values.map(String))}`;default:return void 0}}function unknownKey(path2,keys){
const hint=suggestion(path2.at(-1),keys);return{path:path2,text:`${pathName(path2)} is not a known key${hint}: use ${alternatives(
keys)}`}}function badValue(path2,value,issue){const name2=pathName(path2);if(issue.code==="custom"&&(value===null||isMapping(
value)))return{path:path2,text:`${name2} ${issue.message}`};const hint=issue.code==="invalid_value"?suggestion(value,issue.
values.map(String)):"";return{path:path2,text:`${name2} is ${shown(value)}${hint}, but ${issue.message}`}}function suggestion(word,known2){
const meant=typeof word==="string"?meantWord(word,known2):void 0;return meant===void 0?"":` (did you mean "${meant}"?)`}
var alternatives=words=>words.join(", ").replace(/, (?=[^,]*$)/," or ");function pathName(path2){const steps=path2.map(step=>typeof step===
"number"?`[${step}]`:`.${clip(String(step),60)}`);return steps.join("").replace(/^\./,"")||"the whole file"}function shown(value){
if(value===void 0)return"missing";if(value===null)return"empty";if(Array.isArray(value))return value.length>0?"a list":"\
an empty list";if(isMapping(value))return"a mapping";if(typeof value!=="string")return JSON.stringify(value);const text=clip(
value,80).replace(/\s/g," ");return/^-?\d[\d.]*$/.test(text)?text:`"${text}"`}function valueAt(data,path2){return path2.
reduce((value,step)=>typeof value==="object"&&value!==null?Reflect.get(value,step):void 0,data)}var plain=word=>word.toLowerCase().
replace(/[\s_-]/g,"");function meantWord(word,known2,slips=candidate=>candidate.length<5?1:2){const written=plain(word.slice(
0,100));return known2.map(candidate=>({candidate,edits:(0,import_fastest_levenshtein.distance)(written,plain(candidate))})).
filter(({candidate,edits})=>edits<=slips(candidate)).sort((a,b)=>a.edits-b.edits)[0]?.candidate}var import_yaml=__toESM(require_yaml());function lineFinder(text){const lineCounter=new import_yaml.LineCounter;const document=(0,import_yaml.parseDocument)(text,
{lineCounter,schema:"failsafe",uniqueKeys:false});return path2=>{let node=document.contents;let offset=document.contents?.
range[0]??0;for(const step of path2){const{key,value}=child((0,import_yaml.isAlias)(node)?node.resolve(document):node,step);
if(!(0,import_yaml.isNode)(key)||!key.range)break;offset=key.range[0];node=value}return lineCounter.linePos(offset).line}}
function child(node,step){if((0,import_yaml.isSeq)(node))return{key:node.items[Number(step)],value:node.items[Number(step)]};
if((0,import_yaml.isMap)(node))return node.items.find(({key})=>(0,import_yaml.isScalar)(key)&&key.value===step)??{};return{}}var import_js_yaml=__toESM(require_js_yaml());var MOST_LINES=2e6;var MOST_REPEATED_BYTES=10*1024*1024;var BYTES_OF_A_VALUE=25;var QUOTE_IT="put a value that starts wi\
th * or ! in quotes";var plainValue=(name2,pattern,construct)=>new import_js_yaml.Type(`tag:yaml.org,2002:${name2}`,{kind:"\
scalar",resolve:text=>pattern.test(text??""),construct});var textSchema=()=>import_js_yaml.FAILSAFE_SCHEMA.extend({implicit:[
plainValue("null",/^(?:|~|null|Null|NULL)$/,()=>null),plainValue("merge",/^<<$/,String)]});function parseYaml(text){if(text===
"")return null;if(occurrences(/\r\n?|\n|\\|''/g,text)>MOST_LINES)throw overLimit(MOST_LINES,"lines and escapes");const[data=null,
...others]=documentsOf(text).filter(document=>document!==null);if(others.length>0)throw new ParseError("it holds several\
 YAML documents, and must hold one");sizeCounter(3*LIMITS.resultsBytes)(data);return data}function documentsOf(text){const options={
schema:textSchema(),listener:limitListener(),maxDepth:2*LIMITS.nesting};try{return(0,import_js_yaml.loadAll)(text,null,options)}catch(error){
throw error instanceof import_js_yaml.YAMLException?explained(error):error}}function limitListener(){const weighAlias=sizeCounter(
MOST_REPEATED_BYTES);const open=[];let values=0;return(event,state)=>{if(event==="open"){if(++values>MOST_VALUES)throw overLimit(
MOST_VALUES,"keys and values");const siblings=(open.pop()??0)+1;refuseManyEntries(Math.floor(siblings/2));open.push(siblings,
0)}else if(open.pop()===0){if(state.tag==="!")throw new ParseError(`YAML would drop this "!": ${QUOTE_IT}`,state.line+1);
if(!state.kind&&state.result!==null)weighAlias(state.result)}}}function sizeCounter(mostBytes){let bytes=0;return function weigh(value,depth=1){
bytes+=BYTES_OF_A_VALUE+(typeof value==="string"?value.length:0);if(bytes>mostBytes)throw new ParseError(`its aliases re\
peat more than the limit of ${formatBytes(MOST_REPEATED_BYTES)}`);if(typeof value!=="object"||value===null)return;if(depth>
LIMITS.nesting)throw nestedTooDeeply();if(!Array.isArray(value))for(const key of Object.keys(value))bytes+=key.length;for(const child2 of Object.
values(value))weigh(child2,depth+1)}}function explained({reason,mark}){if(reason.startsWith("nesting exceeded"))return nestedTooDeeply();
const place=mark;const line=place&&place.line+1;if(place&&reason==="duplicated mapping key"){const key=/^[^:\r\n]*/.exec(
place.buffer.slice(place.position,place.position+60))?.[0]??"";return new ParseError(`the key "${key.replace(/^["']|["']$/g,
"")}" is given twice`,line)}return new ParseError(`it is not valid YAML: ${clip(reason,120)}${adviceOn(reason)}`,line)}function adviceOn(reason){
if(/alias|\btag\b/.test(reason))return`; ${QUOTE_IT}`;if(reason.includes("missed comma"))return'; add it, or put a value\
 such as "a[bot]" or "@a" in quotes';if(reason.includes("escape"))return"; put a value that holds backslashes in single \
quotes";if(reason.includes("bad indentation"))return'; line the keys up, and put a value that holds ": " in quotes';return reason.
includes("null byte")?"; save it as UTF-8":""}var MOST_FAULTS_PLACED=100;var MOST_FAULTS_SHOWN=10;var settingsSchema=configSchema.superRefine(({sources},context)=>{for(const[
name2,{kind}]of Object.entries(sources).filter(([name3])=>isBot(name3))){const refuse=message=>{context.addIssue({code:"\
custom",path:["sources",name2],message})};const meant=HOSTED_BOTS.find(({aliases})=>aliases?.some(alias=>sameLogin(alias,
name2)));if(meant)refuse(`must be named "${meant.login}", the login under which it reviews`);if(kind==="tool")refuse("ca\
nnot be a tool: only a findings file can, such as its SARIF")}});function parseConfig(text,path2,beneath={}){const{settings}=beneath;
const preset=presetIn(beneath);if(!settings)return layOver(preset,text,path2).config;const{written}=layOver(preset,settings,
"The settings input");return layOver(written,text,path2,"The file lies over the settings input, key by key.").config}function authorsAllowedIn(text){
const settings=orError(InputError,()=>settingsIn(text,""));const humans=isMapping(settings)?settings["humans"]:void 0;return hasKey(
humans,"allow_author")?configSchema.shape.humans.safeParse(humans).data?.allow_author:void 0}function presetIn({preset:input,
presetFlag}){const preset=presetFlag??input;if(!preset)return{};const checked=validate(presetSchema,preset,["preset"]);if("\
data"in checked)return{preset};const layer=presetFlag===void 0?"The preset input":"--preset";throw new InputError(sentence(
layer,void 0,checked.faults()[0]?.text??""))}function layOver(lower,text,layer,hint){const own=settingsIn(text,layer);const written=overlaid(
lower,own);const preset=presetSchema.safeParse(isMapping(written)&&written["preset"]).data??DEFAULT_PRESET;const checked=validate(
settingsSchema,overlaid(PRESETS[preset],written));if("data"in checked)return{written,config:checked.data};const sentences=faultSentences(
checked.faults(),text,layer);if(hint&&"data"in validate(settingsSchema,own))sentences.push(hint);throw new InputError(sentences.
join("\n"))}function overlaid(lower,upper,place=""){if(upper===null&&place!==".regression.budget")return lower??null;if(!isMapping(
lower)||!isMapping(upper))return upper;const nameOf3=key=>place===".sources"?key.toLowerCase():key;const beneath=new Map(
Object.entries(lower).map(([key,value])=>[nameOf3(key),value]));const given=new Set(Object.keys(upper).map(nameOf3));return Object.
fromEntries([...Object.entries(lower).filter(([key])=>!given.has(nameOf3(key))),...Object.entries(upper).map(([key,value])=>[
key,overlaid(beneath.get(nameOf3(key)),value,`${place}.${key}`)])])}function faultSentences(faults,text,layer){const lineOf=lineFinder(
text);const sentences=faults.slice(0,MOST_FAULTS_PLACED).map(fault=>({...fault,line:lineOf(fault.path)})).sort((a,b)=>a.
line-b.line).slice(0,MOST_FAULTS_SHOWN).map(fault=>sentence(layer,fault.line,fault.text));const unshown=faults.length-sentences.
length;return unshown>0?[...sentences,`${layer} has ${count(unshown,"more fault")}.`]:sentences}function settingsIn(text,layer){
try{refuseLargeText(text,LIMITS.configBytes);return parseYaml(text)??{}}catch(error){throw error instanceof ParseError?new InputError(
sentence(layer,error.line,error.message)):error}}var sentence=(layer,line,fault)=>`${layer}${line===void 0?"":`, line ${line}`}\
: ${fault}.`;var pathsMatching=patterns=>matching(patterns,globTest);var ROUTE_FOLDER=/^\[[^*?]*\]$/;var GLOB_SIGN=/[*?[{]/;function pathsNamed(names,isFile){
return matching(names,name2=>{const parts=name2.split("/").map(part=>ROUTE_FOLDER.test(part)?part.replaceAll("[","\\["):
part);const matches=globTest(parts.join("/"));return path2=>matches(path2)&&!isFile(name2)})}var trimmed=pattern=>pattern.
replace(/^\.?\/|\/$/g,"");function fixedPart(name2){const parts=trimmed(name2).split("/");const end=parts.findIndex(part=>GLOB_SIGN.
test(part)&&!ROUTE_FOLDER.test(part));return parts.slice(0,end<0?void 0:end).join("/")}function matching(patterns,asGlob){
const excluded=patterns.filter(pattern=>pattern.startsWith("!")).map(pattern=>pattern.slice(1));const included=patterns.
filter(pattern=>!pattern.startsWith("!"));const isExcluded=anyOf(excluded,asGlob);const isIncluded=included.length===0&&
excluded.length>0?()=>true:anyOf(included,asGlob);return path2=>isIncluded(path2)&&!isExcluded(path2)}function anyOf(patterns,asGlob){
const literals=new Set(patterns.map(trimmed));const globs=[...literals].filter(pattern=>GLOB_SIGN.test(pattern)).map(glob2=>asGlob(
glob2));return path2=>{for(let end=path2.length;end>0;end=path2.lastIndexOf("/",end-1)){if(literals.has(path2.slice(0,end)))
return true}return globs.some(matches=>matches(path2))}}function globTest(glob2,options){const[start=""]=/^[^*?[{\\]*/.exec(
glob2)??[];let matches;return path2=>`${path2}/`.startsWith(start)&&(matches??=userPattern(globPattern(glob2,options)))(
path2)}var PIECE=/(?<=^|[/{,])\*\*\/|\/\*\*(?=$|[,}])|(?<=^|[/{,])\*\*(?=$|[,}])|\*|\[[!^]?[^[\]/\\]+\]|\\?[^]/gu;var literal=text=>text.
replace(/[\\^$.*+?()[\]{}|-]/g,"\\$&");function globPattern(glob2,{braces=true}={}){const pieces=glob2.match(PIECE)??[];
const source=pieces.map(patternOf);const open=[];for(const[at,piece]of braces?pieces.entries():[]){if(piece==="{"&&open.
length<10)open.push({at,commas:[]});if(piece===",")open.at(-1)?.commas.push(at);const group=piece==="}"?open.pop():void 0;
if(!group?.commas.length)continue;[source[group.at],source[at]]=["(?:",")"];for(const comma of group.commas)source[comma]=
"|"}return`(?s)\\A${source.join("")}\\z`}function patternOf(piece){if(piece==="**/")return"(?:.*/)?";if(piece==="/**")return"\
(?:/.*)?";if(piece==="**")return".*";if(piece==="*")return"[^/]*";if(piece==="?")return"[^/]";if(piece.startsWith("[")&&
piece.length>1)return classOf(piece);return literal(piece.replace(/^\\(?=[^])/,""))}function classOf(piece){const isNegated=/^\[[!^]./.
test(piece);const members=piece.slice(isNegated?2:1,-1).replace(/([^])(?:-([^]))?/gu,(whole,from,to)=>to!==void 0&&(from.
codePointAt(0)??0)<=(to.codePointAt(0)??0)?`${literal(from)}-${literal(to)}`:literal(whole));return`(?:[${isNegated?"^/":
""}${members}]|${literal(piece)})`}var mayBeRuled=finding=>!(finding.critical??finding.proofs??finding.lost_test)&&assessmentOf(finding).rule!=="contract";
var readRulings=(rulings,now)=>rulings.map(ruling=>{const[isInFiles,words]=[pathsMatching(ruling.files),wordsOf(ruling.finding)];
return{...ruling,hasLapsed:ruling.until!==void 0&&now.slice(0,10)>ruling.until,covers:finding=>mayBeRuled(finding)&&[finding.
file,anchorOf(finding).file].every(file=>file!==void 0&&isInFiles(file))&&(finding.rule_id===ruling.finding||shareMostWords(
words,wordsOf(finding.title)))}});var rulingOn=(finding,{rulings})=>rulings.find(ruling=>!ruling.hasLapsed&&ruling.covers(
finding));var NOT_TRIED={state:"not_run",detail:"This run starts no commands."};var RED_BEFORE="It was red on this commit in an ea\
rlier run, which is final.";var STATES=["reproduced","unconfirmed","not_run","inconclusive","not_reproduced"];var Trials=class{areAwaited;#head;#earlier;#latest;#handedIn;#isSpent;constructor({
head,tried,isRecheck},previous,budget){this.#head=head;this.areAwaited=isRecheck&&previous.full_run_on!==head;const earlier=previous.
head===head?previous.evidence:[];this.#earlier=new Map(earlier.map(trial=>[evidenceKey(trial.offered),trial]));this.#latest=
new Map(this.#earlier);for(const trial of tried){const key=evidenceKey(trial.offered);const before=this.#earlier.get(key)?.
result;const knowsLess=trial.result.state==="not_run"?before&&before.state!=="not_run":isRed(before);if(!knowsLess||trial.
result.state==="reproduced")this.#latest.set(key,trial)}const red=this.all.filter(({result})=>isRed(result));this.#handedIn=
new Map(red.map(({offered,result})=>[evidenceKey(keptCopy(offered,result)),result]));const rounds=previous.test_rounds;this.#isSpent=
rounds.length-Number(rounds.at(-1)===head)>=budget}get all(){return[...this.#latest.values()]}of(evidence){if(!evidence)
return void 0;const key=evidenceKey(evidence);const result=this.#handedIn.get(key)??this.#latest.get(key)?.result??NOT_TRIED;
return{evidence,result:isRed(result)&&isNewTest(evidence)&&evidence.kept?{...result,state:evidence.kept.state}:result,isOverBudget:isNewTest(
evidence)&&this.#isSpent}}ofProofs(proofs=[]){const tried=proofs.flatMap(({evidence,red_on})=>{const now=this.of(evidence);
if(!now||isRed(now.result)||!red_on.includes(this.#head))return now?[now]:[];const state=isConfirmed({evidence})?"reprod\
uced":"unconfirmed";return[{...now,result:{state,detail:RED_BEFORE}}]});return tried.sort((a,b)=>STATES.indexOf(a.result.
state)-STATES.indexOf(b.result.state))[0]}wasTried(evidence){return(this.of(evidence)?.result.state??"not_run")!=="not_r\
un"}turnedOutOtherwise(before,offered){const then=before&&(this.#earlier.get(evidenceKey(before))?.result??NOT_TRIED);return offered!==
void 0&&then?.state!==this.of(offered)?.result.state}};var isListed=(logins,login)=>logins.some(listed2=>sameLogin(listed2.replace(/^@/,""),login));function objectionToHolding(login,{
writers},config){if(isBot(login))return{why:"Only people can decide, never a bot."};if(writers.has(login.toLowerCase())||
isListed(config.humans.allow,login))return void 0;return{why:`${login} has no write permission and is not listed in huma\
ns.allow. Ask a maintainer to give the command.`}}function objectionToDisputing(login,facts,config){if(!isBot(login))return objectionToHolding(
login,facts,config);return sameLogin(login,facts.pull.author)?void 0:{why:"A bot may dispute only on a pull request that\
 it opened. Ask someone with write permission."}}function authorityToRelease(login,facts,config,authorship=isAuthor(login,
facts.pull)){return objectionToHolding(login,facts,config)??overOwnWork(login,authorship,facts,config)}function authorityToOverride(login,facts,config,authorship){
if(!facts.maintainers.has(login.toLowerCase()))return{why:`${login} has neither the admin nor the maintain role. Ask som\
eone who has one of them.`};return overOwnWork(login,authorship,facts,config)}function isAuthor(login,{author,commitAuthors}){
return sameLogin(author,login)||(isUnknown(commitAuthors)?commitAuthors:isListed(commitAuthors,login))}function wasAuthor(login,time,pull,timeline){
const reported=timeline.lastReportBefore(time);const since=timeline.rounds.slice(reported?timeline.rounds.indexOf(reported):
0);return since.some(({authors=[]})=>isListed(authors,login))||isAuthor(login,pull)}function overOwnWork(login,authorship,{
brokenConfig},config){if(authorship===false)return{selfAttested:false};const allowed=brokenConfig?.allowAuthor??config.humans.
allow_author;if(Array.isArray(allowed)?isListed(allowed,login):allowed)return{selfAttested:true};const remedy="set human\
s.allow_author on the base branch";return{why:isUnknown(authorship)?`It cannot be told whether ${login} wrote this work:\
 ${authorship.unknown}. Squash the commits, or ${remedy}.`:`${login} wrote part of this pull request, and nobody certifi\
es their own work. Ask another maintainer, or ${remedy}.`}}var COMMANDS={accept:{command:"/gate accept <id> <reason>",effect:"The item stops holding the merge. In a reply in a fin\
ding's thread, leave out the id."},block:{command:"/gate block <id> <reason>",effect:"The item blocks until someone acce\
pts it."},dispute:{command:"/gate dispute <id> <reason>",effect:"The gap is wrong, or fixed elsewhere. It blocks until a\
 prover or a maintainer agrees. Authors may."},pass:{command:"/gate pass <id>",effect:"The manual test passed."},fail:{command:"\
/gate fail <id> <what happened>",effect:"The manual test failed, and blocks."},override:{command:"/gate override <reason\
>",effect:"This commit passes, whatever holds it. That takes the admin or maintain role."},recheck:{command:"/gate reche\
ck",effect:"The gate judges again."},help:{command:"/gate help",effect:"The report lists the commands."}};var DECIDING=[
"accept","block","dispute","pass","fail","override"];var isVerb=word=>Object.hasOwn(COMMANDS,word);var usageFor=(verb,ids=[
"<id>"])=>COMMANDS[verb].command.replace("<id>",()=>ids.join(" "));var unknownId=(verb,id)=>({why:`No item has the id "${clip(
id,40)}": copy the id from this report.`,instead:usageFor(verb)});function unknownVerb({text,verb}){const meant=DECIDING.
find(name2=>verb!==""&&name2.startsWith(verb.slice(0,1)));const opening=verb===""?"No command was given":`There is no co\
mmand "${clip(text.slice(0,verb.length),40)}"`;return{why:`${opening}: use accept, block, dispute, pass, fail, override,\
 recheck or help.`,instead:usageFor(meant??(verb.startsWith("re")?"recheck":"help"))}}var FIRST_WORD=/^(?:`([^`]+)`|"([^"]+)"|([^\s,]+))[\s,:]*/;
function parseCommand(verb,{rest,place},claimIds,subject){if(!DECIDING.includes(verb))return{ids:[],reason:""};const mostIds=verb===
"override"?0:verb==="fail"?1:Infinity;const{ids:named2,rest:reason}=leadingIds(rest,claimIds,mostIds);const ids=named2.length===
0&&mostIds>0&&subject!==void 0?[subject]:named2;if(ids.length===0&&mostIds>0){const[word=""]=reason.split(/\s/,1);if(word!==
""&&place.kind!=="thread")return unknownId(verb,word);const why=place.kind==="thread"?"It names no item, and its thread \
holds no finding.":"It names no item.";return{why,instead:usageFor(verb)}}if(verb!=="pass"&&!/[\p{L}\p{N}]/u.test(reason.
replace(/<(?:id|reason|what happened)>/g,""))){const why=verb==="fail"?"It does not say what happened.":"It gives no rea\
son.";return{why,instead:usageFor(verb,ids)}}return{ids,reason}}function leadingIds(text,claimIds,most){const ids=new Set;
let rest=text;for(let found=FIRST_WORD.exec(rest);found&&ids.size<most;found=FIRST_WORD.exec(rest)){const word=found[1]??
found[2]??found[3]??"";const id=[word,word.replace(/[.:]$/,"")].find(spelling=>claimIds.has(spelling)||looksLikeId(spelling));
if(id===void 0)break;ids.add(claimIds.has(id)?id:id.toLowerCase());rest=rest.slice(found[0].length)}return{ids:[...ids],
rest}}var MOST_REQUESTS=10;var isHold=verb=>verb==="block"||verb==="fail";var appliesTo=({verb},kind)=>verb==="accept"||verb===
"block"||kind==="manual"&&verb!=="dispute";var Decisions=class{all;refused;#byItem;constructor(all=[],refused=[]){this.all=
all;this.refused=refused;this.#byItem=groupBy(all,({id})=>id)}concern(id){return this.#byItem.has(id)}on(id,kind){const decisions=(this.#byItem.
get(id)??[]).filter(decision=>appliesTo(decision,kind));const lastHold=decisions.findLastIndex(({verb})=>isHold(verb));return{
hold:decisions[lastHold],releases:decisions.slice(lastHold+1).reverse()}}disputesOf(id){return(this.#byItem.get(id)??[]).
filter(({verb})=>verb==="dispute")}onCommit(verb,commit){return this.all.findLast(decision=>decision.verb===verb&&decision.
commit===commit)}};function readDecisions({facts,config,timeline,previous},findings){const nodes=[...facts.reviews.flatMap(
review=>review.nodes),...previous.claims.map(({node})=>node)];const claimIds=new Set([...nodes,...previous.decisions].flatMap(
({id})=>id??[]));const seen=new Map(previous.decisions.map(decision=>[decisionKey(decision),decision]));const subjects=new Map(
findings.flatMap(({id,keys=[]})=>keys.map(key=>[key,id])));const context={facts,config,timeline,claimIds,seen,refusedBefore:new Set(
previous.refused)};const refused=[];const log=new Map;for(const[key,decision]of seen)if(isHold(decision.verb))log.set(key,
{...decision,selfAttested:false});for(const line of facts.commands){const subject=line.place.kind==="thread"?subjects.get(
line.place.id):void 0;for(const admitted of admit(line,subject,context)){if("why"in admitted)refused.push({line,objection:admitted,
subject,key:admitted.key});else log.set(decisionKey(admitted),{...admitted,...log.get(decisionKey(admitted))})}}const given=[
...log.values()].sort(inOrder);const forgotten=new Set(given.filter(({verb})=>!DECIDING.includes(verb)).slice(0,-MOST_REQUESTS));
const all=given.filter(decision=>!forgotten.has(decision)).map(decision=>({...decision,givenOn:timeline.reportedBefore(decision.
at)}));return new Decisions(all,refused)}var REFUSED_BEFORE={why:"An earlier run refused it, and a refused command stays\
 refused. Post it again as a new comment."};var IN_A_REVIEW={why:"A command does not count in a review. Post it as a pla\
in comment, or as a reply in a thread."};function admit(line,subject,context){const{comment,position,place,verb}=line;if(!isVerb(
verb))return[unknownVerb(line)];if(place.kind==="review"&&verb==="recheck")return[];const given={verb,comment:comment.id,
position,by:comment.author,at:comment.createdAt,reason:""};const command=place.kind==="review"?IN_A_REVIEW:parseCommand(
verb,line,context.claimIds,subject);if("why"in command){const authority=authorityFor(given,context);return["why"in authority?
authority:command]}return(command.ids.length>0?command.ids:[void 0]).map(id=>{const decision={...given,id,reason:clip(command.
reason,verb==="dispute"?1e3:300)};const authority=authorityFor(decision,context);const key=decisionKey(decision);if("why"in
authority)return{...authority,key};if(verb==="dispute")return{...decision,...authority,line};if(context.refusedBefore.has(
key)&&!context.seen.has(key))return{...REFUSED_BEFORE,key};const releases=DECIDING.includes(verb)&&!isHold(verb);if(releases&&
comment.edit)return{why:"The comment was edited, which makes it void. Post it as a new comment."};const commit=context.seen.
get(key)?.commit??commitMeant(decision,context);if(verb==="override"&&commit===void 0)return{why:"No commit had the gate\
's status when this was written. Post it again as a new comment."};return{...decision,...authority,...releases&&!authority.
selfAttested&&{independent:true},commit,line}})}function authorityFor(decision,{facts,config,timeline,seen}){const{verb,
by,at}=decision;if(!DECIDING.includes(verb))return{selfAttested:false};if(verb==="dispute")return objectionToDisputing(by,
facts,config)??{selfAttested:false};if(isHold(verb))return objectionToHolding(by,facts,config)??{selfAttested:false};const authorship=!seen.
get(decisionKey(decision))?.independent&&wasAuthor(by,at,facts.pull,timeline);return(verb==="override"?authorityToOverride:
authorityToRelease)(by,facts,config,authorship)}function commitMeant({verb,at},{facts:{pull},timeline}){if(verb!=="overr\
ide")return verb==="help"?pull.head:void 0;const{commit,reported_at}=timeline.lastReportBefore(at)??{};const isLatest=time=>isBefore(
time,at)&&!(reported_at&&isBefore(time,reported_at));return pull.shownAt?.some(isLatest)?pull.head:commit}var inOrder=(a,b)=>oldestFirst(
a.at,b.at)||Number(a.comment)-Number(b.comment)||a.position-b.position;function openRound(facts,config,findings){const previous=previousRecord(facts);const timeline=new Timeline(previous.rounds,
facts.pull);const reports=new Set(previous.sources.filter(({origin})=>origin==="report").map(({name:name2})=>name2));const numbered=previous.
findings.filter(({source})=>!reports.has(source));return{facts,config,previous,timeline,history:facts.history,decisions:readDecisions(
{facts,config,previous,timeline},findings??previous.findings),trials:trialsOf(facts,previous,config),rulings:readRulings(
config.rulings,facts.pull.now),answers:groupBy(facts.answers.flatMap(file=>isCommitted(file,facts)?[]:file.answers),({id})=>id.
toLowerCase()),ids:new IdPool([...numbered,...previous.markers,...previous.manual].map(({id})=>id))}}var trialsOf=({pull,
probes,mode},previous,{evidence})=>new Trials({head:pull.head,tried:probes.evidence,isRecheck:mode==="recheck"},previous,
evidence.budget);var isCommitted=({path:path2},{history})=>history.tree.has(path2);function loadConfig(text,path2,beneath={}){if(!isUnknown(text))return parseConfig(text??"",path2,beneath);throw new InputError(
`${path2} cannot be read: ${text.unknown}. The configuration is a YAML file in UTF-8, of at most 256 KB.`)}function governingConfig(text,path2,beneath){
const config=orError(InputError,()=>loadConfig(text,path2,beneath));if(!(config instanceof InputError))return{path:path2,
config,beneath};const withoutFile=orError(InputError,()=>loadConfig(void 0,path2,beneath));const allowAuthor=typeof text===
"string"?authorsAllowedIn(text):void 0;if(!(withoutFile instanceof InputError))return{path:path2,config:withoutFile,beneath,
broken:{path:path2,problem:config.message,allowAuthor}};const broken={problem:withoutFile.message,allowAuthor};return{path:path2,
config:loadConfig(void 0,path2),beneath:{},broken}}async function collectConfigChange(repository,history,{path:path2,beneath,
broken}){const brokenConfig=broken&&{...broken,isMended:false};if(!history.inPullRequest(path2))return{brokenConfig,notes:[]};
const texts=await repository.textsAt(history.commit,[path2],LIMITS.configBytes);const proposed=orError(InputError,()=>loadConfig(
texts.get(path2),path2,beneath));if(proposed instanceof InputError)return{brokenConfig,proposedConfig:{path:path2,problem:proposed.
message},notes:[]};if(broken)return{brokenConfig:{...broken,isMended:broken.path===path2},notes:[]};const note=`The chan\
ge to ${path2} takes effect after the merge. This run used the base branch's configuration.`;return{notes:[note]}}function refuseBrokenConfig(facts,config){
const{brokenConfig:broken,proposedConfig:proposed,pull}=facts;if(!broken||broken.isMended)return;const{decisions}=openRound(
facts,config);if(decisions.onCommit("override",pull.head))return;const refused=decisions.refused.findLast(({line})=>line.
verb==="override");const lines=[broken.problem,broken.path&&`The gate reads this file from ${pull.baseBranch}, so mend i\
t there. A pull request that does is judged by the defaults.`,broken.path&&proposed&&`The version in this pull request i\
s not valid either: ${proposed.problem}`,refused?`The override by ${refused.line.comment.author} does not count. ${refused.
objection.why}`:"In an emergency, an admin can pass this commit with the gate's override command."];throw new InputError(
lines.filter(Boolean).join("\n"))}import{existsSync}from"node:fs";import{readFile,realpath,stat}from"node:fs/promises";import path from"node:path";var import_tinyglobby=__toESM(require_tinyglobby());function localWorkspace(root,{followLinksOut=false,forRewriting=false}={}){async function readOne(file,maxBytes){const refuse=cause=>({
path:file,missing:false,problem:`${file} ${cause}`});try{const named2=path.resolve(root,file);const real=await realpath(
named2);if(!followLinksOut&&isInside(root,named2)&&!isInside(await realpath(root),real))return refuse("is a link that le\
ads out of the workspace. Name the file itself.");const stats=await stat(real);if(stats.isDirectory())return refuse("is \
a folder. Name the files in it, or use a glob.");if(!stats.isFile())return refuse("is a pipe or a device. Write its cont\
ent to a file first.");if(stats.size>maxBytes)return refuse(`is over the limit of ${formatBytes(maxBytes)}. Split it up.`);
const bytes=await readFile(real);return{path:file,text:forRewriting?bytes.toString():decodeText(bytes)}}catch(error){return hasErrorCode(
error,"ENOENT","ENOTDIR")?missing(file,`${file} does not exist.`):refuse(`cannot be read: ${messageOf(error)}.`)}}const checkout=checkoutAround(
path.resolve(root));return{checkout,pathInCommit:file=>withForwardSlashes(path.relative(checkout??root,path.resolve(root,
file))),async read(patterns,maxBytes){const isExclusion=pattern=>pattern.startsWith("!");const isWanted=pathsMatching(patterns.
filter(isExclusion));const hasExclusions=patterns.some(isExclusion);const answers=new Map;for(const pattern of patterns.
filter(each=>!isExclusion(each)).map(withForwardSlashes)){const isLiteral=!(0,import_tinyglobby.isDynamicPattern)(pattern)||
existsSync(path.resolve(root,pattern));const files=isLiteral?[path.posix.normalize(pattern)]:(await filesMatching(root,pattern)).
filter(file=>!hasExclusions||isWanted(file));if(files.length===0)answers.set(pattern,missing(pattern,`No file matches ${pattern}\
.`));for(const file of files){const key=path.resolve(root,file);if(!answers.has(key))answers.set(key,await readOne(file,
maxBytes))}}return[...answers.values()]}}}function checkoutAround(folder){if(existsSync(path.join(folder,".git")))return withForwardSlashes(
folder);return path.dirname(folder)===folder?void 0:checkoutAround(path.dirname(folder))}async function filesMatching(root,pattern){
const absolute=path.isAbsolute(pattern);const options={cwd:root,absolute,dot:true,expandDirectories:false,ignore:[".git/\
**"]};return(await(0,import_tinyglobby.glob)(pattern,options)).sort()}var withForwardSlashes=pattern=>pattern.replaceAll(
path.sep,"/");var missing=(file,cause)=>({path:file,missing:true,problem:`${cause} Check the path, and the step that sho\
uld write it.`});var isInside=(folder,file)=>pathIn(folder,file)!==void 0;import{createHash}from"node:crypto";var MOST_EDITS=2e3;var splitLines=text=>text.split(/\r?\n/);function changedLines(before,after){const parts=(0,import_diff.diffArrays)(
[...before],[...after],{maxEditLength:MOST_EDITS});if(!parts)return unknown(`more than ${MOST_EDITS} of its lines change\
d`);const hunks=[];let[from,to]=[1,1];let open;for(const{added:added2,removed,value}of parts){if(added2||removed){const hunk=open?
hunks.pop():void 0;open={from,to,removed:[],added:[],...hunk,[added2?"added":"removed"]:value};hunks.push(open)}else open=
void 0;if(!added2)from+=value.length;if(!removed)to+=value.length}const added=new Set(hunks.flatMap(hunk=>hunk.added.map(
(_,offset)=>hunk.to+offset)));const gaps=hunks.filter(hunk=>hunk.added.length===0).map(hunk=>hunk.to);return{hunks,added,
touched:[...added,...gaps]}}function lineAfter(hunks,line){const hunk=hunks.findLast(({from:from2})=>from2<=line);if(!hunk)
return{line,isKept:true};const{from,to,removed,added}=hunk;const offset=line-from;return offset<removed.length?{line:to+
Math.min(offset,Math.max(added.length-1,0)),isKept:false}:{line:to+added.length+offset-removed.length,isKept:true}}var OPTIONAL_MARKS=[[/\.[cm]?[jt]sx?$/,/;|,(?=\s*[)\]}])/g],[/(?<!\.json)$/,/,(?=\s*[)\]}])/g]];var bareLines=text=>splitLines(
text.replace(/[^\S\n]+/g,"").replace(/\\?['"`]/g,'"'));var BareText=class{lines;text;#starts=[0];constructor(lines){this.
lines=lines;this.text=lines.join("");let offset=0;for(const{length}of lines)this.#starts.push(offset+=length)}startOf(line){
return this.#starts[Math.max(line-1,0)]??this.text.length}lineAt(offset){let[low,high]=[1,this.lines.length];while(low<high){
const middle=Math.ceil((low+high)/2);if(this.startOf(middle)<=offset)low=middle;else high=middle-1}return low}#changes=new WeakMap;changesFrom(older){
const changes=this.#changes.get(older)??changedLines(older.lines,this.lines);this.#changes.set(older,changes);return changes}};
var NO_TEXT=new BareText([""]);function bareTextOf(file,path2,objects){if(!file)return NO_TEXT;const optional=OPTIONAL_MARKS.
find(([name2])=>name2.test(path2))?.[1];return objects.memo(`bare ${file.blob} ${String(optional)}`,()=>{const text=objects.
text(file);if(text===void 0)return void 0;return new BareText(bareLines(optional?text.replace(optional,""):text))})}var NEIGHBOURS=3;var DISTINCTIVE_LENGTH=20;function excerptAt(file,span){if(span.first>file.lines.length)return void 0;return[
0,NEIGHBOURS].map(margin=>({file,span,...offsetsOf(file,span,margin)})).find(({start,end})=>end>start)}var offsetsOf=(file,span,margin)=>({
start:file.startOf(span.first-margin),end:file.startOf(span.last+1+margin)});var textOfExcerpt=({file,start,end})=>file.
text.slice(start,end);var textWithNeighbours=({file,span})=>textOfExcerpt({file,span,...offsetsOf(file,span,NEIGHBOURS)});
function findExcerpt(excerpt2,home,elsewhere){const mapped=spanAfter(excerpt2.span,home);const atHome=copiesIn(home,excerpt2,
mapped);const isWhole2=({sides})=>sides.every(({isIntact})=>isIntact);const away=atHome.some(isWhole2)?[]:elsewhere(textOfExcerpt(
excerpt2));const copies=[...atHome,...away.flatMap(revision=>copiesIn(revision,excerpt2))];const[copy]=copies.sort((a,b)=>likeness(
b)-likeness(a)||Number(b.isInPlace)-Number(a.isInPlace));if(!copy)return{path:home.path,span:mapped,change:"lines",isRemoved:wasRemoved(
excerpt2,home)};const holders=line=>[home,...elsewhere(line)].filter(({after})=>after.text.includes(line));const isUnchanged=!isReordered(
excerpt2,copy,home)&&copy.sides.every(side=>side.isIntact||wasOnlyParted(side,copy,home,holders));return{path:copy.path,
span:copy.span,change:isUnchanged?void 0:"nearby"}}function wasRemoved({span},{before,after}){const changes=after.changesFrom(
before);const hunk=isUnknown(changes)?void 0:changes.hunks.findLast(({from})=>from<=span.last);return hunk!==void 0&&!hunk.
added.some(hasWords)}var isReordered=({file,span},{path:path2,isInPlace,sides},home)=>path2===home.path&&!isInPlace&&file.
lines.slice(span.first-1,span.last).filter(hasWords).length===1&&sides.every(({keptAny,gained})=>!keptAny&&gained.every(
line=>home.before.text.includes(line)));function spanAfter(span,{before,after}){const changes=after.changesFrom(before);
if(isUnknown(changes))return span;const first2=lineAfter(changes.hunks,span.first).line;return{first:first2,last:Math.max(
first2,lineAfter(changes.hunks,span.last).line)}}var likeness=({sides})=>sides.reduce((sum,{shared,isIntact})=>sum+shared+
(isIntact?Number.MAX_SAFE_INTEGER/4:0),0);function copiesIn(revision,excerpt2,mapped){const{path:path2,after}=revision;const text=textOfExcerpt(
excerpt2);const blankAbove=excerpt2.file.lineAt(excerpt2.start)-excerpt2.span.first;const blankBelow=excerpt2.span.last-
excerpt2.file.lineAt(excerpt2.end-1);return occurrencesOf(text,after).flatMap(start=>{const end=start+text.length;const first2=Math.
max(after.lineAt(start)-blankAbove,1);const span={first:first2,last:Math.max(after.lineAt(end-1)+blankBelow,first2)};const isInPlace=mapped!==
void 0&&span.first<=mapped.last&&span.last>=mapped.first;if(!isInPlace&&!(hasWords(text)&&isOnNewLines(start,text,revision)))
return[];const copy={file:after,span,start,end};const sides=[sideOf(excerpt2,copy,-1),sideOf(excerpt2,copy,1)];const isByChance=!isInPlace&&
text.length<DISTINCTIVE_LENGTH&&!sides.some(({keptAny})=>keptAny)&&sides.some(({gained})=>gained.some(line=>!revision.before.
text.includes(line)));return isByChance||sides.some(({isLineEdited})=>isLineEdited)?[]:{path:path2,span,isInPlace,sides}})}
function occurrencesOf(text,file){const starts=[];for(let at=file.text.indexOf(text);at>=0;at=file.text.indexOf(text,at+
1))starts.push(at);return starts}function isOnNewLines(start,text,{before,after}){const changes=after.changesFrom(before);
if(isUnknown(changes))return true;const[first2,last]=[after.lineAt(start),after.lineAt(start+text.length-1)];return changes.
hunks.some(({to,added})=>added.length>0&&to<=last&&to+added.length>first2)}function sideOf(original,copy,direction){const[
then,now]=[outwards(original,direction),outwards(copy,direction)];const reach=Math.max(then.reach,now.reach);let shared=0;
while(shared<reach&&then.characterAt(shared)===now.characterAt(shared))shared++;const lost=then.linesBeyond(shared).filter(
hasWords);return{shared,isIntact:shared===reach,lost,gained:now.linesBeyond(shared).filter(hasWords),keptAny:then.linesBeyond(
0).filter(hasWords).length>lost.length,isPastBlankLine:then.hasBlankLineWithin(shared),isLineEdited:shared<now.restOfLine}}
function outwards({file,span,start,end},direction){const around=offsetsOf(file,span,NEIGHBOURS);const isAbove=direction<
0;const offsetAt=distance3=>isAbove?start-1-distance3:end+distance3;const reach=Math.max(isAbove?start-around.start:around.
end-end,0);return{reach,restOfLine:isAbove?start-file.startOf(file.lineAt(start)):file.startOf(file.lineAt(end-1)+1)-end,
characterAt:distance3=>file.text[offsetAt(distance3)],hasBlankLineWithin(distance3){const line=file.lineAt(offsetAt(distance3));
return(isAbove?file.lines.slice(line,span.first):file.lines.slice(span.last,line)).includes("")},linesBeyond(distance3){
if(distance3>=reach)return[];const lines=[file.lineAt(offsetAt(distance3)),file.lineAt(offsetAt(reach-1))];return file.lines.
slice(Math.min(...lines)-1,Math.max(...lines))}}}function wasOnlyParted({lost,gained,isPastBlankLine},{isInPlace},{before,
after},holders){const livesOn=line=>holders(line).length>0;const isOld=line=>occurrencesOf(line,after).length<=occurrencesOf(
line,before).length;if(isInPlace&&isPastBlankLine&&lost.every(livesOn)&&gained.every(isOld))return true;if(lost.some(line=>gained.
join("").includes(line)))return false;if(!isInPlace)return lost.every(livesOn);const wentElsewhere=line=>holders(line).some(
file=>occurrencesOf(line,file.after).some(at=>isOnNewLines(at,line,file)));return lost.length>0&&lost.every(wentElsewhere)}var spanOf=({line,end_line})=>line===void 0?void 0:{first:line,last:Math.max(line,end_line??line)};function linesApart(a,b){
const[ours,theirs]=[spanOf(a),spanOf(b)];return ours&&theirs?Math.max(ours.first-theirs.last,theirs.first-ours.last,0):Infinity}
function overlapOf(a,b){const[ours,theirs]=[spanOf(a),spanOf(b)];if(!ours||!theirs||linesApart(a,b)>0)return void 0;return ours.
first>=theirs.first&&ours.last<=theirs.last?"whole":"part"}var isSameEntry=(a,b)=>a?.blob===b?.blob&&a?.mode===b?.mode;var OwnChanges=class{#then;#now;constructor(then,now){this.#then=
then;this.#now=now}differences(){if(this.#then.mergeBase===this.#now.mergeBase)return[...changesIn(this.#now,this.#then.
commit)];const[now,then]=[ownPaths(this.#now),ownPaths(this.#then)];const covered=new Set([...now,...now.map(path2=>this.#pathThen(
path2))]);return[...now,...then.filter(path2=>!covered.has(path2))].sort().flatMap(path2=>this.differenceIn(path2)??[])}differenceIn(path2){
const pathThen=this.#pathThen(path2);const[before,after]=[this.#then.tree.get(pathThen),this.#now.tree.get(path2)];const[
baseThen,baseNow]=[this.#then.baseTree.get(pathThen),this.#now.baseTree.get(path2)];const[wasOwn,isOwn]=[!isSameEntry(baseThen,
before),!isSameEntry(baseNow,after)];const isUntouched=isSameEntry(before,after);const difference2={path:path2,before,after};
if(!wasOwn&&!isOwn)return void 0;if(this.#then.mergeBase===this.#now.mergeBase)return isUntouched?void 0:difference2;if(!isOwn&&
isUntouched)return{...difference2,isAbsorbed:true};if(!wasOwn||!before!==!after)return difference2;if(!after)return void 0;
const[then,now]=[ownFile(this.#then,pathThen),ownFile(this.#now,path2)];if(isSameEntry(then.base,now.base))return isUntouched?
void 0:difference2;if(before?.mode!==after.mode&&then.base?.mode===now.base?.mode)return difference2;const edits=this.#edits(
then,now);if(isUnknown(edits))return{...difference2,doubt:edits};const[older,newer]=[edits.then.hunks,edits.now.hunks];if(areSameEdits(
older,newer))return this.#movedLines(then,now).length>0?difference2:void 0;if(!areAmong(newer,older))return difference2;
const ofBase=this.#now.compare(then.base,now.base);if(isUnknown(ofBase))return{...difference2,doubt:ofBase};return{...difference2,
isAbsorbed:!areAmong(older,newer)&&areAmong(older,[...newer,...ofBase.hunks])}}linesIn(path2){const[then,now]=[ownFile(this.#then,
this.#pathThen(path2)),ownFile(this.#now,path2)];if(!then.file||!now.file)return unknown("it is new or gone");if(then.file.
mode!==now.file.mode)return unknown("its mode changed");const step=this.#now.compare(then.file,now.file);if(isUnknown(step))
return step;if(isSameEntry(then.base,now.base))return step.touched;const edits=this.#edits(then,now);if(isUnknown(edits))
return edits;const wereOwn=[...edits.then.added].map(line=>lineAfter(step.hunks,line));const stillOwn=new Set(wereOwn.filter(
({isKept})=>isKept).map(({line})=>line));const newlyRemoved=surplus(edits.now.hunks,edits.then.hunks,"removed");const restored=surplus(
edits.then.hunks,edits.now.hunks,"removed");return[...this.#movedLines(then,now),...[...edits.now.added].filter(line=>!stillOwn.
has(line)),...wereOwn.filter(({isKept})=>!isKept).map(({line})=>line),...edits.now.hunks.filter(({removed})=>removed.some(
text=>newlyRemoved.has(text))).map(({to})=>to),...step.hunks.flatMap(({to,added})=>added.flatMap((text,at)=>restored.has(
text)?to+at:[]))]}#movedLines(then,now){const[step,ofBase]=[this.#now.compare(then.file,now.file),this.#now.compare(then.
base,now.base)];if(isUnknown(step)||isUnknown(ofBase)||sizeOf(step.hunks)<=sizeOf(ofBase.hunks))return[];const removed=surplus(
step.hunks,ofBase.hunks,"removed");const moved2=[...surplus(step.hunks,ofBase.hunks,"added")].filter(text=>removed.has(text));
return step.hunks.filter(hunk=>[...hunk.added,...hunk.removed].some(text=>hasWords(text)&&moved2.includes(text))).map(({
to})=>to)}#edits(then,now){const[older,newer]=[this.#now.compare(then.base,then.file),this.#now.compare(now.base,now.file)];
if(isUnknown(older))return older;return isUnknown(newer)?newer:{then:older,now:newer}}#pathThen(path2){const isNewOnBase=this.#now.
baseTree.has(path2)&&!this.#then.baseTree.has(path2);return isNewOnBase?this.#now.formerPath(path2,this.#then.commit):path2}};
function changesIn(side,since){const changes=side.changesWithModesSince(since);if(isUnknown(changes))throw new Error(`A \
view was made of a commit without a tree: ${changes.unknown}.`);return changes}var ownPaths=side=>changesIn(side,side.mergeBase).
map(({path:path2})=>path2);var ownFile=(side,path2)=>({base:side.baseFileOf(path2),file:side.tree.get(path2)});function surplus(ours,theirs,side){
const counted=hunks=>groupBy(hunks.flatMap(hunk=>hunk[side]),text=>text);const others=counted(theirs);return new Set([...counted(
ours)].filter(([text,{length}])=>length>(others.get(text)?.length??0)).map(([text])=>text))}var sizeOf=hunks=>hunks.reduce(
(sum,{added,removed})=>sum+added.length+removed.length,0);var areAmong=(edits,others)=>surplus(edits,others,"added").size+
surplus(edits,others,"removed").size===0;function areSameEdits(a,b){const normal=hunks=>JSON.stringify(["added","removed"].
map(side=>{const lines=hunks.flatMap(hunk=>hunk[side]);return[lines.filter(hasWords),lines.sort()]}));return normal(a)===
normal(b)}function hasBaseChanged(oldPath,path2,then,now){if(then.mergeBase===now.mergeBase||then.mergeBase===then.commit)return false;
return!isSameEntry(then.baseFileOf(oldPath),now.baseFileOf(path2))}function rebasedText(oldPath,path2,then,now){return now.
objects.memo(`rebased ${then.commit} ${then.mergeBase} ${now.mergeBase} ${path2}`,()=>{const[file,baseThen,baseNow]=[then.
tree.get(oldPath),then.baseFileOf(oldPath),now.baseFileOf(path2)].map(entry=>bareTextOf(entry,path2,now.objects));if(!file||
!baseThen||!baseNow)return void 0;const[own,ofBase]=[file.changesFrom(baseThen),baseNow.changesFrom(baseThen)];if(isUnknown(
own))return own;if(isUnknown(ofBase))return ofBase;const present=bareTextOf(now.tree.get(path2),path2,now.objects)?.text??
"";const lines=ofBase.hunks.reduceRight((text,hunk)=>{const{from,removed,added}=hunk;const rival=own.hunks.find(ownHunk=>conflicts(
hunk,ownHunk));if(rival&&rival.removed.length+removed.length>0)return text;const comesFirst=rival&&present.includes([...added,
...rival.added].join(""));const start=(comesFirst?rival.to:lineAfter(own.hunks,from).line)-1;return text.slice(0,start).
concat(added,text.slice(start+removed.length))},file.lines);return new BareText(lines)})}var conflicts=(a,b)=>a.from===b.
from||a.from<b.from+b.removed.length&&b.from<a.from+a.removed.length;function differsInSubstance(name2,then,now){const[oldPath,
path2]=[now.formerPath(name2,then.commit),now.currentPath(name2,then.commit)];const[before,after]=[then.tree.get(oldPath),
now.tree.get(path2)];if(!before||!after||before.mode!==after.mode)return before!==after;if(before.blob===after.blob)return false;
const text=bareTextOf(after,path2,now.objects)?.text;const older=hasBaseChanged(oldPath,path2,then,now)?rebasedText(oldPath,
path2,then,now):bareTextOf(before,path2,now.objects);return text===void 0||isUnknown(older)||text!==older?.text}var anchorAt=({file,line,end_line},history)=>({commit:history.commit,merge_base:history.mergeBase,file,line,end_line,blob:file===
void 0?void 0:versionOf(history.tree.get(file))});function digestsAt(anchor,{tree,objects}){const{file:path2=""}=anchor;
const file=anchor.blob===void 0?void 0:bareTextOf(tree.get(path2),path2,objects);if(!file)return void 0;const span=spanOf(
anchor);const excerpt2=span&&excerptAt(file,span);const[lines,around]=excerpt2?[textOfExcerpt(excerpt2),textWithNeighbours(
excerpt2)]:[file.text,file.text];return{lines:digestOf(lines),around:digestOf(around)}}var digestOf=text=>`${text.length}\
:${createHash("sha256").update(text).digest("base64url").slice(0,6)}`;function spansWithDigest(digest,file){const length=Number.
parseInt(digest);const starts=file.lines.flatMap((_,index)=>[file.startOf(index+1),file.startOf(index+2)-length]);return[
...new Set(starts)].filter(start=>start>=0&&start+length<=file.text.length).filter(start=>digestOf(file.text.slice(start,
start+length))===digest).map(start=>({first:file.lineAt(start),last:file.lineAt(start+length-1)}))}function followCode(anchor,now){
const asReported={path:anchor.file,span:spanOf(anchor),change:void 0};if(versionOf(now.tree.get(anchor.file))===anchor.blob)
return asReported;const then=now.asOf(anchor.commit,anchor.merge_base);if(isUnknown(then))return followByDigests(anchor,
now,then);const path2=now.currentPath(anchor.file,anchor.commit);const[oldFile,newFile]=[then.tree.get(anchor.file),now.
tree.get(path2)];const[before,after]=[oldFile,newFile].map(file=>bareTextOf(file,path2,now.objects));const{span}=asReported;
const isChmod=newFile!==void 0&&oldFile?.mode!==newFile.mode&&!span;if(oldFile?.blob===newFile?.blob&&!isChmod)return{...asReported,
path:path2};const isComparable=before&&after&&!isChmod;if(!isComparable&&span&&newFile)return{...asReported,path:path2,doubt:unknown(
`${path2} is binary or too large`)};const elsewhere=text=>revisionsHolding(text,path2,then,now);const found=isComparable?
findCode(span,{path:path2,before,after},elsewhere):{path:path2,span,change:"lines"};if(!found.change||!hasBaseChanged(anchor.
file,path2,then,now))return found;const own=now.ownChangeBeside(anchor.commit,anchor.merge_base);const difference2=isUnknown(
own)?void 0:own.differenceIn(path2);const unchanged={...found,change:void 0};if(!difference2||difference2.isAbsorbed)return unchanged;
const rebased=rebasedText(anchor.file,path2,then,now)??difference2.doubt;if(isUnknown(rebased))return{...unchanged,doubt:unknown(
`the base branch changed ${path2} too, and ${rebased.unknown}`)};if(!rebased||!isComparable)return found;const rebasedSpan=span&&
spanAfter(span,{before,after:rebased});return{...found,change:findCode(rebasedSpan,{path:path2,before:rebased,after},elsewhere).
change}}function findCode(span,home,elsewhere){const excerpt2=span&&excerptAt(home.before,span);if(excerpt2)return findExcerpt(
excerpt2,home,elsewhere);const{path:path2,before,after}=home;if(before.text===after.text)return{path:path2,span,change:void 0};
const changes=after.changesFrom(before);const homes=isUnknown(changes)?[void 0]:changes.hunks.map(({removed,added})=>[removed.
join(""),added.join("")]).filter(([removed,added])=>removed!==added).map(([removed,added])=>added===""?elsewhere(removed).
find(other=>!other.before.text.includes(removed)):void 0);if(homes.includes(void 0))return{path:path2,span,change:"lines",
isRemoved:after.text===""};return{path:after.text===""&&homes[0]?.path||path2,span,change:void 0}}function revisionsHolding(text,except,then,now){
return now.files.flatMap(({path:path2,after:file})=>{if(path2===except||!file||then.tree.get(path2)?.blob===file.blob)return[];
const after=bareTextOf(file,path2,now.objects);if(!after?.text.includes(text))return[];const before=bareTextOf(then.tree.
get(now.formerPath(path2,then.commit)),path2,now.objects);return before?{path:path2,before,after}:[]})}function followByDigests(anchor,now,doubt){
const{file:path2,digests}=anchor;const asReported={path:path2,span:spanOf(anchor),change:void 0};const holding=(digest,paths2)=>paths2.
flatMap(each=>{const text=bareTextOf(now.tree.get(each),each,now.objects);return text?spansWithDigest(digest,text).map(span=>({
path:each,span})):[]});if(!digests||!bareTextOf(now.tree.get(path2),path2,now.objects))return{...asReported,doubt};const paths=holding(
digests.lines,[path2]).length>0?[path2]:now.files.map(file=>file.path);const[whole]=holding(digests.around,paths);const copies=holding(
digests.lines,paths).filter(each=>each.path===path2||(whole?each.path===whole.path:!now.tree.has(path2)||Number.parseInt(
digests.lines)>=DISTINCTIVE_LENGTH));const copy=copies.find(({span})=>whole&&span.first>=whole.span.first)??copies[0];if(copy)
return{path:copy.path,span:asReported.span&&copy.span,change:void 0,...!whole&&{doubt}};const change=baseLeftAlone(anchor,
now)?"lines":void 0;return{...asReported,change,...!change&&{doubt}}}function baseLeftAlone({commit,merge_base,file=""},now){
const mergeBase=merge_base??now.mergeBaseOf(commit);const base=isUnknown(mergeBase)?mergeBase:now.objects.tree(mergeBase);
return!isUnknown(base)&&base.get(file)?.blob===now.baseTree.get(file)?.blob}var MOST_FILES_NOTED=5;var isGsdReport=path2=>path2.endsWith("VERIFICATION.md");var formerVersions=changes=>changes.slice(
0,MOST_FILES_NOTED).map(({path:path2,before})=>({path:path2,blob:versionOf(before)}));function ownChangesAmong({commit,merge_base},counts,history){
const then=history.asOf(commit,merge_base);if(isUnknown(then))return then;const changes=then.mergeBase===commit?difference(
then.tree,history.tree):history.ownChangesSince(commit,merge_base);if(isUnknown(changes))return changes;const counted=changes.
filter(({path:path2,before,after})=>counts(path2)&&!isSameEntry(before,after));const certain=counted.filter(({doubt})=>!doubt);
const[first2]=counted;if(certain.length===0&&first2?.doubt)return unknown(`the base branch changed ${first2.path} too, a\
nd ${first2.doubt.unknown}`);const hasTwoBases=certain.length>0&&merge_base!==void 0&&merge_base!==history.mergeBaseOf(commit);
if(!hasTwoBases)return certain;const second=ownChangesAmong({commit},counts,history);return isUnknown(second)?second:certain.
filter(({path:path2})=>second.some(other=>other.path===path2))}function findChangedFiles(anchor,history,{takesDocs=false,
prefersOwnFile=true}={}){const{commit,merge_base,file,blob}=anchor;const then=history.asOf(commit,merge_base);if(isUnknown(
then)){const hasChanged=file!==void 0&&versionOf(history.tree.get(file))!==blob;return hasChanged&&baseLeftAlone(anchor,
history)?[{path:file,blob}]:then}const changed=(name2,counts)=>history.objects.memo(`changed ${name2} ${commit} ${merge_base??
""} ${history.commit} ${history.mergeBase}`,()=>{const changes=ownChangesAmong(anchor,path3=>counts(path3)&&!isGsdReport(
path3),history);if(isUnknown(changes))return changes;for(const some of[changes.slice(0,MOST_FILES_NOTED),changes.slice(MOST_FILES_NOTED)]){
const substantial=some.filter(({path:path3})=>differsInSubstance(path3,then,history));if(substantial.length>0)return formerVersions(
substantial)}return void 0});const path2=file===void 0?void 0:history.currentPath(file,commit);const own=path2===void 0?
void 0:changed(`file ${path2}`,each=>each===path2);if(prefersOwnFile&&own&&!isUnknown(own))return own;const others=takesDocs&&
(path2===void 0||!history.isCode(path2))?changed("files",()=>true):changed("code",each=>history.isCode(each));return others??
own}var MOST_VERSIONS=20;var hasFile=anchor=>anchor.file!==void 0&&anchor.blob!==void 0;function resolveFile(finding,history){
const path2=finding.file===void 0?void 0:history.resolve(finding.file);return path2===void 0||isUnknown(path2)||path2===
finding.file?finding:{...finding,file:path2}}function followFinding(finding,history){const anchor=anchorOf(finding);if(!hasFile(
anchor))return finding;const{blob,change,removed}=finding.followed??{blob:anchor.blob};const mayTurnUp=removed??(change&&
isOpen(finding));if(blob===versionOf(history.tree.get(finding.file??""))&&!mayTurnUp)return finding;const now=followCode(
anchor,history);const version=versionOf(history.tree.get(now.path));return{...finding,file:now.path,line:now.span?.first,
end_line:anchor.end_line===void 0?void 0:now.span?.last,followed:version===anchor.blob&&now.path===anchor.file?void 0:{blob:version,
change:now.change,removed:now.isRemoved?true:void 0,doubt:now.doubt?.unknown}}}function codeChangeSince(anchor,history){
if(hasFile(anchor)){const{change,doubt}=followCode(anchor,history);return doubt??change}const files=findChangedFiles(anchor,
history);return files&&(isUnknown(files)?files:"lines")}function codeChangeOf(finding,history){const anchor=anchorOf(finding);
if(!hasFile(anchor))return codeChangeSince(anchor,history);const{change,doubt}=finding.followed??{};return doubt===void 0?
change:unknown(doubt)}function anchorFinding(finding,needsDigests,history){const anchor=anchorAt(finding,history);return needsDigests?
{...anchor,digests:digestsAt(anchor,history)}:anchor}function reportNote({cause,assessed,anchor},prior,history){const note={
commit:history.commit,saw:"report",cause,assessed,anchor};if(!holdsMerge(assessed.outcome))return note;const content=history.
contentDigest();if(!prior)return{...note,content};const last=lastReport(prior);const listOf=(digests,own)=>{const others=[
...new Set(digests)].filter(digest=>digest!==void 0&&digest!==own);return others.length>0?others.slice(-MOST_VERSIONS):void 0};
const outdatedCode=prior.followed?.change&&last.anchor?.digests?.around;return{...note,content,earlier_contents:listOf([
...last.earlier_contents??[],last.content],content),earlier_code:listOf([...last.earlier_code??[],outdatedCode],anchor.digests?.
around)}}function noteReport(finding,cause,assessed,history){const anchor=anchorFinding(finding,holdsMerge(assessed.outcome),
history);return{...withNote(finding,reportNote({cause,assessed,anchor},finding,history)),followed:void 0}}function assessReturn(finding,why){
const last=assessmentOf(finding);return isGap(finding)&&last.rule!=="contract"||last.rule==="set_aside"?{outcome:"blocki\
ng",rule:"carried_forward",why}:{...last,why}}function countReview({memory,findings},commit,then,round){const isRerun=memory.baseline===commit;const isNewWork=isRerun?
memory.unspent===true:!isUnknown(then)&&bringsNewWork(memory,then);const gaps=new Set(findings.filter(isGap).map(({id})=>id));
const openedGap=findings.some(finding=>openedOn(finding)===commit&&!rulingOn(finding,round)&&!finding.repeats?.some(id=>gaps.
has(id)));const spends=isNewWork&&(round.config.regression.counts==="reviews"||openedGap);return{...memory,...!isRerun&&
{baseline:commit,earlier_baseline:memory.baseline},reviews:memory.reviews+Number(spends),unspent:isNewWork&&!spends?true:
void 0,content:isUnknown(then)?memory.content:then.contentDigest()}}function bringsNewWork({origin,baseline,content},then){
const differs=then.contentDigest()!==content;const isPlain=origin!=="report"&&differs&&baseline!==void 0&&then.mergeBaseOf(
baseline)===then.mergeBase;if(baseline===void 0||isPlain)return differs;const changes=then.ownChangesSince(baseline);return isUnknown(
changes)?differs:changes.some(({path:path2,doubt})=>!doubt&&!isGsdReport(path2))}function hasReviewedOwnChange({origin,baseline,
reviewed=[]},history){if(baseline===history.commit)return true;if(baseline===void 0||origin!=="bot")return false;const alike=reviewed.
filter(({content,dropped})=>!dropped&&content===history.contentDigest());return[baseline,...alike.map(({commit})=>commit)].
some(commit=>{const changes=history.ownChangesSince(commit);return!isUnknown(changes)&&changes.length===0})}import{createHash as createHash2}from"node:crypto";var baseName=path2=>path2.slice(path2.lastIndexOf("/")+1);var RUNNER_CHECKOUT=/^(?:(?:(?:[a-z]:)?\/(?:.*?\/)?(?:_?work|__w)|\/?[a-z]:\/a)\/([^/]+)\/\1|\/github\/workspace)\//i;
var OUTSIDE=/^(?:[a-z]:|\.\.)?\//i;var INSTALLED=/^\/(?:usr\/(?:local\/)?)?(?:s?bin|etc|include|lib(?:64)?|share)\/|\/(?:node_modules|(?:site|dist)-packages)\//;
function rootedPath(name2){const path2=name2.replace(RUNNER_CHECKOUT,"");return OUTSIDE.test(path2)?void 0:path2}var PathResolver=class{#changed;#tree;#changedByName;#listing;constructor(changed,tree){
this.#changed=changed;this.#tree=tree}resolve(name2){return this.#find(name2)??{...unknown(`there is no file ${name2}`),
candidates:[]}}#find(name2){const exists=path3=>this.#changed.has(path3)||this.#tree.has(path3);const path2=rootedPath(name2);
if(path2!==void 0&&exists(path2))return path2;if(path2!==void 0&&path2!==name2)return suffixesOf(name2).find(exists);const suffixes=path2===
void 0?suffixesOf(name2):[name2];this.#changedByName??=groupBy(this.#changed,baseName);for(const suffix of suffixes){const found=this.#changed.
has(suffix)?suffix:endingIn(suffix,this.#changedByName);if(found??this.#tree.has(suffix))return found??suffix}const paths=this.#tree.
paths("");if(this.#listing?.paths!==paths)this.#listing={paths,byName:groupBy(paths,baseName)};const{byName}=this.#listing;
return suffixes.map(suffix=>endingIn(suffix,byName)).find(Boolean)}};function suffixesOf(name2){const parts=name2.split(
"/").filter(Boolean).slice(-LIMITS.nesting);if(INSTALLED.test(name2))return[parts.join("/")];return parts.map((_,start)=>parts.
slice(start).join("/"))}function endingIn(suffix,files){const candidates=files.get(baseName(suffix))?.filter(path2=>path2.
endsWith(`/${suffix}`))??[];return candidates.length>1?{...unknown(`several files are called ${suffix}`),candidates}:candidates[0]}var MOST_PAIRS=1e4;var MOST_NAMESAKES=10;var nameOf=({path:path2})=>baseName(path2);function movedFiles(changes){const addedByBlob=groupBy(
changes.filter(({before})=>!before),({after})=>after?.blob??"");const moved2=new Map;for(const change of changes.filter(
({after})=>!after)){const twins=addedByBlob.get(change.before?.blob??"")??[];const namesake=twins.findIndex(twin2=>nameOf(
twin2)===nameOf(change));const[twin]=twins.splice(Math.max(namesake,0),1);if(twin)moved2.set(change.path,twin.path)}return moved2}
var Renames=class{#objects;#moved;#removed;#added;constructor(changes,objects){const moved2=[...movedFiles(changes)];this.#objects=
objects;this.#moved=new Map([...moved2,...moved2.map(([from,to])=>[to,from])]);this.#removed=changes.filter(({path:path2,
after})=>!after&&!this.#moved.has(path2));this.#added=changes.filter(({path:path2,before})=>!before&&!this.#moved.has(path2))}partnerOf(path2){
const removed=this.#removed.find(change=>change.path===path2);const file=removed??this.#added.find(change=>change.path===
path2);if(!file)return this.#moved.get(path2);const others=removed?this.#added:this.#removed;const candidates=this.#removed.
length*this.#added.length>MOST_PAIRS?others.filter(other=>nameOf(other)===nameOf(file)).slice(0,MOST_NAMESAKES):others;return candidates.
map(other=>({other,likeness:this.#likeness(file,other)})).filter(({likeness:likeness2})=>likeness2>=.5).sort((a,b)=>b.likeness-
a.likeness)[0]?.other.path}#likeness(a,b){const[ours,theirs]=[this.#linesIn(a.before??a.after),this.#linesIn(b.before??b.
after)];return[...ours].filter(line=>theirs.has(line)).length/Math.max(ours.size,theirs.size,1)}#linesIn(file){return this.#objects.
memo(`line set ${file?.blob??""}`,()=>new Set(bareLines(this.#objects.text(file)??"").filter(Boolean)))}};var isPlanning=path2=>/(?:^|\/)\.planning\//.test(path2);var History=class _History{objects;commit;mergeBase;tree;baseTree;isDocs;#ends;#newest;constructor(objects,ends,newest){
this.objects=objects;this.commit=ends.head;this.mergeBase=ends.mergeBase;this.tree=required(objects.tree(this.commit));this.
baseTree=required(objects.tree(this.mergeBase));this.isDocs=newest?.isDocs??pathsMatching(ends.docs);this.#ends=ends;this.#newest=
newest??this}get files(){return required(this.changesSince(this.mergeBase))}inPullRequest(path2){return this.#paths.has(
path2)}isCode(path2){return!isPlanning(path2)&&!this.isDocs(path2)}resolve(name2){return this.#memo("resolver",()=>new PathResolver(
this.#paths,this.tree)).resolve(name2)}mergeBaseOf(commit){const newest=this.#newest;if(commit===newest.commit)return newest.
mergeBase;return this.#ends.mergeBaseOf?.(commit)??this.objects.mergeBase(commit,newest.mergeBase)}asOf(head,mergeBase=this.
mergeBaseOf(head)){if(head===this.commit&&mergeBase===this.mergeBase)return this;const tree=this.objects.tree(head);if(isUnknown(
tree))return tree;if(isUnknown(mergeBase))return mergeBase;const baseTree=this.objects.tree(mergeBase);if(isUnknown(baseTree))
return baseTree;const ends={...this.#ends,head,mergeBase};return this.objects.memo(`view ${head} ${mergeBase}`,()=>new _History(
this.objects,ends,this.#newest))}changesSince(commit){return this.#memo(`changes ${commit}`,()=>{const changes=this.changesWithModesSince(
commit);return isUnknown(changes)?changes:changes.filter(({before,after})=>before?.blob!==after?.blob)})}changesWithModesSince(commit){
return this.#memo(`modes ${commit}`,()=>{const older=this.objects.tree(commit);return isUnknown(older)?older:difference(
older,this.tree)})}fileChangedSince(commit,path2){const older=this.objects.tree(commit);return isUnknown(older)?older:older.
get(path2)?.blob!==this.tree.get(path2)?.blob}ownChangeBeside(commit,mergeBase){const then=this.asOf(commit,mergeBase);return isUnknown(
then)?then:new OwnChanges(then,this)}ownChangesSince(commit,mergeBase){return this.#memo(`own ${commit} ${mergeBase??""}`,
()=>{const own=this.ownChangeBeside(commit,mergeBase);return isUnknown(own)?own:own.differences().filter(({isAbsorbed})=>!isAbsorbed)})}currentPath(path2,commit){
const older=this.tree.has(path2)?void 0:this.objects.tree(commit);const isGone=older!==void 0&&!isUnknown(older)&&older.
has(path2);return isGone?this.#partnerOf(path2,commit):path2}formerPath(path2,commit){const older=this.objects.tree(commit);
const isNew=!isUnknown(older)&&!older.has(path2)&&this.tree.has(path2);return isNew?this.#partnerOf(path2,commit):path2}baseFileOf(path2){
return this.baseTree.get(this.formerPath(path2,this.mergeBase))}linesChangedSince(commit,path2,oldPath=path2){const older=this.
objects.tree(commit);if(isUnknown(older))return older;const[before,after]=[older.get(oldPath),this.tree.get(path2)];return before&&
after?this.compare(before,after):unknown("it is new or gone")}compare(before,after){return this.objects.memo(`lines ${before?.
blob??""} ${after?.blob??""}`,()=>{const[then,now]=[before,after].map(file=>file?this.objects.text(file):"");return then===
void 0||now===void 0?unknown("it is binary or too large"):changedLines(splitLines(then),splitLines(now))})}contentDigest(){
return this.#memo("digest",()=>{const content=this.files.map(({path:path2,after})=>[path2,after?.blob]);return createHash2(
"sha256").update(JSON.stringify(content)).digest("hex").slice(0,10)})}get#paths(){return this.#memo("paths",()=>new Set(
this.files.map(({path:path2})=>path2)))}#partnerOf(path2,commit){const then=this.asOf(commit,commit===this.mergeBase?commit:
void 0);const isOwn=!isUnknown(then)&&then.mergeBase!==this.mergeBase&&then.baseTree.has(path2)===this.baseTree.has(path2);
const renames=this.#memo(`renames ${commit} ${String(isOwn)}`,()=>{const changes=isOwn?difference(then.tree,this.tree,[...then.#paths,
...this.#paths]):this.changesSince(commit);return new Renames(isUnknown(changes)?[]:changes,this.objects)});return renames.
partnerOf(path2)??path2}#memo(name2,compute){return this.objects.memo(`${name2} in ${this.commit} ${this.mergeBase}`,compute)}};
function required(value){if(isUnknown(value))throw new Error(`The pull request cannot be judged: ${value.unknown}.`);return value}var EXPECTED_FILES="expected_files";function statedIn({path:path2,values},key){const value=isUnknown(values)?values:values.
get(key);if(isUnknown(value))return unknown(`${path2} cannot be read: ${value.unknown}`);return typeof value==="string"?
[value]:value??[]}function valueFromPlans(plans,key){const values=new Set;for(const plan of plans){const stated=statedIn(
plan,key);if(isUnknown(stated))return stated;for(const value of stated)values.add(value.trim())}values.delete("");const[
highest,...others]=[...values].sort((a,b)=>compareNumbers(b,a));if(highest===void 0)return unknown(`no plan in this pull\
 request states ${key}`);if(others.length===0||[...values].every(value=>/\d/.test(value)))return highest;const quoted=[...values].
map(value=>`"${clip(value,40)}"`);return unknown(`the plans state ${listed(quoted)} for ${key}, which are not all number\
s`)}var compareNumbers=(a,b)=>Number(a)-Number(b)||a.localeCompare(b,"en",{numeric:true});var MOST_NAMED=20;function judgeExpectedFiles(plans,history,isPlan){
const lists=plans.filter(({values})=>!isUnknown(values)&&values.has(EXPECTED_FILES)).map(plan=>statedIn(plan,EXPECTED_FILES));
if(lists.length===0)return void 0;const unreadable2=lists.find(isUnknown);if(unreadable2)return unreadableList(unreadable2);
const counts=path2=>!isPlanning(path2)&&!isPlan(path2)&&!plans.some(plan=>plan.path===path2);const entries=lists.flatMap(
list=>isUnknown(list)?[]:list).map(asPath);const expected=[...new Set(entries)].filter(entry=>entry!==""&&counts(entry)).
sort();const changed=history.files.map(({path:path2})=>path2).filter(counts);const isFile=path2=>history.inPullRequest(path2)||
history.tree.has(path2);const isExpected=pathsNamed(expected,isFile);const unexpected=changed.filter(path2=>!isExpected(
path2)&&!isExpected(history.currentPath(path2,history.mergeBase)));const changedPaths=new Set(changed);const untouched=expected.
filter(entry=>!entry.startsWith("!")&&!changedPaths.has(entry)&&!changed.some(pathsNamed([entry],isFile)));const result={
name:EXPECTED_FILES,expected:named(expected),actual:named(changed),attempts:1};const faults=[...unexpected.length>0?[`ch\
anges ${listed(unexpected)}, which no plan lists`]:[],...untouched.length>0?[`does not change ${listed(untouched)}, whic\
h a plan lists`]:[]];if(faults.length===0)return{result:{...result,status:"pass"},why:"The changed files are the ones th\
at the plans list."};const why=`The pull request ${faults.join(", and ")}.`;return{result:{...result,status:"fail"},why,
step:{action:"align_plan"}}}var asPath=entry=>entry.trim().replaceAll("\\","/").replace(/^\.\//,"");var named=paths=>listed(
paths,MOST_NAMED)||"no files";var unreadableList=({unknown:cause})=>({result:{name:EXPECTED_FILES,status:"fail",expected:"\
a list of paths",actual:cause,attempts:1},why:`${cause}.`,step:{action:"list_expected_files"}});function settled(result){const{status,attempts,expected,actual}=result;if(status==="pass"){const retry=attempts>1?" on i\
ts second attempt, which it is allowed as a flaky check":"";return{result,why:`The check passed${retry}.`}}const values=expected===
void 0?"":`: expected ${shown2(expected)}, got ${shown2(actual??"")}`;const why=`The check failed${attempts>1?" twice":""}${values}\
.`;return{result,why,step:{action:"commit_fix"}}}var shown2=value=>clip(value.replace(/\s+/g," "),100)||"no output";var MOST_COMMITS=250;
function finalResult(remembered2,name2,head){const onHead=remembered2.filter(({commit})=>commit===head).map(({commit,...result})=>result);
return onHead.find(result=>result.name===name2)}function withFinalResults(remembered2,results,head){const earlier=remembered2.
filter(({commit})=>commit!==head).map(({output,...result})=>result);const fresh=results.filter(({status})=>status==="pas\
s"||status==="fail").filter(({name:name2})=>!finalResult(remembered2,name2,head)).map(result=>({...result,commit:head}));
const all=[...earlier,...remembered2.filter(({commit})=>commit===head),...fresh];const kept=new Set([...new Set(all.map(
({commit})=>commit))].slice(-MOST_COMMITS));return all.filter(({commit})=>kept.has(commit))}var VALUE_LENGTH=300;var attemptsAllowed=({flaky})=>flaky?2:1;var expectedOutput=(check,plans)=>check.expect_from_plan===
void 0?check.expect?.trim():valueFromPlans(plans,check.expect_from_plan);function printedValue({stdout,output},expected){
return stdout.trim()===""&&expected!==""?output.trim():stdout.trim()}function passes(attempt,expected){return attempt.exit_code===
0&&(expected===void 0||printedValue(attempt,expected)===expected)}var isAttemptAt=(check,{name:name2,run,attempts})=>name2===
check.name&&run===check.run&&attempts<=attemptsAllowed(check);function judgeRun(check,plans,made){const{name:name2}=check;
const expected=expectedOutput(check,plans);if(isUnknown(expected)){const key=check.expect_from_plan??"";return{result:{name:name2,
status:"fail",expected:`${key} in a plan`,actual:expected.unknown,attempts:0},why:`The check has nothing to compare with\
: ${expected.unknown}.`,step:{action:"state_in_plan",key}}}const wanted=expected===void 0?"exit 0":clip(expected,VALUE_LENGTH);
const attempt=made.find(each=>isAttemptAt(check,each));if(!attempt){return{result:{name:name2,status:"pending",expected:wanted,
attempts:0},why:"Its command has not been run on this commit.",step:{action:"run_check"}}}const actual=actualOf(attempt,
expected,check.timeout);const result={name:name2,expected:wanted,actual,attempts:attempt.attempts};return passes(attempt,
expected)?settled({...result,status:"pass"}):settled({...result,status:"fail",output:endOf(attempt.output)})}function actualOf(attempt,expected,timeout){
if(attempt.timed_out)return`timed out after ${count(timeout,"second")}`;if(attempt.exit_code===null)return"killed by a s\
ignal";if(attempt.exit_code!==0||expected===void 0)return`exit ${attempt.exit_code}`;return endOf(printedValue(attempt,expected),
VALUE_LENGTH)}var JOB_FAILURES=new Set(["failure","timed_out"]);function judgeJob(check,job,checkRuns){const runs=checkRuns.
filter(({name:name2})=>name2===job);const failures=runs.filter(({conclusion:conclusion2})=>JOB_FAILURES.has(conclusion2));
const known2={name:check.name,expected:"success"};const waiting=(actual,why2,step)=>({result:{...known2,status:"pending",
actual,attempts:failures.length},why:why2,step});const attempts=attemptsAllowed(check);const lastFailure=failures[attempts-
1];if(lastFailure)return settled({...known2,status:"fail",actual:lastFailure.conclusion,attempts});if(runs.some(({conclusion:conclusion2})=>conclusion2===
void 0))return waiting("running",`The job ${job} has not finished.`);if(runs.some(({conclusion:conclusion2})=>conclusion2===
"success"))return settled({...known2,status:"pass",actual:"success",attempts:failures.length+1});const conclusion=runs.at(
-1)?.conclusion;if(conclusion===void 0)return waiting("not started",`No job called ${job} has started on this commit.`,hintAtName(
job,checkRuns));const why=failures.length>0?`The job ${job} failed once, and as a flaky check it has one more attempt.`:
`The job ${job} ended as ${conclusion}, which is neither a pass nor a failure.`;return waiting(conclusion,why,{action:"r\
erun_job"})}function hintAtName(job,checkRuns){const names=checkRuns.map(({name:name2})=>clip(name2,80));const similar=new Set(
names.filter(name2=>name2.toLowerCase().includes(job.toLowerCase())));return similar.size===0?void 0:{action:"name_job",
similar:[...similar]}}var OUTCOMES={pass:"ok",fail:"blocking",pending:"pending"};var isOnlyDocs=({files,isDocs})=>files.length>0&&files.every(
({path:path2})=>isDocs(path2));function applies({when},history){if(!when)return!isOnlyDocs(history);const isWatched=pathsMatching(
when);return history.files.some(({path:path2})=>isWatched(path2))}function judgeChecklist(round){const{config,history,previous,
facts}=round;const configured=config.checks.map(check=>rulingOn2(check,round));const files=judgeExpectedFiles(facts.plans,
history,pathsMatching(config.plans));const rulings=files?[...configured,files]:configured;const results=configured.map(({
result})=>result);const items=rulings.flatMap(({result:{name:name2,status},why,step})=>{if(status==="skipped")return[];const item={
id:itemId("check",name2),kind:"check",source:"checklist",title:name2};const acceptanceHolds=({givenOn})=>givenOn===history.
commit;return{...item,outcome:OUTCOMES[status],rule:"check",why,step,acceptanceHolds}});return{items,checks:rulings.map(
({result})=>result),unchecked:facts.plans.flatMap(({path:path2,values})=>isUnknown(values)?`The plan ${path2} was not re\
ad: ${values.unknown}.`:[]),remember:{checks:withFinalResults(previous.checks,results,history.commit)}}}function rulingOn2(check,{
history,previous,facts}){if(!applies(check,history))return{result:{name:check.name,status:"skipped",attempts:0},why:"The\
 check does not apply."};const final=finalResult(previous.checks,check.name,history.commit);if(final)return settled(final);
return check.job===void 0?judgeRun(check,facts.plans,facts.probes.checks):judgeJob(check,check.job,facts.pull.conversation.
checkRuns)}var MOST_LINES_MOVED=5;var NEIGHBOURS2=32;function pairUp(current,remembered2,mayBeSame2=()=>true){const pairs=new Map;const taken=new Set;
const byDigest=remembered2.some(finding=>finding.words_digest!==void 0);const ours=inFilesOf(remembered2,current).map(finding=>entryOf(
finding,byDigest));const theirs=inFilesOf(current,remembered2).map(finding=>entryOf(finding,byDigest));const isFree=([a,
b])=>!pairs.has(a.value)&&!taken.has(b.value);const unpaired=()=>[ours.filter(({value})=>!pairs.has(value)),theirs.filter(
({value})=>!taken.has(value))];const pairNearestFirst=candidates=>{for(const candidate of candidates.sort((x,y)=>distance2(
x)-distance2(y))){if(!isFree(candidate)||!mayBeSame2(candidate[0].value,candidate[1].value))continue;pairs.set(candidate[0].
value,candidate[1].value);taken.add(candidate[1].value)}};pairNearestFirst(inGroups(ours,theirs,"key").flatMap(([a,b])=>neighbours(
a,b)));pairNearestFirst(inGroups(...unpaired(),"key").flatMap(([a,b])=>inOrder2(a,b)));pairNearestFirst(inGroups(...unpaired(),
"file").flatMap(([a,b])=>neighbours(a,b,isReworded)));return pairs}function inFilesOf(others,findings){const files=new Set(
others.map(({file})=>file??""));return findings.filter(({file})=>files.has(file??""))}function entryOf(value,byDigest){const{
title,file="",line=0}=value;const words=wordsOf(title);const wording=byDigest?value.words_digest??titleDigest(title):wordsKey(
words)||title;return{value,words,file,line,key:`${file}\0${wording}\0${value.rule_id??""}`}}var distance2=([a,b])=>Math.
abs(a.line-b.line);function isReworded(candidate){const[a,b]=candidate;if(a.line===0!==(b.line===0)||distance2(candidate)>
MOST_LINES_MOVED)return false;return shareMostWords(a.words,b.words)}function inGroups(ours,theirs,field){const keyOf2=entry=>entry[field];
const byLine=(a,b)=>a.line-b.line;const theirGroups=groupBy(theirs,keyOf2);return[...groupBy(ours,keyOf2)].flatMap(([key,
group])=>{const others=theirGroups.get(key);return others?[[group.sort(byLine),others.sort(byLine)]]:[]})}function neighbours(ours,theirs,fits=()=>true){
let place=0;return ours.flatMap((entry,index)=>{if(ours[index-1]?.line===entry.line&&theirs[place]?.line===entry.line)place++;
while((theirs[place]?.line??Infinity)<entry.line)place++;return theirs.slice(Math.max(0,place-NEIGHBOURS2),place+NEIGHBOURS2).
map(other=>[entry,other]).filter(fits)})}var inOrder2=(ours,theirs)=>ours.flatMap((entry,place)=>theirs[place]?[[entry,theirs[place]]]:
[]);function gapFinder(gaps){const index=new TitleIndex(gaps,({title})=>title);return({title,file},strictly)=>index.matching(
wordsOf(title)).find(({value,sameWords})=>!strictly||sameWords&&value.file===file)?.value}var MOST_MARKERS=1e3;var CANDIDATE=/TBD|FIXME|XXX/g;var CONTEXT=40;var WORD=String.raw`[\p{Lu}\p{Ll}\p{N}\p{M}_]`;var SIBLING="\
(?:TODO|HACK|BUG|NOTE|TBD|FIXME|XXX)";var JOINED_BEFORE=new RegExp(String.raw`(?:${WORD}|\$|${WORD}[-.+/](?<!\b${SIBLING}/))$`,
"u");var JOINED_AFTER=new RegExp(String.raw`^(?:${WORD}|(?!/${SIBLING}\b)[-.+/]${WORD})`,"u");var AFTER_HYPHEN=/(?:(?<!-)|['"`]-)-XXX$|[)\]}>*'"`]-(?:TBD|FIXME)$/;
var CLOSING_QUOTES={"'":"'",'"':'"',"`":"`","\u2018":"\u2019","\u201C":"\u201D"};var ISSUE_NUMBER=/(?<=^|[\s([{,;:*]|(?:^|[\s([])(?:[\w-]{1,39}\/[\w-]{1,100}(?:\.js)?|issue|bug|gh|pr|TBD|FIXME|XXX))#([1-9]\d*)\b/gi;
var COUNTED_THING=/\b(?:step|stage|phase|item|line|row|column|case|option|rule|point|part|attempt|try|test|example|note|arg(?:ument)?|param(?:eter)?|number|no)s?\.? *$/i;
var COLOUR_DIGITS=/^(?:\d{3,4}|\d{6}|\d{8})$/;var BEFORE_COLOUR=/(?:colou?r|background|\bbg|fill|stroke|border|solid|gradient|shadow|gr[ae]y|\dpx|\bhex)(?: is| to)?[ :=(,]*$|(?:^|[{;]) *[-$@\w]+(?<!TBD|FIXME|XXX|see|issue|refs?):[^;{}/*]*$/i;
var DEFERRED_ID=/\bDEF-[A-Za-z0-9]/;var ISSUE_PATH=/\/(?:issues?|pulls?|pull-requests|merge_requests|browse)\/(?:[A-Z]+-)?\d/;
var CHANGE_LOG=/(?:^|\/)(?:change[-_]?log|changes|history|news|releases?(?:[-_]?notes)?)(?:[-_.][\w.-]*)?\.(?:md|markdown|mdx|rst|txt|adoc)$|(?:^|\/)(?:changelog|changes|history|news)$/i;
var NEXT_RELEASE=/^[\s#=*[(]*(?:(?:(?:version |release |v)?\d[\w.+-]*|unreleased)\]?[\s:/–—([-]+)?TBD(?:\]?[ (-]+unreleased)?[\s#=*\])]*$/i;
var UNDERLINE=/^\n([=~^*+-])\1+[ \r]*(?:\n|$)/;var namesNextRelease=(line,following)=>line.length<=2*CONTEXT&&NEXT_RELEASE.
test(line)&&(/^\s*[#=]/.test(line)||UNDERLINE.test(following));function isMarker(before,word,after){if(AFTER_HYPHEN.test(
before+word))return false;if(JOINED_BEFORE.test(before)||JOINED_AFTER.test(after))return false;const quote=CLOSING_QUOTES[before.
at(-1)??""];if(quote!==void 0&&(after.startsWith(quote)||after.startsWith(`\\${quote}`)))return false;const run=`${/[A-Za-z0-9+/]*$/.
exec(before)?.[0]??""}${/^[A-Za-z0-9+/]*/.exec(after)?.[0]??""}`;const isBase64=run.replace(/[+/]/g,"").length>=16;return!isBase64}
function namesIssue(line){return[...line.matchAll(ISSUE_NUMBER)].some(({1:digits="",index})=>{const before=line.slice(Math.
max(0,index-2*CONTEXT),index);return!COUNTED_THING.test(before)&&!(COLOUR_DIGITS.test(digits)&&BEFORE_COLOUR.test(before))})}
function markerFinder(references){const patterns=references.map(userPattern);const refersToWork=line=>namesIssue(line)||
DEFERRED_ID.test(line)||line.split(/\s+/).some(word=>/https?:\/\//.test(word)&&ISSUE_PATH.test(word))||patterns.some(matches=>matches(
line));return(text,path2="")=>{const isChangeLog=CHANGE_LOG.test(path2);const markers=[];const candidates=new RegExp(CANDIDATE);
let[line,start,end]=[0,0,-1];for(let found=candidates.exec(text);found&&markers.length<MOST_MARKERS;found=candidates.exec(
text)){const[from,to]=[found.index,candidates.lastIndex];if(!isMarker(text.slice(Math.max(0,from-CONTEXT),from),found[0],
text.slice(to,to+CONTEXT)))continue;while(end<from){[line,start]=[line+1,end+1];end=text.includes("\n",start)?text.indexOf(
"\n",start):text.length}const whole=text.slice(start,end);const isHeading=isChangeLog&&namesNextRelease(whole,text.slice(
end,end+CONTEXT));if(!isHeading&&!refersToWork(whole))markers.push({line,text:structuredClone(excerpt(whole,from-start))});
candidates.lastIndex=end}return markers}}function excerpt(line,column){return clip((line.length>200&&column>100?line.slice(
column):line).trim(),200)}var MOST_ORIGINS=20;var TELLING_WORDS=3;var keyOf=({text})=>text.replace(/\s+/g," ");var stemOf=path2=>path2.replace(/\.\w+$/,
"");function inheritedMarkers(markers,{history,config},mayBeOrigin){const findMarkers=markerFinder(config.debt.references);
const changes=new Map(history.files.map(change=>[change.path,change]));const goneByStem=new Map(history.files.flatMap(({
path:path2,after})=>after?[]:[[stemOf(path2),path2]]));const keysIn=file=>findMarkers(history.objects.text(file)??"").map(
keyOf);const inherited=new Set;const pairUp2=(candidates,keys)=>{const spare=groupBy(keys,key=>key);for(const marker of candidates)
if(spare.get(keyOf(marker))?.pop()!==void 0)inherited.add(marker);return[...spare.values()].flat()};const removed=[...groupBy(
markers,({file})=>file)].flatMap(([file,inFile])=>{const former=history.formerPath(file,history.mergeBase);const oldPath=changes.
get(former)?.before?former:goneByStem.get(stemOf(file))??former;const keys=keysIn(changes.get(oldPath)?.before);changes.
delete(oldPath);return pairUp2(keys.length>0?untouchedFirst(inFile,file,oldPath,history):[],keys)});const strays=markers.
filter(marker=>!inherited.has(marker)&&(marker.text.match(new RegExp("\\p{L}+","gu"))??[]).length>=TELLING_WORDS);if(strays.
length>0){const origins=[...changes.values()].map(({path:path2,before,after})=>({path:path2,before,lost:(before?.size??0)-
(after?.size??0)})).filter(({path:path2,lost})=>lost>0&&mayBeOrigin(path2)).sort((a,b)=>b.lost-a.lost).slice(0,MOST_ORIGINS);
pairUp2(strays,[...removed,...origins.flatMap(({before})=>keysIn(before))])}return inherited}function untouchedFirst(markers,file,oldPath,history){
if(new Set(markers.map(keyOf)).size===markers.length)return markers;const lines=history.linesChangedSince(history.mergeBase,
file,oldPath);if(isUnknown(lines))return markers;return markers.toSorted((a,b)=>Number(lines.added.has(a.line))-Number(lines.
added.has(b.line)))}var SKIPPED_FOLDER=/(?:^|\/)(?:\.planning|vendor|node_modules)\//;var LOCK_FILE=/(?:[.-]lock(?:b|file|\.json|\.ya?ml|\.hcl)?|^go(?:\.work)?\.sum|^npm-shrinkwrap\.json|^Package\.resolved)$/;
var MINIFIED_NAME=/[.-]min\.(?:[cm]?js|css)$|\.(?:[cm]?js|css)\.map$/;var MINIFIED_LINE_LENGTH=500;function scannedPaths({
debt},isGenerated){const isIgnored2=pathsMatching(debt.ignore);return path2=>debt.scope!=="none"&&!SKIPPED_FOLDER.test(path2)&&
!LOCK_FILE.test(baseName(path2))&&!MINIFIED_NAME.test(path2)&&!isIgnored2(path2)&&!isGenerated(path2)}var isMinified=(path2,text)=>/\.(?:[cm]?js|css)$/.
test(path2)&&text.length>4*MINIFIED_LINE_LENGTH&&text.length/text.split("\n").length>MINIFIED_LINE_LENGTH;function judgeDebt(round){
const{facts,config,history,previous,ids,decisions}=round;const unchecked=[];const scanned=[...facts.markers].flatMap(([file,
markers2])=>{if(isUnknown(markers2)){unchecked.push(`${file} was not scanned for debt markers: ${markers2.unknown}. List\
 it in debt.ignore if it needs no scan.`);return[]}if(markers2.length===MOST_MARKERS)unchecked.push(`${file} was scanned\
 only up to its ${MOST_MARKERS}th debt marker.`);return markers2.map((marker,place)=>({...marker,file,endsScan:place===MOST_MARKERS-
1}))});const excusable=scanned.filter(({endsScan})=>config.debt.scope==="added_lines"&&!endsScan);const mayBeOrigin=scannedPaths(
config,()=>false);const inherited=inheritedMarkers(excusable,round,mayBeOrigin);const found=scanned.filter(marker=>!inherited.
has(marker)).map(({text,file,line})=>({title:text,file,line}));const remembered2=previous.markers.map(marker=>({...marker,
file:history.currentPath(marker.file,previous.head)}));const pairs=pairUp(found,remembered2);const paired=new Set(pairs.
values());const markers=found.map(marker=>({...marker,id:pairs.get(marker)?.id??ids.next("debt",marker.file,titleKey(marker.
title))}));const decided=remembered2.filter(marker=>!paired.has(marker)&&decisions.concern(marker.id));return{items:markers.
map(marker=>({...marker,kind:"debt",source:"debt",outcome:"blocking",rule:"debt_marker",why:"This debt marker names no f\
ollow-up work.",step:{action:"settle_marker"}})),unchecked,remember:{markers:[...markers,...decided]}}}function isEarlier(commit,other,{timeline,history}){if(commit===other||timeline.cameAfter(commit,other))return false;if(timeline.
cameAfter(other,commit))return true;const ancestry=history.objects.ancestry(other);return!isUnknown(ancestry)&&ancestry.
some(({sha})=>sha===commit)}function acceptanceReaches(finding,{at}){const lapsedUpTo=lastNote(finding,"lapse")?.at;return lapsedUpTo===void 0||isBefore(
lapsedUpTo,at)}var acceptanceOf=(finding,{decisions})=>decisions.concern(finding.id)?decisions.on(finding.id,"finding").
releases.find(release=>acceptanceReaches(finding,release)):void 0;function isBlockedByPerson({id},{decisions}){if(!decisions.
concern(id))return false;const{hold,releases}=decisions.on(id,"finding");return hold!==void 0&&releases.length===0}function noteLapse(prior,report,{
isOnlyNamed:isOnlyNamed2,history},round){const[acceptance,resolution]=[acceptanceOf(prior,round),resolutionByPerson(prior)];
if(!acceptance&&!resolution)return prior;const seenOn=[acceptance&&(acceptance.givenOn??anchorOf(prior).commit),resolution?.
commit];const wasSeen=commit=>commit!==void 0&&(linesStoodIn(commit,report,prior,history)||isEarlier(history.commit,commit,
round));if(!isOnlyNamed2&&!isGraver(report,prior)&&seenOn.some(wasSeen))return prior;return withNote(prior,{commit:history.
commit,saw:"lapse",at:acceptance?.at??lastNote(prior,"lapse")?.at})}function isGraver(report,prior){const wasBlocker=prior.
severity==="blocker"||raisedOn(prior)!==void 0;if(report.severity==="blocker"&&!wasBlocker)return true;return report.critical===
true&&!prior.critical&&!prior.sole_grade}function linesStoodIn(commit,report,prior,history){const{file,...anchor}=anchorAt(
report,history);if(file===void 0||anchor.blob===void 0||(report.line??report.critical)===void 0)return true;const isAsBefore=prior.
followed?.change!=="lines"&&prior.followed?.doubt===void 0&&overlapOf(report,prior)==="whole";if(isAsBefore)return true;
const then=history.asOf(commit);if(isUnknown(then))return linesApart(report,prior)===0&&prior.followed===void 0;const{change,
doubt}=followCode({...anchor,file},then);return change!=="lines"&&!doubt}function acceptedLines(findings,round){const accepted=findings.
filter(each=>each.line!==void 0&&acceptanceOf(each,round)&&each.followed?.change!=="lines"&&!each.followed?.doubt);const byFile=groupBy(
accepted,({file})=>file);return finding=>{const overlaps=byFile.get(finding.file)?.map(each=>overlapOf(finding,each))??[];
return overlaps.includes("whole")?"whole":overlaps.find(Boolean)}}var isMisfit=(proof,{trials})=>trials.ofProofs([proof])?.result.no_longer_fits===true;function awaitsAdaptedTest(finding,round){
const last=lastNote(finding,"answer");return finding.proofs?.some(proof=>isMisfit(proof,round))===true&&decideFinding(finding).
row!=="released"&&(last?.commit!==round.history.commit||last.answer==="could_not_run")}function adaptedTestIn({evidence},{
proofs=[]}){const state=proofs.map(proof=>proof.evidence).find(isNewTest)?.kept?.state;return state&&isNewTest(evidence)?
{...evidence,fix:void 0,kept:{state}}:void 0}function adaptedTestsToTry(finding,round){const mayBeNeeded=awaitsAdaptedTest(
finding,round)||round.trials.ofProofs(finding.proofs)?.result.state==="not_run";const answers=mayBeNeeded?round.answers.
get(finding.id)??[]:[];return answers.flatMap(answer=>adaptedTestIn(answer,finding)??[])}function applyAdaptedTest(finding,round){
const given=round.answers.get(finding.id)?.at(-1);if(!given||!awaitsAdaptedTest(finding,round))return finding;const{history,
trials}=round;const{evidence,result}=trials.of(adaptedTestIn(given,finding))??{};const isGreen=result?.state==="not_repr\
oduced"&&["refuted","no_harm"].includes(given.answer);const note={commit:history.commit,saw:"answer",anchor:anchorAt(finding,
history)};if(!evidence||!result||!(isGreen||result.state==="reproduced")){const reason=`No adapted test bore out its ans\
wer. ${result?.detail??""} ${given.reason??""}`;return withNote(finding,{...note,answer:"could_not_run",overruled:true,reason})}
const[misfits,others]=[true,false].map(wanted=>(finding.proofs??[]).filter(proof=>isMisfit(proof,round)===wanted));const adapted={
evidence:keptCopy(evidence,result),red_on:misfits?.[0]?.red_on??[]};return withNote({...finding,proofs:[...others??[],adapted]},
{...note,answer:isGreen?"refuted":"proven",reason:given.reason})}function standingDispute(finding,history){const dispute=lastNote(finding,"dispute");return dispute&&codeChangeSince(dispute.
anchor,history)===void 0?dispute:void 0}var isDisputed=(finding,history)=>standingDispute(finding,history)!==void 0&&assessmentOf(
finding).outcome==="blocking"&&isOpen(finding)&&!hasProof(finding);var hasProof=finding=>finding.lost_test===true||decidingProofs(
finding).length>0;function noteDispute(finding,source,round){const{decisions,history}=round;if(!decisions.concern(finding.
id))return finding;const dispute=decisions.disputesOf(finding.id).find(each=>!wasApplied(each,finding,round)&&!objectToDispute(
each,finding,source,round));if(!dispute)return finding;return withNote(finding,{commit:history.commit,saw:"dispute",command:decisionKey(
dispute),by:dispute.by,reason:dispute.reason,anchor:anchorAt(finding,history)})}function wasApplied(dispute,finding,{previous}){
const key=decisionKey(dispute);return lastNote(finding,"dispute")?.command===key||previous.decisions.some(earlier=>decisionKey(
earlier)===key)}function objectToDispute(dispute,finding,source,round){if(wasApplied(dispute,finding,round))return void 0;
const wasRefused=round.previous.refused?.includes(decisionKey(dispute));return obstacleToDispute(finding,source,round)??
(wasRefused?REFUSED_BEFORE:void 0)}function obstacleToDispute(finding,source,round){const{id}=finding;const{outcome,rule}=assessmentOf(
finding);const refuse=(cause,wayOut)=>({why:`${id} ${cause}. ${wayOut}, or ask a maintainer to accept it.`,instead:usageFor(
"accept",[id])});if(isBlockedByPerson(finding,round))return refuse("was blocked by a person, whom no prover overrules","\
Do what the block asks");if(!isOpen(finding)||acceptanceOf(finding,round)||rulingOn(finding,round))return{why:`${id} doe\
s not hold the merge, so there is nothing to dispute.`};if(source.kind==="tool")return refuse("is a linter's error, whic\
h is its own evidence","Fix it or suppress it in the linter");if(rule==="contract")return refuse("is a must-have that fa\
iled","Meet it and verify again");if(rule==="record_full")return refuse("stands for gaps that the record had no room for",
"Fix those");if(hasProof(finding))return refuse("has a proof, which decides it","Make its test pass");if(outcome!=="bloc\
king")return refuse("is no gap: it already waits for a prover or a person","Wait");const earlier=standingDispute(finding,
round.history);return earlier&&refuse(`was disputed by ${earlier.by}, and its flagged code has not changed since`,"Fix i\
t")}function reachOf(finding,{kind,origin}){if(kind==="tool")return"anywhere";return origin==="bot"||needsReviewer(finding)?
"flagged":"code"}function findFix(finding,reach,history){const anchor=anchorOf(finding);const{file,blob}=anchor;const{change,
doubt}=finding.followed??{};if(change&&file!==void 0)return{flagged:change,files:[{path:file,blob}]};if(reach==="anywher\
e")return{files:[]};if(reach==="flagged"&&blob!==void 0)return doubt===void 0?void 0:unknown(doubt);if(finding.critical&&
finding.file!==file)return void 0;const isStillDeleted=file!==void 0&&history.inPullRequest(file)&&!history.tree.has(file);
if(reach==="flagged"&&isStillDeleted)return void 0;const files=findChangedFiles(anchor,history,{takesDocs:reach==="code",
prefersOwnFile:!finding.critical});return files&&(isUnknown(files)?files:{files})}function noteFix(finding,fix,history){
if(!fix||isUnknown(fix)||sinceReport(finding,"change"))return finding;const{commit,merge_base}=anchorOf(finding);return withNote(
finding,{commit:history.commit,saw:"change",...fix,since:{commit,merge_base}})}function noteDoubt(finding,doubt,history){
const{commit,merge_base}=anchorOf(finding);const isGone=isUnknown(history.asOf(commit,merge_base));if(!isGone)return{...finding,
followed:{...finding.followed??{blob:anchorOf(finding).blob},doubt:doubt.unknown}};const anchor=anchorFinding(finding,true,
history);return{...withNote(finding,{commit:history.commit,saw:"doubt",why:doubt.unknown,anchor}),followed:void 0}}function watchCode(finding,source,history,round){
const{row,state,note}=decideFinding(finding);if(row==="never_held"||row==="released"||note?.saw==="withdrawn")return finding;
const undoing=row==="proof_passes"&&isProofTrusted(finding,round)?void 0:whyUndone(finding,history,round);if(undoing)return noteReport(
finding,"fix_taken_back",assessReturn(finding,undoing),history);if(state!=="open"||sinceReport(finding,"change"))return finding;
const hasWord=row==="no_change"&&wordOfReviewer(finding)!==void 0;if(!hasWord&&reachOf(finding,source)!=="flagged")return finding;
const fix=findFix(finding,hasWord?"code":"flagged",history);return isUnknown(fix)&&row==="no_change"?noteDoubt(finding,fix,
history):noteFix(finding,fix,history)}function isProofTrusted({proofs},{trials}){const{result,evidence}=trials.ofProofs(
proofs)??{};return result?.state==="not_reproduced"||result?.state==="not_run"&&(isNewTest(evidence)||trials.areAwaited)}
function whyUndone(finding,history,{previous}){const change=sinceReport(finding,"change");const differsFromLastHead=path2=>previous.
head===""||history.fileChangedSince(previous.head,path2)!==false;if(change&&isReverted(finding,change,history,differsFromLastHead))
return`The change that could have fixed it was reverted (${listed(change.files.map(({path:path2})=>path2))}).`;return!finding.
proofs&&isInEarlierVersion(finding,history,differsFromLastHead)?"The pull request has gone back to code on which it was \
reported.":void 0}function isReverted(finding,{commit,flagged,files,since},history,differsFromLastHead){const{followed,proofs,
critical}=finding;const areLinesBack=flagged==="lines"&&followed?.change==="nearby"&&!isOpen(finding);if(flagged)return areLinesBack||
followed?.change===void 0&&followed?.doubt===void 0;if(files.length===0)return false;const paths=files.map(({path:path2,
blob})=>({path:history.currentPath(path2,commit),blob})).filter(({path:path2,blob})=>versionOf(history.tree.get(path2))!==
blob).map(({path:path2})=>path2);if(paths.length===0||critical&&paths.length<files.length)return true;if(proofs||!paths.
some(differsFromLastHead))return false;const then=history.asOf(since.commit,since.merge_base);const changes=ownChangesAmong(
since,path2=>paths.includes(path2),history);return!isUnknown(then)&&!isUnknown(changes)&&!changes.some(({path:path2})=>differsInSubstance(
path2,then,history))}function isInEarlierVersion(finding,history,differsFromLastHead){const{earlier_contents,earlier_code}=lastReport(
finding);if(earlier_contents?.includes(history.contentDigest()))return true;const{file="",line,followed}=finding;if(!earlier_code||
!followed?.change||!differsFromLastHead(file))return false;const text=bareTextOf(history.tree.get(file),file,history.objects);
return earlier_code.flatMap(digest=>text?spansWithDigest(digest,text):[]).some(({first:first2,last})=>line===void 0||linesApart(
finding,{line:first2,end_line:last})===0)}var NEAR_LINES=3;var MINOR={outcome:"info",rule:"minor",why:"The reviewer rated it below a blocker."};var FIRST_PASS={outcome:"\
blocking",rule:"first_pass",why:"It was found on this reviewer's first pass, where every blocker counts."};var blocking=(rule,why)=>({
outcome:"blocking",rule,why});function judgeBlocker(finding,source,view){const{baseline,reviews,findEarlierGap,tried}=source;
if(baseline===void 0)return FIRST_PASS;const{budget}=view.config.regression;const isSpent=budget!==null&&reviews>=budget;
const path2=finding.file===void 0?void 0:view.history.resolve(finding.file);const gap=findEarlierGap({title:finding.title,
file:isUnknown(path2)?finding.file:path2},isSpent);if(gap)return blocking("carried_forward",`It repeats an earlier gap: \
"${clip(gap.title,120)}".`);const change=isUnknown(baseline)?baseline:isUnknown(path2)?path2:changeUnder(finding,path2,{
...source,baseline},view);if(change!==void 0&&!isSpent){return isUnknown(change)?blocking("unknown_history",`It cannot b\
e told whether the reviewer had seen this code: ${change.unknown}.`):blocking("regression",`${change} since this reviewe\
r's last review.`)}const assessment=judgeByEvidence(tried);if(change===void 0||assessment.outcome!=="advisory")return assessment;
const spent=`The reviewer has used its budget of ${reviews} reviews and gave no reproduced evidence`;const doubt=isUnknown(
change)?change.unknown:doubtAbout(finding,path2,baseline,view);return doubt===void 0?{outcome:"advisory",rule:"over_budg\
et",why:`${spent}.`}:{outcome:"human",rule:"over_budget",why:`${spent}, but ${doubt}, so a person decides.`}}var isAskedFor=({
critical,sole_grade},{evidence})=>evidence.ask==="all"||evidence.ask==="critical"&&(critical??sole_grade)===true;var NEEDS_PROOF={
outcome:"human",rule:"needs_proof",why:"It has no proof, and may not become advice until somebody has examined it (evide\
nce.ask)."};function applyAsk(assessment,finding,config){if(!isAskedFor(finding,config))return assessment;if(assessment.
outcome==="advisory")return NEEDS_PROOF;return assessment.outcome==="human"?{...assessment,asked:true}:assessment}function judgeByEvidence(tried){
const advice=lack=>({outcome:"advisory",rule:"no_evidence",why:`A new point about code that the reviewer had already see\
n, ${lack}.`});switch(tried?.result.state){case"reproduced":return tried.isOverBudget?{outcome:"human",rule:"over_budget",
why:"Its new test is red, but new tests have used their budget of rounds, so a person decides."}:blocking("evidence","Th\
e gate reproduced its evidence.");case"unconfirmed":return{outcome:"human",rule:"evidence_unconfirmed",why:"Its new test\
 is red, but no fix was seen to turn it green, so the test itself may be wrong."};case"not_run":return{outcome:"human",rule:"\
evidence_not_run",why:"It offers evidence that the gate was not able to try."};case"not_reproduced":return advice("and i\
ts evidence showed no fault");case"inconclusive":return advice("and its evidence was inconclusive");case void 0:return advice(
"with no evidence")}}function changeUnder(finding,path2,{baseline,goesByContent,onAcceptedLines},{history,config}){if(path2===
void 0){const changes=history.ownChangesSince(baseline);if(isUnknown(changes))return changes;return changes.length>0?"It\
 names no file, and the pull request changed":void 0}const file=goesByContent?anyChangeTo(path2,baseline,history):ownChangeTo(
path2,baseline,history);if(!file||isUnknown(file))return file;const span=spanOf(finding);if(!span||config.regression.scope===
"file")return`${path2} changed`;const accepted=finding.critical?void 0:onAcceptedLines;if(accepted==="whole")return void 0;
const touched=file.lines();if(isUnknown(touched))return`${path2} changed`;const margin=accepted?0:NEAR_LINES;const isNear2=touched.
some(line=>line>=span.first-margin&&line<=span.last+margin);return isNear2?`The code around line ${span.first} changed`:
void 0}function anyChangeTo(path2,baseline,history){const changed=history.fileChangedSince(baseline,path2);if(changed!==
true)return changed||void 0;return{lines(){const lines=history.linesChangedSince(baseline,path2);return isUnknown(lines)?
lines:lines.touched}}}function ownChangeTo(path2,baseline,history){return history.objects.memo(`regression ${baseline} ${history.
commit} ${path2}`,()=>{const own=history.ownChangeBeside(baseline);if(isUnknown(own))return own;const difference2=own.differenceIn(
path2);if(difference2&&!difference2.isAbsorbed)return{lines:()=>own.linesIn(path2)};const isMixed=(difference2!==void 0||
history.inPullRequest(path2))&&history.fileChangedSince(baseline,path2)===true;return isMixed?{lines:()=>[]}:void 0})}function doubtAbout(finding,path2,baseline,view){
if(finding.category==="security")return"it is about security";if(typeof path2!=="string"||typeof baseline!=="string")return void 0;
return joinedAfter(baseline,path2,view.history)?`${path2} joined the pull request after ${shortSha(baseline)}`:void 0}function joinedAfter(baseline,path2,history){
const then=history.asOf(baseline);return history.inPullRequest(path2)&&(isUnknown(then)||!then.inPullRequest(path2))}var REASON_LENGTH=2e3;var UNPROVEN="It was examined, and not proven.";var SET_ASIDE={outcome:"advisory",rule:"set_aside",
why:"It was disputed, and a prover set it aside."};var UNEXAMINED="It could not be examined, so a person decides.";function standingAnswer(finding,history){
const answer=lastNote(finding,"answer");if(!answer||answer.seq<(lastNote(finding,"dispute")?.seq??0))return void 0;if(answer.
assessed?.rule==="set_aside"&&isGap(finding))return void 0;return codeChangeSince(answer.anchor,history)===void 0?answer:
void 0}function waitsForAnswer(finding){const{outcome,rule}=assessmentOf(finding);return outcome==="human"&&(rule==="nee\
ds_proof"||rule==="over_budget")&&decideFinding(finding).state==="open"}var isAdvisory=finding=>assessmentOf(finding).outcome===
"advisory"&&!isSetAside(finding);var takesAnswer=(finding,last,history)=>!finding.proofs&&!finding.lost_test&&(isGap(finding)?
isDisputed(finding,history):isAdvisory(finding)||waitsForAnswer(finding))&&(last?.answer??"could_not_run")==="could_not_\
run";function isUnproven(finding,round){const{history,decisions,config}=round;const{id}=finding;if(decisions.concern(id)&&
(acceptanceOf(finding,round)??decisions.on(id,"finding").hold))return false;if(awaitsAdaptedTest(finding,round))return true;
const answer=standingAnswer(finding,history);if(!takesAnswer(finding,answer,history))return false;if(isGap(finding))return answer===
void 0;if(finding.severity!=="blocker"&&isAdvisory(finding)&&isAskedFor(finding,config))return false;return waitsForAnswer(
finding)||!sinceReport(finding,"silence")&&codeChangeOf(finding,history)!=="lines"}function applyAnswers(finding,round){
const{history}=round;const noted=standingAnswer(finding,history);const answer=(round.answers.get(finding.id)??[]).reduce(
(last,given)=>takesAnswer(finding,last,history)?verifyAnswer({...given,anchor:anchorAt(finding,history)},round):last,noted&&
verifyAnswer(noted,round));if(!answer||finding.proofs)return askForProof(finding,round);const assessed=isGap(finding)?assessDispute(
finding,answer,history):assessAnswer(finding,answer,round);const current=assessmentOf(finding);const differsFromNote=noted?.
answer!==answer.answer||noted.reason!==answer.reason||Boolean(noted.evidence)!==Boolean(answer.evidence)||assessed!==void 0&&
(assessed.outcome!==current.outcome||assessed.rule!==current.rule||assessed.why!==current.why);if(!differsFromNote)return finding;
const fix=assessed===SET_ASIDE&&answer.answer==="refuted"&&findFix(finding,"code",history);const answered=fix?noteFix(finding,
fix,history):finding;return withNote(answered,{commit:history.commit,saw:"answer",...answer,assessed})}function assessDispute(finding,{
answer,evidence},history){const clearsIt=(answer==="refuted"||answer==="no_harm")&&!evidence;return clearsIt&&!finding.critical&&
isDisputed(finding,history)?SET_ASIDE:void 0}function askForProof(finding,{config,history}){const mustWait=finding.severity===
"blocker"&&isAdvisory(finding)&&isAskedFor(finding,config)&&(finding.critical===true||!finding.proofs)&&codeChangeOf(finding,
history)!=="lines"&&!sinceReport(finding,"answer");return mustWait?noteReport(finding,"reassessed",NEEDS_PROOF,history):
finding}function verifyAnswer({answer,reason:given,evidence,overruled,anchor},{trials}){const reason=given&&clip(given,REASON_LENGTH);
const result=trials.of(evidence)?.result;const standsAsGiven=answer==="refuted"?!result||result.state==="not_reproduced":
answer!=="proven";if(standsAsGiven)return{answer,reason,overruled,anchor};if(result?.state==="not_run"||answer==="proven"&&
isRed(result))return{answer,reason,evidence,anchor};const lack=result?.detail??"It gave no evidence.";return{answer:"cou\
ld_not_run",overruled:true,reason:`It called the finding ${answer}, but the gate could not confirm that. ${lack} ${reason??
""}`.trim(),anchor}}function assessAnswer(finding,{answer,evidence},round){const{outcome,rule}=assessmentOf(finding);const waitsForItsTest=rule===
"evidence_not_run"&&!finding.evidence&&decideFinding(finding).state==="open";if(finding.lost_test||!(isAdvisory(finding)||
waitsForAnswer(finding)||waitsForItsTest))return void 0;const tried=round.trials.of(evidence);if(evidence)return isRed(tried?.
result)?void 0:judgeByEvidence(tried);if(answer==="could_not_run")return{outcome:"human",rule:"needs_proof",why:UNEXAMINED};
const kept=rule==="over_budget"?rule:void 0;return finding.critical&&(outcome==="human"||isAskedFor(finding,round.config))?
{outcome:"human",rule:kept??"needs_proof",why:`${UNPROVEN} Only a person releases a critical finding.`}:{outcome:"adviso\
ry",rule:kept??"no_evidence",why:UNPROVEN}}function describeUnusedAnswers(findings,{answers,trials}){if(answers.size===0)
return[];const byId=new Map(findings.map(finding=>[finding.id,finding]));const named2=ids=>listed(ids.map(id=>`"${clip(id,
40)}"`),10);const wasUsed=({answer,evidence},finding)=>{const kept=lastNote(finding,"answer");if(answer==="proven"&&evidence&&
!finding.proofs&&!trials.wasTried(evidence))return kept?.evidence!==void 0&&evidenceKey(kept.evidence)===evidenceKey(evidence);
return kept?.answer===answer||kept?.overruled===true||answer==="proven"&&finding.proofs!==void 0};const unknown2=[...answers.
keys()].filter(id=>!byId.has(id));const unused=[...answers].flatMap(([id,given])=>{const finding=byId.get(id);return finding&&
!given.slice(-1).every(answer=>wasUsed(answer,finding))?id:[]});return[...unknown2.length>0?[`A prover answered for ${named2(
unknown2)}, but no finding has that id. Copy the ids from its brief.`]:[],...unused.length>0?[`A prover's answer changes\
 nothing for ${named2(unused)}: only advice, disputed gaps and what waits for proof take one, and the first stands.`]:[]]}var REPEAT_LINES=3;var REPEAT_SHARE=.4;var REASON_LENGTH2=600;function findSameFindings(findings,remembered2,{placesAreExact}){
const byId=new Map(remembered2.map(finding=>[finding.id,finding]));const pairs=new Map;for(const finding of findings){const named2=byId.
get(finding.id??finding.given_id?.toLowerCase()??"");const fits=named2&&(finding.id!==void 0||named2.file===finding.file);
if(fits&&byId.delete(named2.id))pairs.set(finding,named2)}const rest=findings.filter(finding=>!pairs.has(finding)&&!finding.
praise);const isElsewhere=(a,b)=>placesAreExact&&a.line!==void 0&&b.line!==void 0&&linesApart(a,b)>MOST_LINES_MOVED;const byWords=pairUp(
rest,[...byId.values()],(a,b)=>!isElsewhere(a,b)&&mayBeSame(a,b));return pairs.size>0?new Map([...pairs,...byWords]):byWords}
function mayBeSame(finding,prior){if(finding.rule_id!==prior.rule_id){if(finding.rule_id!==void 0&&prior.rule_id!==void 0)
return false;if(!isSameReason(finding.reason,prior.reason))return false}return isNear(finding,prior)||reasonsAgree(finding.
reason,prior.reason)}var isOnlyNamed=(finding,prior)=>finding.given_id?.toLowerCase()===prior.id&&!((isNear(finding,prior)||
titleKey(finding.title)===titleKey(prior.title))&&mayBeSame(finding,prior));var isNear=(a,b)=>a.line===b.line||linesApart(
{line:a.line},b)<=MOST_LINES_MOVED;var isSameReason=(reason,remembered2)=>reason===void 0||remembered2===void 0||clip(reason,
remembered2.length)===remembered2;function reasonsAgree(a,b){if(isSameReason(a,b))return true;const[ours,theirs]=[wordsOf(
a??""),wordsOf(b??"")];return sharedWords(ours,theirs)>=mostOf(Math.min(ours.size,theirs.size))}function repeatFinder(open,history,{
readsIncrements}){const byFile=groupBy(open,({file})=>file);return(finding,known2)=>{const inFile=byFile.get(finding.file);
if(!inFile||finding.praise||finding.file===void 0||known2&&!known2.repeats)return[];const isBlocker2=finding.severity===
"blocker";const goesByPlace=gap=>{const change=codeChangeOf(gap,history);return change!=="lines"&&(isBlocker2||!readsIncrements&&
change!=="nearby"&&!isClosed(gap))};const isRepeated=gap=>finding.line===void 0||gap.line===void 0?isBlocker2&&(finding.
duplicate??saysTheSame(finding,gap)):linesApart(finding,gap)<=REPEAT_LINES&&(finding.duplicate??(goesByPlace(gap)||saysTheSame(
finding,gap)));return inFile.filter(gap=>(!known2||known2.repeats?.includes(gap.id))&&isRepeated(gap)).sort((a,b)=>linesApart(
finding,a)-linesApart(finding,b)||0)}}var isRewordingOf=(finding,earlier)=>finding.file===earlier.file&&linesApart(finding,
earlier)<=REPEAT_LINES&&(finding.duplicate??saysTheSame(finding,earlier));function saysTheSame(a,b){const wordsIn=({title,
reason=""})=>proseWords(`${title}
${reason.slice(0,REASON_LENGTH2)}`);const[ours,theirs]=[wordsIn(a),wordsIn(b)];return sharedWords(ours,theirs)>=Math.max(
REPEAT_SHARE*Math.min(ours.size,theirs.size),1)}function assessRepeat({finding,repeats}){const gap=repeats.find(isGap);if(!gap||finding.severity!=="blocker")return void 0;
const doubt=gap.followed?.doubt===void 0?"":` Its lines could not be followed, since ${gap.followed.doubt}.`;const why=`\
It repeats the open gap ${gap.id} at the same place: "${clip(gap.title,120)}".${doubt}`;return{outcome:"blocking",rule:"\
carried_forward",why}}function assessAgainstPrior(fresh,{finding,prior,wasOpen,tried}){if(!prior||fresh.rule==="first_pa\
ss"||fresh.rule==="contract")return fresh;const isBlocker2=finding.severity==="blocker";const isUnfixed=finding.duplicate===
true&&sinceReport(prior,"change")!==void 0&&!prior.proofs;if(isGap(prior)&&(isBlocker2||wasOpen||isUnfixed)){const how=wasOpen?
`still reports it${isBlocker2?"":", if as minor"}`:"reports it again";return{outcome:"blocking",rule:"carried_forward",why:`\
It blocked before, and the reviewer ${how}.`}}const earlier=assessmentOf(prior);const neededPerson=earlier.outcome==="hu\
man"&&(wasOpen||isBlocker2);const waitedForEvidence=prior.proofs!==void 0||earlier.rule==="evidence_not_run";const isFinallyTried=isBlocker2&&
waitedForEvidence&&tried!==void 0&&tried.result.state!=="not_run";if(!neededPerson||holdsMerge(fresh.outcome)||isFinallyTried)
return fresh;return decideFinding(prior).state==="open"?earlier:assessReturn(prior,"It needed a person before, and the r\
eviewer reports it again.")}var import_ignore=__toESM(require_ignore());function isIgnored(path2,commit,objects){const tree=objects.tree(commit);if(isUnknown(tree))return false;const opinions=foldersAbove(
[path2]).flatMap(folder=>{const prefix=folder&&`${folder}/`;const[file,rest]=[tree.get(`${prefix}.gitignore`),path2.slice(
prefix.length)];if(!file||!import_ignore.default.default.isPathValid(rest))return[];const rules=objects.memo(`gitignore ${file.
blob}`,()=>import_ignore.default.default({ignorecase:false}).add(objects.text(file)??""));return rules.test(rest)});return opinions.
findLast(({ignored,unignored})=>ignored||unignored)?.ignored??false}var blocks=why=>({outcome:"blocking",rule:"evidence",why});var outside=why=>({outcome:"info",rule:"outside_change",why});
var IN_CHANGE=blocks("A tool reports this error in a file that the pull request changes.");var OUTSIDE_CHANGE=outside("T\
he pull request does not change this file.");function assessToolOutput({severity,file},history){if(severity!=="blocker")
return MINOR;if(file===void 0)return blocks("A tool reports this error for the whole project.");const path2=history.resolve(
file);if(!isUnknown(path2))return assessFile(path2,history);if(path2.candidates.length===0)return assessNoFile(rootedPath(
file),history);if(!path2.candidates.some(candidate=>history.inPullRequest(candidate)))return OUTSIDE_CHANGE;return{outcome:"\
blocking",rule:"unknown_history",why:`It may be in a file of this pull request: ${path2.unknown}.`}}var assessFile=(path2,history)=>history.
inPullRequest(path2)?IN_CHANGE:OUTSIDE_CHANGE;function assessNoFile(path2,history){if(path2!==void 0){const submodule=foldersAbove(
[path2]).find(folder=>history.tree.get(folder)?.mode==="submodule");if(submodule!==void 0)return assessFile(submodule,history);
const commits=[history.mergeBase,history.commit];if(commits.map(commit=>isIgnored(path2,commit,history.objects)).every(Boolean))
return outside("Git ignores this path.")}return blocks("A tool reports this error in something that is no file of the re\
pository.")}function applyReview(source,review,round){const{memory}=source;const{history}=review;const isOutdated=finding=>assessmentOf(
finding).rule!=="minor"&&review.precedes(lastReport(finding).commit);const remembered2=source.findings.map(before=>{const finding=followFinding(
before,history);const newest=sinceReport(finding,"change")??lastReport(finding);return decideFinding(finding).row==="nev\
er_held"||review.precedes(newest.commit)?finding:watchCode(finding,memory,history,round)});const candidates=remembered2.
filter(each=>memory.origin!=="bot"||lastSaidOn(each)!==history.commit);const raised=review.findings.map(finding=>withGrade(
finding,memory,round));const priors=findSameFindings(raised,candidates,{placesAreExact:memory.origin==="bot"});const repeatable=new Set(
memory.kind==="tool"?[]:candidates.filter(each=>mayBeRepeated(each,review,round)));const repeatsOf=repeatFinder([...repeatable],
history,{readsIncrements:memory.origin==="bot"});const everyone=[...review.others,...remembered2];const context={findEarlierGap:gapFinder(
raised.length>0?everyone.filter(each=>countsAsGap(each,round)):[]),setAside:remembered2.filter(each=>isSetAside(each)&&standingAnswer(
each,history)),onAcceptedLines:acceptedLines(everyone.flatMap(each=>acceptanceOf(each,round)?followFinding(each,history):
[]),round)};const repeated=new Set;const reported=raised.map(given=>{const prior=priors.get(given);if(prior&&isOutdated(
prior))return{...prior,keys:keysWith(given,prior)};const wasOpen=prior!==void 0&&(decideFinding(prior).state==="open"||repeatable.
has(prior));const finding=prior?keepPriorGrade(given,prior,wasOpen):given;const wasMinor=finding.severity==="blocker"&&prior&&
assessmentOf(prior).rule==="minor";const repeats=repeatsOf(finding,wasMinor?void 0:prior);for(const gap of repeats)repeated.
add(gap);const tried=round.trials.of(finding.evidence)??round.trials.ofProofs(prior?.proofs);const sighting={finding,prior,
wasOpen,repeats,tried};return noteSighting(sighting,assess(sighting,memory,review,context,round),memory,history,round)});
const same=new Set(priors.values());const leftOut=remembered2.filter(finding=>!same.has(finding)).map(finding=>{if(lastReport(
finding).commit===history.commit&&memory.kind!=="tool")return finding;const cause=repeated.has(finding)?"repeated":review.
listsAsOpen?.(finding)&&"listed_as_open";if(!cause&&!review.covers(finding))return finding;if(isOutdated(finding))return finding;
return cause?noteStillThere(finding,cause,memory,history):noteSilence(finding,memory,review)});return memory.origin==="f\
ile"?[...reported,...leftOut]:inOrderOf(remembered2,[...reported,...leftOut])}function inOrderOf(remembered2,findings){const places=new Map(
remembered2.map(({id},place)=>[id,place]));return findings.toSorted((a,b)=>(places.get(a.id)??places.size)-(places.get(b.
id)??places.size))}function withGrade(finding,{name:name2},{config}){const isPromoted=finding.severity!=="blocker"&&countsAsBlocker(
finding,name2,config);return isPromoted?{...finding,severity:"blocker"}:finding}var countsAsGap=(finding,round)=>isGap(finding)&&
lastReport(finding).assessed.rule!=="record_full"&&!rulingOn(finding,round)||isBlockedByPerson(finding,round);function mayBeRepeated(finding,review,round){
const{row,state,note}=decideFinding(finding);const isSettled=row==="released"||row==="proof_passes"||note?.saw==="withdr\
awn";if(state==="free"||isSettled||(acceptanceOf(finding,round)??rulingOn(finding,round)))return false;const{outcome,rule}=assessmentOf(
finding);const isHeld=outcome==="blocking"||!finding.proofs&&(rule==="over_budget"||rule==="needs_proof");return isHeld&&
(state==="open"||review.isNewSince(closedOn(finding)??""))}function keepPriorGrade(finding,prior,wasOpen){const staysPut=wasOpen&&
finding.severity!=="blocker"&&prior.line!==void 0;return{...finding,...staysPut&&{line:prior.line,end_line:prior.end_line},
critical:finding.critical??(wasOpen||finding.duplicate?prior.critical:void 0),evidence:offerBeside(finding.evidence,prior.
proofs)}}function assess(sighting,source,review,context,{config,trials}){const{finding,prior,tried}=sighting;const{history}=review;
const isBlocker2=finding.severity==="blocker";const earlier=prior&&isJudgedOn(prior,history)?assessmentOf(prior):void 0;
if(source.kind==="tool"){const assessment=assessToolOutput(finding,history);return assessment.rule===earlier?.rule?void 0:
assessment}if(earlier?.rule==="minor"&&isBlocker2&&isAskedFor(finding,config))return NEEDS_PROOF;const hasNewEvidence=isBlocker2&&
trials.turnedOutOtherwise(prior?.evidence,finding.evidence);if(earlier&&(earlier.outcome==="blocking"||!hasNewEvidence))
return void 0;const setAside=context.setAside.find(each=>each===prior||isRewordingOf(finding,each));if(setAside&&(isBlocker2||
setAside===prior)&&!finding.critical&&!(prior&&isGap(prior)))return setAside===prior&&!finding.evidence?void 0:assessmentOf(
setAside);const{findEarlierGap}=context;const overruled=review.overrule?.(finding,findEarlierGap);if(overruled||!isBlocker2)
return assessAgainstPrior(overruled??MINOR,sighting);const terms={findEarlierGap,tried,onAcceptedLines:context.onAcceptedLines(
finding)};const fromTable=assessRepeat(sighting)??review.judge(finding,terms,earlier!==void 0);return assessAgainstPrior(
prior?.proofs?fromTable:applyAsk(fromTable,finding,config),sighting)}function isJudgedOn(finding,{commit,mergeBase}){const anchor=anchorOf(
finding);const isSameChange=anchor.commit===commit&&anchor.merge_base===mergeBase;return isSameChange&&lastSaidOn(finding)===
commit&&decideFinding(finding).state!=="closed"}function noteSighting({finding:raised,prior:known2,repeats},assessed,source,history,round){
const{id,key,hasThread,...finding}=raised;const prior=known2&&noteLapse(known2,finding,{isOnlyNamed:isOnlyNamed(finding,
known2),history},round);const place=prior&&!assessed&&{file:prior.file,line:prior.line,end_line:prior.end_line};const note=assessed&&
reportNote({cause:prior?"reported_again":"raised",assessed,anchor:anchorFinding(finding,source.kind==="opinion"&&holdsMerge(
assessed.outcome),history)},prior,history);return Object.assign(finding,place,{id:prior?.id??id??round.ids.next("finding",
source.name,finding.file??"",titleKey(finding.title)),source:source.name,keys:keysWith(raised,prior),repeats:repeats.length>
0?repeats.map(gap=>gap.id):prior?.repeats,followed:void 0,proofs:prior?.proofs,lost_test:prior?.lost_test,notes:note?appended(
prior?.notes??[],note):prior?.notes??[]})}function keysWith({key,hasThread},prior){const keys=prior?.keys??[];if(key===void 0||
keys.includes(key))return prior?.keys;return hasThread?[...keys,key]:[key,...keys]}function noteStillThere(finding,cause,{
origin},history){if(decideFinding(finding).state==="free"||origin==="bot"&&finding.proofs)return finding;const how=cause===
"repeated"?"says it again in other words":"lists it as still open";const why=`It ${isGap(finding)?"blocked":"needed a pe\
rson"} before, and the reviewer ${how}.`;return noteReport(finding,cause,assessReturn(finding,why),history)}function noteSilence(finding,source,review){
const{history}=review;const{state,row}=decideFinding(finding);const silence={commit:history.commit,saw:"silence"};if(state===
"closed"||sinceReport(finding,"silence"))return finding;if(state==="free")return assessmentOf(finding).outcome==="adviso\
ry"?withNote(finding,silence):finding;const change=sinceReport(finding,"change");if(change&&!review.precedes(change.commit))
return withNote(finding,silence);const fix=findFix(finding,reachOf(finding,source),history);if(isUnknown(fix))return row===
"no_change"?noteDoubt(finding,fix,history):finding;return fix?withNote(noteFix(finding,fix,history),silence):finding}function noteThreads(before,next,facts,round){const[own,released]=[before.keys?.at(-1),resolutionByPerson(before)?.thread].
map(key=>facts.threads.get(key??""));let finding=before;for(const thread of new Set([released,own]))if(thread)finding=noteResolution(
finding,thread,facts.bot,round);return own?noteBotsWords(finding,own,next,facts,round):finding}var notesOn=({notes},kind,{
id})=>notes.findLast(note=>note.saw===kind&&"thread"in note&&note.thread===id);function noteResolution(finding,thread,bot,round){
const{history,previous}=round;const last=notesOn(finding,"thread",thread);const note={commit:history.commit,saw:"thread",
thread:thread.id};const reportedOn=lastReport(finding).commit;const commitBefore=()=>isEarlier(reportedOn,previous.head||
reportedOn,round)?previous.head:reportedOn;if(!thread.resolved){if(!last?.resolver)return finding;const opened=withNote(
finding,note);const hadCounted=last.resolver==="person"||last.seq>lastReport(finding).seq;if(!hadCounted||decideFinding(
finding).state==="free")return opened;const then=history.asOf(commitBefore());const view=isUnknown(then)?history:then;const assessed=assessReturn(
opened,"Its thread was opened again.");return noteReport(followFinding(opened,view),"thread_opened_again",assessed,view)}
const by=thread.resolvedBy;const isNoted=last?.resolver!==void 0&&(last.by??by)===by;const wasPerson=isNoted&&last.resolver===
"person";if(isNoted&&!wasPerson&&last.by!==void 0)return finding;const resolver=resolverOf(thread,wasPerson,bot,round);if(isNoted&&
wasPerson===(resolver==="person"))return finding;const commit=resolver==="person"?commitBefore():note.commit;return noteWithFix(
finding,{...note,commit,resolver,by},round)}function resolverOf({resolvedBy:login,openedAt,toldToResolveAt},wasPerson,bot,{
facts,config}){if(login===void 0)return"anyone";if(resolverIs(login,bot.name)){const wasTold=[toldToResolveAt,bot.told_at].
some(at=>at!==void 0&&!isBefore(at,openedAt));return wasTold?"anyone":"reviewer"}return"why"in authorityToRelease(login,
facts,config,wasPerson?false:void 0)?"anyone":"person"}function noteBotsWords(before,thread,next,facts,round){const{id,withdrawnAt,
addressedIn}=thread;const isWithdrawn2=withdrawnAt!==void 0&&!(next&&isBefore(next.at,withdrawnAt));const finding=isWithdrawn2&&
!notesOn(before,"withdrawn",thread)?withNote(before,{commit:round.history.commit,saw:"withdrawn",thread:id}):before;if(addressedIn===
void 0||!isOpen(finding)||notesOn(finding,"addressed",thread)?.commit.startsWith(addressedIn))return finding;const commit=facts.
commitNamed(addressedIn);const reportedOn=lastReport(finding).commit;if(commit===void 0||commit===reportedOn||isEarlier(
commit,reportedOn,round))return finding;if(next?.commit!==void 0&&isEarlier(next.commit,commit,round))return finding;return noteWithFix(
finding,{commit,saw:"addressed",thread:id},round)}function noteWithFix(before,note,round){const finding=withNote(before,
note);if(!isOpen(before)||wordOfReviewer(finding)!==finding.notes.at(-1)||finding.proofs)return finding;const then=round.
history.asOf(note.commit);const history=isUnknown(then)?round.history:then;const followed=followFinding(finding,history);
return noteFix(followed,findFix(followed,"code",history),history)}function judgeBotSources(sources,round){const bots=sources.map(source=>openBot(source,round));const names=new Set(sources.
map(({memory})=>memory.name));const notOfBots=round.previous.findings.filter(({source})=>!names.has(source));const apply=(bot,review)=>{
const others=[...notOfBots,...bots.flatMap(other=>other===bot?[]:other.source.findings)];bot.source=applyBotReview(bot,review,
others,round)};const posted=bots.flatMap(bot=>bot.reviews.map(review=>({bot,review})));for(const{bot,review}of posted.sort(
(a,b)=>oldestFirst(a.review.at,b.review.at)))if(isNews(review,bot,round))apply(bot,review);return bots.map(bot=>{const newest=bot.
reviews.findLast(({state:state2,commit})=>state2==="complete"&&commit===bot.source.memory.baseline);const isLater=finding=>round.
timeline.cameAfter(newest?.commit??"",lastReport(finding).commit);if(newest&&bot.source.findings.some(finding=>isOpen(finding)&&
isLater(finding)))apply(bot,{...newest,findings:[]});const{memory,findings}=withThreadsNoted(bot,void 0,round);const latest=bot.
reviews.findLast(review=>review.commit===round.history.commit&&isOfThisBase(review,memory));const state=latest?.state??(hasReviewedOwnChange(
memory,round.history)?"complete":"missing");return{memory:{...memory,state,problem:latest?.problem},findings}})}function openBot({
memory,findings},{facts,timeline,history}){const activity=facts.bots.find(({login})=>sameLogin(login,memory.name));const reviews=activity?
onCommits(activity,timeline):[];const posted=new Map(reviews.flatMap(review=>review.findings.map(finding=>[finding.key,finding])));
const threads=reviews.flatMap(({findings:raised,at})=>raised.flatMap(({key,thread})=>thread?[[key,{...thread,openedAt:at}]]:
[]));const told_at=latestOf([memory.told_at,activity?.toldToResolveAt]);const known2=[...timeline.rounds,...reviews].flatMap(
({commit})=>commit??[]);return{source:{memory:{...memory,told_at},findings:findings.map(finding=>refreshFromPost(finding,
posted))},reviews,judged:new Set(findings.flatMap(({keys})=>keys??[])),threads:new Map(threads),commitNamed(prefix){const fits=commit=>commit.
startsWith(prefix.toLowerCase());const ancestry=known2.some(fits)?[]:history.objects.ancestry(history.commit);return known2.
find(fits)??(isUnknown(ancestry)?void 0:ancestry.map(({sha})=>sha).find(fits))}}}function onCommits({reviews},timeline){
const isWhole2=commit=>commit.length>=40;const known2=[...timeline.rounds,...reviews].flatMap(({commit})=>commit??[]).filter(
isWhole2);return reviews.map(review=>{const named2=review.commit?.toLowerCase();return{...review,commit:named2?known2.find(
commit=>commit.startsWith(named2)):timeline.headAt(review.at)}})}function refreshFromPost(finding,posted){const posts=(finding.
keys??[]).flatMap(key=>posted.get(key)??[]);const whole=posts.findLast(({reason})=>reason!==void 0&&isSameReason(reason,
finding.reason));return{...finding,critical:finding.critical??posts.at(-1)?.critical,reason:whole?.reason??finding.reason}}
var isOfThisBase=({at},{void_until})=>void_until===void 0||isBefore(void_until,at);var completes=(review,memory)=>review.
state==="complete"&&review.commit!==void 0&&isOfThisBase(review,memory);function unjudgedIn({findings,at},{judged,source},{
previous}){const fresh=findings.filter(({key})=>!judged.has(key));const wasShed=fresh.length>0&&previous.shed_until!==void 0&&
isBefore(at,previous.shed_until);return wasShed&&!source.findings.some(each=>lastReport(each).assessed.rule==="record_fu\
ll")?[]:fresh}function isNews(review,bot,round){const{memory}=bot.source;const isCounted=memory.reviewed?.some(({commit})=>commit===
review.commit);return review.commit===round.history.commit||completes(review,memory)&&!isCounted||unjudgedIn(review,bot,
round).length>0}function withThreadsNoted(bot,next,round){const{memory,findings}=bot.source;const facts={...bot,bot:memory};
return{memory,findings:findings.map(finding=>noteThreads(finding,next,facts,round))}}function applyBotReview(bot,review,others,round){
const source=withThreadsNoted(bot,review,round);const{memory}=source;const{commit,skipped}=review;const then=commit===void 0?
unknown("the commit that it was raised on is not known"):round.history.asOf(commit);const history=isUnknown(then)?round.
history:then;const earlier=reviewsBefore(commit,memory,round.timeline);const lastReview=earlier.at(-1);const reviews=lastReview?.
reviews??0;const isSpent=reviews>=(round.config.regression.budget??Infinity);const baselineOf=(file="")=>earlier.findLast(
each=>!each.skipped?.includes(file))?.commit??(isSpent?history.mergeBase:void 0);const ofThisCommit=bot.reviews.filter(each=>each.
commit===commit);const listed2=new Set(ofThisCommit.flatMap(({findings:findings2,stillOpen:stillOpen2=[]})=>[...findings2.
map(({key})=>key),...stillOpen2]));const findings=applyReview(source,{history,findings:unjudgedIn(review,bot,round).map(
({thread,...finding})=>({...resolveFile(finding,history),hasThread:thread!==void 0})),others,precedes:other=>isEarlier(history.
commit,other,round),isNewSince:other=>other===history.commit||!lastReview||isEarlier(lastReview.commit,other,round),judge(finding,terms){
const baseline=baselineOf(finding.file);return judgeBlocker(finding,{baseline:baseline&&isUnknown(then)?then:baseline,reviews,
...terms},{...round,history})},listsAsOpen:({keys=[]})=>!isUnknown(then)&&keys.some(key=>listed2.has(key)),covers:({file=""})=>completes(
review,memory)&&!isUnknown(then)&&!skipped?.includes(file)},round);return{memory:completes(review,memory)?countBotReview(
review,{memory,findings},round):memory,findings}}function countBotReview({commit,skipped},source,round){const{history,timeline}=round;
const{reviewed=[],baseline,unspent}=source.memory;const mayStillSpend=commit===baseline&&unspent===true;if(placeAmong(reviewed,
commit,timeline)>=0&&!mayStillSpend)return source.memory;const then=history.asOf(commit);const next=countReview(source,commit,
then,round);const review={commit,merge_base:isUnknown(then)?void 0:then.mergeBase,content:next.content,reviews:next.reviews,
skipped:skipped?.length?[...skipped]:reviewed.find(each=>each.commit===commit)?.skipped};return{...next,reviewed:[...reviewed.
filter(each=>each.commit!==commit),review]}}var placeAmong=(reviewed,commit,timeline)=>reviewed.findIndex(review=>review.
commit===commit||timeline.cameAfter(review.commit,commit));function reviewsBefore(commit,{reviewed=[]},timeline){const place=placeAmong(
reviewed,commit,timeline);const earlier=place<0?reviewed:reviewed.slice(0,place);return earlier.slice(earlier.findLastIndex(
({dropped})=>dropped)+1)}var partId=(source,path2)=>itemId("part",source.toLowerCase(),path2);function stateOfReview({source,state,problem,parts:present},{
previous,decisions}){const{parts=[]}=previous.sources.find(({name:name2})=>sameLogin(name2,source))??{};const lacking=present.
length===0?0:parts.length-present.length;if(lacking<=0)return{state,problem,missing_parts:void 0};const missing_parts=parts.
filter(path2=>!present.includes(path2));const awaited=missing_parts.filter(path2=>decisions.on(partId(source,path2),"sou\
rce").releases.length===0);const retired=missing_parts.length-awaited.length;if(state!=="complete"||retired>=lacking)return{
state,problem,missing_parts};const ids=awaited.map(path2=>partId(source,path2));return{state:"missing",problem:`${source}\
 lacks ${listed(awaited)}, which its last completed review had. If that is gone for good, accept ${listed(ids)}.`,missing_parts}}
var isWhole=(review,round)=>stateOfReview(review,round).state==="complete";var missingPart=(source,path2)=>({id:partId(source,
path2),kind:"source",source,title:`Part ${path2} of ${source}`,outcome:"info",rule:"missing_part",why:"The last complete\
d review had this file, and without it none of the gaps of that source can close.",step:{action:"restore_part",path:path2}});function judgeFileSource(before,review,round){const{history,previous}=round;const{baseline,earlier_baseline,reviews}=before.
memory;const memory=stateNow(before.memory,review,round);const isComplete2=review!==void 0&&memory.state==="complete";const noted=applyReview(
{...before,memory},{history,findings:review?.findings.map(finding=>resolveFile(finding,history))??before.findings.filter(
finding=>waitsToBeTried(finding,round)),others:previous.findings.filter(({source})=>source!==memory.name),precedes:()=>false,
isNewSince:commit=>commit===history.commit,judge:(finding,terms,isRerun)=>judgeBlocker(finding,{baseline:isRerun&&baseline===
history.commit?earlier_baseline??baseline:baseline,reviews,...terms},round),covers:()=>isComplete2},round);if(!isComplete2)
return{memory,findings:noted};const findings=noted.filter(finding=>isWorthKeeping(finding,round));const parts=review.parts.
length>1?[...review.parts]:void 0;return{memory:{...countReview({memory,findings},history.commit,history,round),parts},findings}}
function waitsToBeTried(finding,{history,trials}){return lastSaidOn(finding)===history.commit&&assessmentOf(finding).rule===
"evidence_not_run"&&trials.turnedOutOtherwise(finding.evidence,finding.evidence)}function isWorthKeeping(finding,{decisions,
history}){if(lastReport(finding).commit===history.commit||decideFinding(finding).state!=="free")return true;if(isGap(finding)||
finding.proofs||decisions.concern(finding.id))return true;return assessmentOf(finding).outcome==="advisory"&&codeChangeOf(
finding,history)!=="lines"}function stateNow(source,review,round){const{facts,config,previous}=round;const detected=review?.
state==="complete"||review?.findings.length?review.kind:source.kind;const kind=sourceConfig(config,source.name).kind??detected;
if(review)return{...source,kind,...stateOfReview(review,round)};if(previous.full_run_on===facts.pull.head)return{...source,
kind};const unread2={...source,kind,missing_parts:void 0};return facts.mode==="recheck"?{...unread2,state:"running",problem:`\
The workflow has not yet handed in the findings of ${source.name} for this commit.`}:{...unread2,state:"missing",problem:void 0}}function explainFinding(finding,closing,source,round){const{outcome,rule,why="It was judged in an earlier run."}=assessmentOf(
finding);if(closing.state==="closed")return{outcome:"ok",rule:"closed",why:whyClosed(finding,closing,source)};const isOfThisCommit=lastReport(
finding).commit===round.history.commit;if(closing.state==="free"){const isEarlier2=outcome==="advisory"&&closing.row==="\
never_held"&&(source.origin==="file"?!isOfThisCommit:sinceReport(finding,"silence"));if(!isEarlier2)return{outcome,rule,
why};const lasting="It was advice in an earlier round, and its lines have not changed since.";return{outcome:"info",rule:"\
earlier_advice",why:sinceReport(finding,"answer")?why:lasting}}const lastEvent=finding.notes.findLast(note=>"assessed"in
note||note.saw==="thread");const isFresh=lastEvent?.saw!=="thread"&&(lastEvent?.commit===round.history.commit||source.origin===
"report"&&closing.row==="no_change");if(isFresh&&!doubtAbout2(finding,round)&&!wordOfReviewer(finding)||rule==="record_f\
ull")return{outcome,rule,why};const isCarried=outcome==="blocking"&&source.origin==="file"&&!isOfThisCommit;return{outcome,
rule:isCarried?"carried_forward":rule,why:`It is still open: ${obstacleTo(finding,closing,source,round)}.`}}function doubtAbout2(finding,{
history}){const doubt=sinceReport(finding,"doubt");return finding.followed?.doubt??(doubt?.commit===history.commit?doubt.
why:void 0)}function whyClosed(finding,{note},{name:name2,origin,kind}){const change=describeChange(finding);switch(note?.
saw){case"green":return`Its evidence now shows no fault, and ${change}.`;case"addressed":return`${name2} marked it as ad\
dressed in ${shortSha(note.commit)}.`;case"withdrawn":return`${name2} withdrew it.`;case"thread":return note.resolver===
"anyone"?`Its thread was resolved, and ${change}.`:`${note.by??"A maintainer"} resolved its thread.`;default:if(note?.saw===
"silence"&&note.why!==void 0)return note.why;if(kind==="tool")return"The tool no longer reports it.";return`${origin==="\
bot"?`${name2} reviewed again without it`:"The reviewer no longer reports it"}, and ${change}.`}}function describeChange(finding){
const{flagged,files=[]}=sinceReport(finding,"change")??{};const paths=listed(files.map(({path:path2})=>path2));if(flagged)
return`its flagged code in ${paths} changed`;const{file}=anchorOf(finding);if(file===void 0)return`${paths} changed`;return paths===
file||paths===finding.file?`its file ${paths} changed`:`${paths} changed, though not its own file`}function obstacleTo(finding,{
row},source,round){const doubt=doubtAbout2(finding,round);if(doubt!==void 0&&row!=="awaits_reviewer")return`it cannot be\
 told whether the author has changed its code, since ${doubt}`;if(source.origin==="file"&&source.state!=="complete")return source.
kind==="tool"?"the tool has not completed a run on this commit":"its reviewer has not completed a review of this commit";
if(row==="proof_holds")return obstacleInProof(finding,round);const resolved=sinceReport(finding,"thread");if(row==="awai\
ts_reviewer"){const unresolved=finding.keys&&source.origin==="bot"&&!resolved?.resolver&&!needsReviewer(finding);return`${source.
name} has not yet dropped it in a review of the change${unresolved?", and nobody has resolved its thread":""}`}if(wordOfReviewer(
finding))return`${source.name} has let go of it, but it is critical, and no code has changed`;const unchanged=reachOf(finding,
source)==="flagged"?"its flagged code has not changed, formatting and moves aside":"the author has changed no code since\
 it was reported, formatting and renames aside";if(sinceReport(finding,"withdrawn"))return`${source.name} withdrew it, b\
ut only a person releases a critical finding, and ${unchanged}`;if(sinceReport(finding,"green"))return`its test passes o\
nly since the test's own file was edited, and ${unchanged}`;if(!resolved?.resolver)return unchanged;const who=resolverIs(
resolved.by,source.name)?"which was told to":"who may not accept it";return`its thread was resolved by ${resolved.by??"s\
omeone"}, ${who}, and ${unchanged}`}function obstacleInProof({proofs,lost_test},{trials}){if(lost_test)return"the record\
 had no room to keep the test that proved it";switch(trials.ofProofs(proofs)?.result.state){case void 0:return"its prove\
r's evidence has not been tried";case"reproduced":return"the evidence that proved it still reproduces";case"unconfirmed":
return"its test is still red";case"not_reproduced":return"its evidence shows no fault, but no code has changed since it \
was last reported or red";default:return"the evidence that proved it has to run, and show no fault"}}function traceOf(finding,{row,state},head){const trace=finding.notes.flatMap(eventOf);const commit=(state==="closed"?closedOn(
finding):state==="free"&&trace.at(-1)?.commit)||head;trace.push({commit,event:row});return trace}var EVENTS={change:"cod\
e_changed",silence:"left_out",addressed:"addressed",withdrawn:"withdrawn",doubt:"commit_gone",lapse:"acceptance_lapsed"};
function eventOf(note){const{commit}=note;switch(note.saw){case"report":return{commit,event:note.cause,rule:note.assessed.
rule};case"answer":return{commit,event:"answered",rule:note.assessed?.rule};case"dispute":return{commit,event:"disputed",
by:note.by};case"thread":return note.resolver?{commit,event:"thread_resolved",by:note.by}:[];case"green":return{commit,event:note.
edited?"test_edited":"proof_green"};default:return{commit,event:EVENTS[note.saw]}}}function itemsOf({memory,findings},round){return findings.filter(finding=>isShown(finding,memory,round)).map(finding=>itemOf(
finding,memory,round))}function isShown(finding,{origin},round){const{state}=decideFinding(finding);const{outcome,rule}=assessmentOf(
finding);if(rule==="record_full")return state==="open";if(state!=="free"||finding.proofs||isBlockedByPerson(finding,round))
return true;if(isGap(finding)&&acceptanceOf(finding,round))return true;const isCurrent=origin==="file"?lastReport(finding).
commit===round.history.commit:!sinceReport(finding,"silence");if(outcome==="advisory")return isCurrent||codeChangeOf(finding,
round.history)!=="lines";return isCurrent&&origin!=="report"}function itemOf(finding,source,round){const{id,title,file,line,
end_line,category,critical,rule_id}=finding;const closing=decideFinding(finding);const proof=finding.proofs&&round.trials.
ofProofs(finding.proofs);const tried=shownTrial(finding,closing,proof,round);const{outcome,rule,why}=explainUntriedTest(
finding,closing,proof,round)??explainFinding(finding,closing,source,round);const dispute=standingDispute(finding,round.history);
const answer=standingAnswer(finding,round.history);const assessed=assessmentOf(finding).rule;const item={id,kind:assessed===
"record_full"?"record":assessed==="contract"?"contract":"finding",source:source.name,origin:source.origin,title,file,line,
end_line,category,critical,rule_id,outcome,rule,why,step:outcome==="ok"?void 0:stepFor(finding,closing,source,proof,round),
reason:outcome==="ok"?void 0:finding.reason,evidence:tried&&withNewTest(tried.result,tried.evidence),disputed:dispute&&{
by:dispute.by,reason:dispute.reason},unproven:source.kind==="opinion"&&rule!=="earlier_advice"&&isUnproven(finding,round)||
void 0,answer:answer&&{answer:answer.answer,reason:answer.reason},trace:traceOf(finding,closing,round.history.commit),acceptanceHolds:acceptance=>acceptanceReaches(
finding,acceptance),isDisputable:outcome==="blocking"&&!obstacleToDispute(finding,source,round),objectToDispute:command=>objectToDispute(
command,finding,source,round)};return item.kind==="finding"?applyRulings(item,finding,round):item}function applyRulings(item,finding,round){
const ruling=item.outcome==="ok"?void 0:rulingOn(finding,round);if(ruling)return{...item,outcome:"accepted",rule:"standi\
ng_ruling",why:`A standing ruling accepts it${ruling.until?` until ${ruling.until}`:""}: ${ruling.reason}`,step:void 0,unproven:void 0,
trace:item.trace?.with(-1,{commit:round.history.commit,event:"standing_ruling"})};const{file,rule_id,title}=finding;const lapsed=round.
rulings.find(({hasLapsed,covers})=>hasLapsed&&covers(finding));if(lapsed)return{...item,why:`${item.why} The standing ru\
ling on it lapsed after ${lapsed.until??""}.`};if(file===void 0||!mayBeRuled(finding))return item;return Object.assign(item,
{suggestRuling:reason=>({finding:rule_id??title,files:[file],reason})})}function shownTrial(finding,{state},proof,{trials,
history}){const isSaidNow=lastSaidOn(finding)===history.commit;const offer=trials.of(standingAnswer(finding,history)?.evidence??
finding.evidence);if(isRed(offer?.result)&&offer?.result.state===proof?.result.state)return offer;if(proof&&(isRed(proof.
result)||!isSaidNow||!finding.evidence))return proof;return offer?.result.state!=="not_run"||state==="open"&&(isSaidNow||
!isGap(finding))?offer:void 0}function explainUntriedTest(finding,{state,row},proof,{trials,history}){if(row==="released")
return void 0;const result=proof?.result.state;const isUntried=result==="not_run"&&state!=="open";const rule="evidence_n\
ot_run";if(isUntried&&trials.areAwaited)return{outcome:"pending",rule,why:"Its proof has not yet been tried on this comm\
it."};if(finding.lost_test&&assessmentOf(finding).outcome!=="blocking")return{outcome:"human",rule,why:"The record had n\
o room to keep the test that proved it, so that is no longer run."};const isReportedNow=assessmentOf(finding).outcome===
"blocking"&&lastSaidOn(finding)===history.commit;if(!isNewTest(proof?.evidence)||isReportedNow||!(isUntried||result==="i\
nconclusive"))return void 0;const lack=isUntried?"could not be run on this commit":"no longer fits the code, so it shows\
 nothing";return{outcome:"human",rule,why:`The test that the gate keeps for it ${lack}.`}}function stepFor(finding,{state,
row},source,proof,round){if(state==="free"&&!proof)return void 0;const{history}=round;const{name:name2,origin}=source;const awaitsFix=()=>state===
"open"&&!sinceReport(finding,"change")&&!findFix(finding,proof||source.kind==="tool"?"code":reachOf(finding,source),history);
if(finding.lost_test)return{action:"replace_proof"};if(proof?.result.no_longer_fits)return{action:"adapt_proof"};if(proof?.
result.state==="inconclusive"&&!awaitsFix())return{action:"restore_proof"};if(proof?.result.state==="not_run"&&!awaitsFix())
return{action:"run_proof",awaitsFix:state==="open"&&!codeChangeOf(finding,history)};if(state!=="open")return void 0;if(isDisputed(
finding,history))return stepForDispute(finding,round);if(row==="no_change"&&doubtAbout2(finding,round)!==void 0)return{action:"\
confirm_fix"};if(assessmentOf(finding).outcome==="blocking"&&origin==="file"&&source.state!=="complete")return{action:"r\
estore_source",source:name2,awaitsFix:proof?isRed(proof.result)||awaitsFix():codeChangeOf(finding,history)!=="lines"};return row===
"awaits_reviewer"&&origin==="bot"?{action:"await_bot",source:name2}:void 0}function stepForDispute(finding,{history,decisions}){
const answer=standingAnswer(finding,history);if(answer)return{action:answer.evidence&&!finding.proofs?"run_proof":"decid\
e_dispute"};const{commit,command}=standingDispute(finding,history)??{};const given=decisions.disputesOf(finding.id).find(
dispute=>decisionKey(dispute)===command);return{action:"answer_dispute",startsLater:commit===history.commit&&given?.line?.
place.kind!=="thread"}}var ROUNDS_WATCHED=4;var ROUNDS_WITH_BLOCKERS=3;var PLACE_LINES=10;var MOST_HOT_SPOTS=5;function outlookOf(record,round){
const{config,history}=round;const{budget}=config.regression;const sources=record.sources.filter(({name:name2,origin,kind})=>kind===
"opinion"&&origin!=="report"&&!sourceConfig(config,name2).ignore);return{sources:sources.map(({name:name2,origin,baseline,
reviews})=>{const changes=baseline===void 0?history.files:history.ownChangesSince(baseline);const changed=isUnknown(changes)?
changes:changes.map(({path:path2})=>path2);return{name:name2,origin,baseline,changed,reviewsLeft:budget===null?void 0:Math.
max(budget-reviews,0)}}),testRoundsLeft:Math.max(config.evidence.budget-record.test_rounds.length,0),rulings:round.rulings.
filter(({hasLapsed})=>!hasLapsed),hotSpots:hotSpots(record.findings,round)}}function hotSpots(findings,{timeline}){const commits=[
...new Set(timeline.rounds.map(({commit})=>commit).reverse())];if(commits.length<ROUNDS_WATCHED)return[];const watched=new Set(
commits.slice(0,ROUNDS_WATCHED));const recent=findings.filter(finding=>finding.line!==void 0&&watched.has(raisedOn(finding))&&
assessmentOf(finding).rule!=="outside_change");const roundsOf=some=>new Set(some.map(raisedOn)).size;return[...groupBy(recent,
({file})=>file)].filter(([file,inFile])=>file!==void 0&&roundsOf(inFile)>=ROUNDS_WITH_BLOCKERS).flatMap(([file="",inFile])=>{
const around=({line})=>inFile.filter(other=>linesApart({line},other)<=PLACE_LINES);const byLine=inFile.toSorted((a,b)=>(a.
line??0)-(b.line??0));const centre=byLine.find(finding=>roundsOf(around(finding))>=ROUNDS_WITH_BLOCKERS);return centre?`${file}\
 has drawn new blockers around line ${centre.line??0} in ${roundsOf(around(centre))} of the last ${ROUNDS_WATCHED} round\
s. Patching it is not converging: rethink that code, or ask a person.`:[]}).slice(0,MOST_HOT_SPOTS)}function applyProofs(before,offers,source,round){const{trials,history}=round;const red=[...(before.proofs??[]).map(({evidence})=>evidence),
...offers].flatMap(offer=>{const result=trials.of(offer)?.result;return offer&&result&&isRed(result)?[{evidence:keptCopy(
offer,result),red_on:[history.commit]}]:[]});const proofs=unitedProofs(before.proofs,red);if(!proofs)return before;const isKeptAgain=proofs.
length>(before.proofs?.length??0);const finding={...before,proofs,lost_test:isKeptAgain?void 0:before.lost_test};const mayClose=source.
origin!=="file"||source.state==="complete";return noteRed(mayClose?noteGreen(finding,round):finding,round)}function noteRed(finding,{
trials,history}){const gravest=trials.ofProofs(finding.proofs);if(!gravest||!isRed(gravest.result))return finding;const[
last,{state,row}]=[assessmentOf(finding),decideFinding(finding)];const isBlocking=last.outcome==="blocking"&&(state==="o\
pen"||row==="released");if(isBlocking&&gravest.result.state==="unconfirmed")return finding;const why=isBlocking?"It is s\
till open: the evidence that proved it still reproduces.":"The evidence that proved it is red again.";const assessed=isGap(
finding)&&gravest.result.state==="reproduced"?{outcome:"blocking",rule:"carried_forward",why}:judgeByEvidence(gravest);const isNoted=lastReport(
finding).commit===history.commit&&(isBlocking||state!=="free"&&last.rule===assessed.rule&&lastReport(finding).assessed.why===
assessed.why);return isNoted?finding:noteReport(finding,"proof_red",assessed,history)}function noteGreen(finding,{trials,
history}){const proofs=decidingProofs(finding);const isGreen=trials.ofProofs(proofs)?.result.state==="not_reproduced";if(!isGreen||
finding.lost_test||decideFinding(finding).row!=="proof_holds")return finding;const fix=sinceReport(finding,"change")??findAnyChange(
finding,history);if(isUnknown(fix))return noteDoubt(finding,fix,history);if(!fix)return finding;const green={commit:history.
commit,saw:"green"};return proofs.some(proof=>wasEdited(proof,finding,history))?withNote(finding,{...green,edited:true}):
withNote(noteFix(finding,fix,history),green)}function findAnyChange(finding,history){const{commit,merge_base,file,blob}=anchorOf(
finding);if(file!==void 0&&versionOf(history.tree.get(file))!==blob)return{files:[{path:file,blob}]};for(const changesSince of[
()=>history.ownChangesSince(commit,merge_base),()=>history.changesWithModesSince(commit)]){const changes=changesSince();
if(isUnknown(changes))return changes;const code=changes.filter(({path:path2,before,after})=>!history.isDocs(path2)&&versionOf(
before)!==versionOf(after));if(code.length>0)return{files:formerVersions(code)}}return void 0}function wasEdited({evidence,
red_on},finding,history){if(isNewTest(evidence))return false;const redOn=red_on.at(-1)??anchorOf(finding).commit;const changes=history.
changesSince(redOn);if(isUnknown(changes))return true;const names=("command"in evidence?evidence.command:`${evidence.file??
""} ${evidence.test}`).split(/[\s:"']+/).map(word=>word.replace(/^\.\//,""));const isNamed=path2=>path2!==finding.file&&
names.some(name2=>name2.includes(".")&&`/${path2}`.endsWith(`/${name2}`));if(changes.some(({path:path2})=>isNamed(path2)||
"test"in evidence&&path2===evidence.file))return true;if("command"in evidence||evidence.file!==void 0)return false;const title=evidence.
test.split(/ > |::|#/).at(-1)??"";const own=history.ownChangesSince(redOn);return isUnknown(own)||own.some(({path:path2,
before})=>!history.isDocs(path2)&&history.objects.text(before)?.includes(title))}function settleOnHead({memory,findings},round){const{history}=round;return{memory,findings:findings.map(before=>{const watched=watchCode(
followFinding(before,history),memory,history,round);if(memory.kind==="tool")return watched;const answered=applyAdaptedTest(
applyAnswers(noteDispute(watched,memory,round),round),round);return applyProofs(answered,offersOf(answered,round),memory,
round)})}}function offersOf(finding,{history}){const fromProver=finding.proofs?void 0:standingAnswer(finding,history)?.evidence;
if(!finding.evidence)return fromProver?[fromProver]:[];const{outcome}=assessmentOf(finding);const isOffered=outcome!=="i\
nfo"&&decideFinding(finding).state!=="closed"&&(lastSaidOn(finding)===history.commit||outcome==="human"&&!finding.proofs);
return[fromProver??[],isOffered?finding.evidence:[]].flat()}function judgeFindings(round,reports){const{active,ignored}=judgeSources(round);const threads=new Map(round.facts.bots.flatMap(
({reviews})=>reviews.flatMap(({findings:findings2})=>findings2)).map(({key,thread})=>[key,thread]));const items=active.flatMap(
source=>{if(source.memory.origin!=="bot")return itemsOf(source,round);const keys=new Map(source.findings.map(({id,keys:keys2})=>[
id,keys2?.at(-1)]));return itemsOf(source,round).map(item=>{const thread=threads.get(keys.get(item.id)??"");return{...item,
thread:thread?.id,thread_url:thread?.url}})});const sources=[...active,...reports,...ignored];const findings=sources.flatMap(
source=>source.findings);return{items,notes:[...describeUnusedAnswers([...active,...reports].flatMap(source=>source.findings),
round),...active.flatMap(source=>describeUnfitIds(source,round)),...hotSpots(findings,round)],remember:{sources:sources.
map(({memory})=>memory),findings,evidence:round.trials.all,test_rounds:testRounds(findings,round)}}}function describeUntriedEvidence({
title,evidence,rule}){const isUntriedProof=evidence?.state==="not_run"&&rule==="closed";if(evidence?.state!=="inconclusi\
ve"&&!isUntriedProof)return[];const lack=isUntriedProof?"was not tried again on this commit":"was inconclusive";return[`\
The evidence for "${clip(title,80)}" ${lack}. ${evidence.detail??""}`.trim()]}function describeUnfitIds({memory,findings},{
history}){const ids=findings.flatMap(finding=>{const{id,given_id:given}=finding;return given!==void 0&&given.toLowerCase()!==
id&&lastSaidOn(finding)===history.commit?`"${clip(given,40)}"`:[]});return ids.length>0?[`${memory.name} gave the id ${listed(
ids)}, which fits none of its items in that file and was ignored.`]:[]}function testRounds(findings,{previous,history}){
const earlier=new Set(previous.findings.filter(isGap).map(({id})=>id));const hasOpened=findings.some(finding=>finding.proofs?.
some(({evidence})=>isNewTest(evidence))&&!earlier.has(finding.id)&&assessmentOf(finding).rule==="evidence");const rounds=previous.
test_rounds;return hasOpened&&rounds.at(-1)!==history.commit?[...rounds,history.commit]:rounds}function evidenceWanted(round,reports){
const{commit}=round.history;const ranked=[...judgeSources(round).active,...reports].filter(({memory})=>memory.kind==="op\
inion").flatMap(({memory,findings})=>findings.filter(finding=>isShown(finding,memory,round))).flatMap(finding=>{const blocksAlready=assessmentOf(
finding).outcome==="blocking"&&lastSaidOn(finding)===commit;const rank=acceptanceOf(finding,round)?2:Number(blocksAlready);
const proofs=(finding.proofs??[]).filter(({red_on})=>!red_on.includes(commit));const offers=[...offersOf(finding,round),
...adaptedTestsToTry(finding,round)];return[...proofs.map(({evidence})=>evidence),...offers].map(offer=>({offer,rank}))}).
filter(({offer})=>!round.trials.wasTried(offer)).sort((a,b)=>a.rank-b.rank);return[...new Map(ranked.map(({offer})=>[evidenceKey(
offer),offer])).values()]}function offersEvidence({facts,previous,answers}){const hasOffer=({evidence,proofs,notes})=>(evidence??
proofs??notes?.find(note=>"evidence"in note&&note.evidence))!==void 0;return answers.size>0||[...facts.reviews,previous].
some(({findings})=>findings.some(hasOffer))}function judgeSources(round){const{facts,config,previous}=round;const bySource=groupBy(
previous.findings,({source})=>source);const sources=sourcesOf(round).map(memory=>({memory,findings:bySource.get(memory.name)??
[]}));const isIgnored2=({memory})=>sourceConfig(config,memory.name).ignore;const heeded=sources.filter(source=>!isIgnored2(
source));const bots=judgeBotSources(heeded.filter(({memory})=>memory.origin==="bot"),round);const active=heeded.map(source=>{
const{name:name2}=source.memory;const review=facts.reviews.find(each=>sameLogin(each.source,name2));return settleOnHead(
bots.find(({memory})=>memory.name===name2)??judgeFileSource(source,review,round),round)});return{active,ignored:sources.
filter(isIgnored2)}}function sourcesOf({facts,config,previous}){const withFindings=new Set([...previous.findings,...previous.
manual].map(({source})=>source));const isOfThisCommit=previous.full_run_on===facts.pull.head||facts.mode==="recheck";const remembered2=previous.
sources.filter(({name:name2,origin,content})=>origin!=="report"&&(content!==void 0||withFindings.has(name2)||isOfThisCommit));
const required2=Object.entries(config.sources).filter(([,{required:required3,skip_authors}])=>required3&&!skip_authors.some(
login=>sameLogin(login,facts.pull.author)));const named2=(name2,origin)=>previous.sources.find(source=>source.name===name2)??
newSource(name2,origin);const sources=[...remembered2,...facts.reviews.map(({source})=>named2(source,"file")),...facts.bots.
map(({login})=>named2(login,"bot")),...required2.map(([name2])=>named2(name2,isBot(name2)?"bot":"file"))];return[...groupBy(
sources,({name:name2})=>name2.toLowerCase()).values()].flatMap(spellings=>spellings.slice(0,1)).sort((a,b)=>a.name<b.name?
-1:1)}var roundWithoutPullRequest=(inPlay,history,config)=>({facts:{gsd:{inPlay,idle:[]}},config,history,decisions:new Decisions,
ids:new IdPool([]),previous:EMPTY_RECORD,timeline:new Timeline([],{head:history.commit,mergeBase:history.mergeBase,headSince:"",
commitAuthors:[]}),trials:new Trials({head:history.commit,tried:[],isRecheck:false},EMPTY_RECORD,0),rulings:[],answers:new Map});import{basename,dirname}from"node:path/posix";var ROLES=[["reports",/VERIFICATION\.md$/],["uats",/UAT\.md$/],["summaries",/(?<![A-Za-z])SUMMARY(?:-\d.*)?\.md$/],["pla\
ns",/(?<![A-Za-z])PLAN(?:-\d.*)?(?<!-(?:REVIEW|CHECK|OUTLINE|NOTE)S?|\.pre-bounce)\.md$/],["uats",/(?<![A-Za-z])UAT(?![A-Za-z]).*\.md$/]];
var PHASE_FOLDER=/^([^/]+\/)??(workstreams\/[^/]+\/)?(?:(phases|quick)\/|(?:milestones|archived?)(?:\/|$))/;var phaseFolderOf=file=>dirname(
file).replace(/\/plans$/,"");var enclosingPhaseOf=file=>/^(.*\b(?:phases|quick)\/(?:[A-Z]+-)?\d[^/]*)\/./.exec(phaseFolderOf(
file))?.[1];function locate(file,path2=phaseFolderOf(file)){const start=`/${file}`.lastIndexOf("/.planning/");const role=start<
0?void 0:ROLES.find(([,name2])=>name2.test(basename(file)))?.[0];if(!role)return void 0;const root=file.slice(0,start);const planning=`${root}\
.planning/`;const[known2,project="",workstream="",active]=PHASE_FOLDER.exec(path2.slice(planning.length))??[];if(!known2&&
(role==="plans"||role==="summaries"))return void 0;if(!known2||active)return{path:path2,activePath:path2,key:path2,root,
kind:active==="phases"?"phase":"task",role};const activePath=`${planning}${project}${workstream}${/\bquick$/.test(dirname(
path2))?"quick":"phases"}/${basename(path2)}`;const key=project?path2:`${planning}phases/${basename(path2)}`;return{path:path2,
activePath,key,root,kind:"archived",role}}function foldersAmong(paths,changes){const located=[...paths].sort().flatMap(file=>{
const location=locate(file);return location?{file,...location}:[]});const verified=new Set(located.flatMap(({role,path:path2})=>role===
"reports"?path2:[]));const files=located.map(each=>{const phase=each.role==="uats"||verified.has(each.path)?void 0:enclosingPhaseOf(
each.file);return phase===void 0?each:{...each,...locate(each.file,phase)}});const added=new Set(changes.flatMap(({path:path2,
before})=>before?[]:path2));const isNew=path2=>added.has(path2)&&removedTwin(path2,changes)===void 0;return[...groupBy(files,
({path:path2})=>path2).values()].flatMap(([first2,...rest])=>{if(!first2)return[];const{file,role,...location}=first2;const of=wanted=>[
first2,...rest].flatMap(each=>each.role===wanted?each.file:[]);const[plans,summaries]=[of("plans"),of("summaries")];const isBuiltHere=location.
kind==="archived"&&plans.some(plan=>added.has(plan))&&summaries.some(isNew);return{...location,kind:!isBuiltHere?location.
kind:dirname(location.activePath).endsWith("quick")?"task":"phase",name:basename(location.path),reports:of("reports"),uats:of(
"uats").sort((a,b)=>Number(hasSuffix(a))-Number(hasSuffix(b))),plans,summaries}})}var reportName=(folder,path2)=>`${folder.
key}/${basename(path2)}`;var hasSuffix=uat=>!uat.endsWith("UAT.md");function foldersInPlay(changes){const files=changes.
filter(({path:path2})=>(locate(path2)?.role??"plans")!=="plans");const moved2=new Set([...movedFiles(files)].flat());const touched=files.
map(({path:path2})=>path2).filter(path2=>!moved2.has(path2));return new Set(touched.flatMap(path2=>[phaseFolderOf(path2),
enclosingPhaseOf(path2)??[]].flat()))}function formerPath(file,changes){const location=locate(file);const beforeArchiving2=location?.
kind==="archived"?`${location.activePath}/${basename(file)}`:void 0;return removedTwin(file,changes)??beforeArchiving2}function removedTwin(file,changes){
const location=locate(file);const added=location&&changes.find(({path:path2,before})=>path2===file&&!before)?.after;if(!added)
return void 0;const removed=changes.filter(({path:path2,after})=>!after&&locate(path2)?.role===location.role);const ofPhase=removed.
filter(({path:path2})=>slugOf(locate(path2)?.path??"")===slugOf(location.path));const twin=removed.find(({before})=>before?.
blob===added.blob)??ofPhase.find(({path:path2})=>basename(path2)===basename(file))??ofPhase.find(({path:path2})=>location.
role!=="summaries"||planNumber(path2)===planNumber(file));return twin?.path}function folderOnBase(folder,onBase,changes){
const formerFolders=[...folder.reports,...folder.uats,...folder.summaries].flatMap(file=>locate(removedTwin(file,changes)??
"")?.path??[]).filter(path2=>slugOf(path2)===slugOf(folder.path));const former=[folder.path,...formerFolders].map(path2=>onBase.
find(other=>other.path===path2)).find(Boolean);return former&&{...former,key:folder.key}}var slugOf=folder=>basename(folder).
replace(/^[\d.]+-/,"");var nameOf2=path2=>/\/(?:PLAN|SUMMARY)\.md$/.test(path2)&&enclosingPhaseOf(path2)!==void 0?`${basename(
dirname(path2))}-${basename(path2)}`:basename(path2);var partsOfName=path2=>basename(nameOf2(path2),".md").split("-").filter(
part=>part!=="PLAN"&&part!=="SUMMARY");function numbersIn(path2){const[parts,ofFolder]=[partsOfName(path2),partsOfName(phaseFolderOf(
path2))];const hasPrefix=parts.length>2&&parts[0]===ofFolder[0]&&parts[1]===ofFolder[1];const start=hasPrefix&&/^\d/.test(
parts[2]??"")?1:0;return parts.slice(start,start+2).filter(part=>/^\d/.test(part))}var planNumber=path2=>numbersIn(path2).
at(-1)?.replace(/^0+/,"")??partsOfName(path2).join("-");function isExecuted(plans,summaries){const mostNumbers=plans.reduce(
(most,plan)=>Math.max(most,numbersIn(plan).length),0);const last=plans.filter(plan=>numbersIn(plan).length===mostNumbers).
map(planNumber).sort((a,b)=>a.localeCompare(b,"en",{numeric:true})).at(-1);const isOfPhase=summary=>{const prefix=nameOf2(
summary).replace(/SUMMARY\.md$/,"");return plans.every(plan=>nameOf2(plan).startsWith(prefix)&&nameOf2(plan)!==`${prefix}\
PLAN.md`)};return summaries.some(summary=>planNumber(summary)===last||isOfPhase(summary))}var isOwnReport=report=>/^(?:\d[^-]*-)?VERIFICATION\.md$/.
test(basename(report));var plansAndSummaries=({path:path2,plans,summaries})=>[...plans,...summaries].filter(file=>phaseFolderOf(
file)===path2);function artifactsOf(folder,report){const all=[...folder.plans,...folder.summaries];const plan=report.replace(
/VERIFICATION\.md$/,"PLAN.md");const isOfOnePlan=folder.reports.length>1&&folder.plans.includes(plan);return isOfOnePlan?
all.filter(path2=>planNumber(path2)===planNumber(plan)):all}function roadmapsOf({path:path2,root}){const above=dirname(path2);
const own=above.endsWith("-phases")?above.replace(/phases$/,""):`${dirname(above)}/`;return[`${own}ROADMAP.md`,`${root}.\
planning/ROADMAP.md`]}function verificationsOf({versions,cutShort}){const verifications=[];const seen=new Set;for(const{commit,blob,content}of versions.
toReversed()){if(isUnknown(content))continue;const stamp=[content.verified,content.score,content.digest];const latest=verifications.
at(-1);const isNew=!seen.has(blob)&&stamp.some((value,key)=>value!==void 0&&value!==latest?.stamp[key]);seen.add(blob);if(latest&&
!isNew)latest.editions.push(content);else verifications.push({stamp,commit:latest?commit:cutShort??commit,editions:[content]})}
return verifications.reverse()}var lastEdition=({editions})=>editions.at(-1)??editions[0];var fingerprintedEdition=({editions})=>editions.
findLast(({fingerprint})=>fingerprint!==void 0)??editions[0];var isStamped=({stamp})=>stamp.some(value=>value!==void 0);
var stampId=({stamp})=>itemId(...stamp.map(value=>value??""));function traceVerifications(report,history){const[newest,...older]=verificationsOf(
report).map((verification,place,all)=>{const earlier=all.slice(place+1);const previous=earlier.find(isStamped);return{verification,
earlier,get baseline(){return previous?baselineAfter(previous,history):report.cutShort}}});return newest&&[newest,...older]}
function baselineAfter({commit,editions:[report]},{objects}){if(isUnknown(commit))return commit;const{verified="",verifiedAt}=report;
if(verifiedAt===void 0)return unknown(`the previous report's verified, "${clip(verified,40)}", is not a time`);if(isUnknown(
report.gaps))return unknown(`in the previous report, ${report.gaps.unknown}`);const[parent]=commit.parents;const ancestry=parent===
void 0?[]:objects.ancestry(parent);const ancestors=new Map((isUnknown(ancestry)?[]:ancestry).map(each=>[each.sha,each]));
let candidate=ancestors.get(parent??"");while(candidate&&Date.parse(candidate.authoredAt)>verifiedAt)candidate=ancestors.
get(candidate.parents[0]??"");return candidate?.sha??unknown(`no commit shortly before ${shortSha(commit.sha)} is as old\
 as its report's verified, ${clip(verified,40)}`)}function worksheetsAmong(reports){const silent=reports.filter(({path:path2,versions})=>!isOwnReport(path2)&&versions.every(
({content})=>!isUnknown(content)&&content.isSilent));return silent.length<reports.length?silent.map(({path:path2})=>path2):
[]}function whyReportIsDue({folder,plans,roadmap}){const live=plans.flatMap(({path:path2,content})=>!isUnknown(content)&&
content.isSuperseded?[]:path2);if(folder.kind!=="phase")return void 0;if(isExecuted(live,folder.summaries))return`The la\
st plan in ${folder.path} has its summary`;return roadmap.isTicked&&live.length>0?`The roadmap ticks ${folder.path} off`:
void 0}function isVerifiedAnew({reports}){return reports.some(report=>{const{content,onBase}=report;if(content===onBase)
return false;if(!onBase||isUnknown(onBase)||isUnknown(content))return true;const isEdit=verificationsOf(report)[0]?.editions.
includes(onBase);return!isEdit||JSON.stringify(content.status)!==JSON.stringify(onBase.status)})}import{basename as basename2,dirname as dirname2,normalize}from"node:path/posix";var NamedFiles=class _NamedFiles{#names;#byBaseName;#history;#matches;#counts;#exist;constructor(names,history,counts=()=>true){
this.#names=names;this.#byBaseName=groupBy(names,baseName);this.#history=history;this.#matches=pathsNamed(names,path2=>history.
inPullRequest(path2)||history.tree.has(path2));this.#counts=counts}has=path2=>{const refersToPath=name2=>name2!==path2&&
(path2.endsWith(`/${name2}`)||rootedPath(name2)!==name2)&&this.#resolve(name2).includes(path2);return this.#counts(path2)&&
(this.#matches(path2)||!!this.#byBaseName.get(baseName(path2))?.some(refersToPath))};only(counts){return new _NamedFiles(
this.#names,this.#history,path2=>this.#counts(path2)&&counts(path2))}changedSince(commit){const older=this.#history.objects.
tree(commit);if(isUnknown(older))return older;return difference(older,this.#history.tree,this.#places()).filter(({path:path2,
before,after})=>before?.blob!==after?.blob&&this.has(path2)).map(({path:path2})=>path2)}exist(){const{files,tree}=this.#history;
const hasNamedFile=place=>tree.has(place)?this.has(place):(place===""||tree.isFolder(place))&&tree.paths(place).some(this.
has);return this.#exist??=files.some(({path:path2})=>this.has(path2))||this.#places().some(hasNamedFile)}#places(){const{
files,tree}=this.#history;const names=this.#names.filter(name2=>!name2.startsWith("!"));if(names.length===0)return this.#names.
length>0?[""]:[];const isVague=name2=>fixedPart(name2)===name2&&!tree.isFolder(/^\/?[^/]*/.exec(name2)?.[0]??name2);return[
...names.flatMap(name2=>isVague(name2)?this.#resolve(name2):[]),...names.map(fixedPart),...files.map(({path:path2})=>path2).
filter(this.has)]}#resolve(name2){const found=this.#history.resolve(name2);return isUnknown(found)?found.candidates:[found]}};
function coverageOf(named2,history){const isOwnCode=path2=>history.inPullRequest(path2)&&history.isCode(path2);return{has:path2=>named2.
has(path2)||isOwnCode(path2)&&!named2.exist(),changedSince(commit){if(commit===void 0)return unknown("the gate has no re\
cord of which commit was tested");const changed=named2.changedSince(commit);return isUnknown(changed)||changed.length>0||
named2.exist()?changed:codeChangedSince(commit,history)}}}function codeChangedSince(commit,history){const then=history.asOf(
commit);const files=[...history.files,...isUnknown(then)?[]:then.files];const code=[...new Set(files.map(({path:path2})=>path2))].
filter(path2=>history.isCode(path2));return code.sort().filter(path2=>history.fileChangedSince(commit,path2)!==false)}function pathInRepository({root},name2){const path2=normalize(name2.replaceAll("\\","/"));return/^(?:[a-z]:|\.\.)?\//i.test(
path2)?path2:root+path2}function isBookkeeping(folder,path2){const above=dirname2(folder.activePath);return[`${folder.root}\
.planning`,basename2(above)==="phases"&&dirname2(above)].includes(dirname2(path2))}var afterArchiving=({path:path2,activePath},file)=>moved(
file,dirname2(activePath),dirname2(path2));var beforeArchiving=({path:path2,activePath},file)=>moved(file,dirname2(path2),
dirname2(activePath));var moved=(file,from,to)=>file.startsWith(`${from}/`)?to+file.slice(from.length):file;var coveredFiles=(folder,report)=>report.
coveredFiles.map(name2=>afterArchiving(folder,pathInRepository(folder,name2))).filter(path2=>!isBookkeeping(folder,path2));
function plannedNames({folder,plans}){return plans.flatMap(({content})=>isUnknown(content)||isUnknown(content.files)?[]:
content.files).map(name2=>pathInRepository(folder,name2)).filter(path2=>!isPlanning(path2)&&!path2.startsWith("!"))}function standInFor(phase){
const planned=plannedNames(phase);return planned.length>0?planned:["**"]}function coveredBy(phase,report,history){const covered=report?
coveredFiles(phase.folder,report):[];return covered.length>0?new NamedFiles(covered,history):new NamedFiles(plannedNames(
phase),history,path2=>!isPlanning(path2))}import{dirname as dirname3}from"node:path/posix";var hadGaps=({findings},{key})=>findings.some(finding=>dirname3(finding.source)===key&&assessmentOf(finding).outcome!=="\
advisory");var outlastsReport=finding=>finding.proofs!==void 0||finding.lost_test===true||waitsForProof(assessmentOf(finding));
function judgeDeparted(judged,round){const{previous,history}=round;const sources=[];const items=[];for(const memory of previous.
sources){if(memory.origin!=="report"||judged.some(source=>source.memory.name===memory.name))continue;const all=previous.
findings.filter(({source})=>source===memory.name);const silence={history,findings:[],others:[],precedes:()=>false,isNewSince:()=>false,
judge:()=>MINOR,covers:()=>true};const findings=applyReview({memory,findings:all.filter(outlastsReport)},silence,round);
const lasting=settleOnHead({memory,findings},round);sources.push({memory,findings:[...lasting.findings,...all.filter(each=>!outlastsReport(
each))]});items.push(...itemsOf(lasting,round))}return{sources,items}}var known=list=>isUnknown(list)?[]:list;var MOST_REFUSALS=50;function listedRefusals(refused,applied,isItem,{facts,config}){const isOpen4=stillOpen(applied,isItem);
const open=[...groupBy(refused,({line})=>line).values()].filter(([first2])=>first2&&isOpen4(first2)).flatMap(ofLine=>[...new Map(
ofLine.map(refusal=>[refusal.objection.why,refusal])).values()]).sort((a,b)=>oldestFirst(a.line.comment.createdAt,b.line.
comment.createdAt));const isOutsiders=({line})=>objectionToHolding(line.comment.author,facts,config)!==void 0;const kept=new Set(
[...open.filter(isOutsiders),...open.filter(refusal=>!isOutsiders(refusal))].slice(-MOST_REFUSALS));return open.filter(refusal=>kept.
has(refusal)).map(({line:{comment,text},objection:{why,instead}})=>{const command=clip(`/gate ${text}`.trim(),200);return{
by:comment.author,command,why,...instead&&instead!==command&&{instead},url:comment.url}})}function stillOpen(applied,isItem){
const decided=applied.filter(({verb})=>DECIDING.includes(verb));const lastOn=new Map(decided.map(({id,verb,at})=>[id??verb,
at]));const lastBy=new Map(decided.map(({by,at})=>[by.toLowerCase(),at]));return({line:{comment,text,verb},subject})=>{const named2=verb===
"override"?[verb]:text.split(/[\s,:`"]+/).filter(isItem);if(named2.length===0&&subject!==void 0)named2.push(subject);const times=named2.
length>0?named2.map(id=>lastOn.get(id)):[lastBy.get(comment.author.toLowerCase())];return times.some(at=>at===void 0||!isBefore(
comment.createdAt,at))}}var MOST_REFUSED_KEYS=300;var FORGOTTEN={kind:"finding",source:"gate",title:"An item of an earlier report, whose words t\
he gate has not kept"};function applyDecisions(drafts,round){const{previous,decisions}=round;const byId=new Map(drafts.map(
draft=>[draft.id,draft]));const known2=new Set([...previous.shown??[],...previous.decisions.map(({id})=>id)]);const hasForgotten=[
previous.has_shed,previous.abridged,previous.lost_on].some(Boolean);const refused=[...decisions.refused];const applied=[];
for(const decision of decisions.all){const{id,verb,line}=decision;const draft=id===void 0?void 0:byId.get(id);if(verb===
"block"&&hasForgotten)known2.add(id);const objection=objectionTo(decision,draft,known2.has(id));if(objection&&line)refused.
push({line,objection,key:verb==="dispute"?decisionKey(decision):void 0});else applied.push(remembered(decision,draft))}const all=[
...drafts,...blockedButUnlisted(applied,byId,round)];const refusedKeys=[...new Set([...previous.refused??[],...refused.flatMap(
({key})=>key??[])])];return{refusedKeys:refusedKeys.length>0?refusedKeys.slice(-MOST_REFUSED_KEYS):void 0,items:all.map(
draft=>decide(draft,round)),refusals:listedRefusals(refused,applied,id=>byId.has(id),round),applied,released:drafts.filter(
draft=>blockedUntilAccepted(draft,round)).map(({id})=>id)}}function objectionTo(decision,draft,wasShown){const{id,verb}=decision;
if(id===void 0)return void 0;if(!draft)return wasShown?void 0:unknownId(verb,id);if(draft.rule==="awaiting_run")return{why:"\
Nobody can stand in for the gate itself: run its workflow."};if(verb==="dispute")return draft.objectToDispute?draft.objectToDispute(
decision):notAFinding(draft);if(appliesTo(decision,draft.kind))return void 0;return{why:`${id} is not a manual test.`,instead:usageFor(
verb==="pass"?"accept":"block",[id])}}function notAFinding({id,kind}){const why=kind==="debt"?`${id} is a debt marker, w\
hich is a fact. Do the work, name an issue on the same line`:`${id} is no reviewer's finding, so a prover has no say on \
it. Take the step that the report gives`;return{why:`${why}, or ask a maintainer to accept it.`,instead:usageFor("accept",
[id])}}function decide({acceptanceHolds=()=>true,objectToDispute:objectToDispute2,suggestRuling,...item},{decisions,history}){
if(item.rule==="awaiting_run"||!decisions.concern(item.id))return item;const traceEndingIn=(event,{by})=>item.trace?.with(
-1,{commit:history.commit,event,by});const{hold,releases}=decisions.on(item.id,item.kind);const acceptances=releases.filter(
({verb})=>verb==="accept");const acceptance=acceptances.find(acceptanceHolds);if(acceptance&&(item.outcome!=="ok"||item.
kind==="finding")){const why=`Accepted by ${acceptance.by}${acceptance.selfAttested?" (self-attested)":""}: ${acceptance.
reason}`;return{...item,...attribution(acceptance),outcome:"accepted",rule:"human_accept",why,step:void 0,trace:traceEndingIn(
"released",acceptance),suggestedRuling:suggestRuling?.(acceptance.reason)}}if(hold?.verb==="block"&&releases.length===0){
const why=`Blocked by ${hold.by}: ${hold.reason}`;return{...item,...attribution(hold),outcome:"blocking",rule:"human_blo\
ck",why,isDisputable:false,step:void 0,trace:traceEndingIn("blocked",hold)}}const[lapsed]=acceptances;return lapsed&&item.
outcome!=="ok"?{...item,why:`${item.why} The acceptance by ${lapsed.by} was for earlier code.`}:item}var attribution=({by,
selfAttested})=>({decided_by:by,...selfAttested&&{self_attested:true}});function blockedUntilAccepted({id,kind,outcome,acceptanceHolds=()=>true},{
facts,decisions}){if(!decisions.concern(id))return false;const{hold,releases}=decisions.on(id,kind);const first2=releases.
findLast(release=>release.verb==="accept"&&acceptanceHolds(release));return first2?.givenOn===facts.pull.head&&(outcome===
"blocking"||hold?.verb==="block")}function blockedButUnlisted(applied,listed2,{decisions}){const unlisted=new Map(applied.
flatMap(({id,item})=>id===void 0||!item||listed2.has(id)?[]:[[id,item]]));return[...unlisted].filter(([id,{kind}])=>{const{
hold,releases}=decisions.on(id,kind);return hold?.verb==="block"&&releases.length===0}).map(([id,item])=>({...item,id,outcome:"\
blocking",rule:"human_block",why:""}))}function remembered({givenOn,selfAttested,line,...decision},draft){if(decision.verb===
"dispute")return{...decision,reason:""};if(decision.verb!=="block")return decision;if(!draft)return{item:FORGOTTEN,...decision};
const{kind,source,title,file}=draft;return{...decision,item:{kind,source,title:clip(title,200),file,line:draft.line}}}function judgeTest(test2,{decisions,config,history}){const{id,source,expected,why_human,coverage,row}=test2;const item={
id,kind:"manual",source,title:test2.test,expected,why_human,uat_row:row?.number};const changeSince=commit=>{const changed=coverage.
changedSince(commit);return isUnknown(changed)?changed:listed(changed)||void 0};const{hold,releases}=decisions.on(id,"ma\
nual");const passes2=releases.filter(({verb})=>verb==="pass").map(pass=>({commit:pass.givenOn,at:pass.at,origin:`by ${pass.
by}`,fields:attribution(pass)}));const failure=hold?.verb==="fail"&&passes2.length===0?hold:void 0;if(failure&&typeof changeSince(
failure.givenOn)!=="string"){const why2=`Failed for ${failure.by}: ${failure.reason}`;return{...item,...attribution(failure),
outcome:"blocking",rule:"human_block",why:why2}}if(row&&config.humans.trust_uat_files){passes2.push({commit:row.recorded?.
sha,at:row.recorded?.authoredAt,origin:`in UAT row ${row.number}`,fields:{self_attested:true}})}const[newest]=passes2;const isUnread=newest&&
history.objects.isProvisional(()=>changeSince(newest.commit));const valid=isUnread?void 0:passes2.find(({commit})=>changeSince(
commit)===void 0);if(valid){const why2=`Passed ${describe(valid)}${valid.fields.self_attested?" (self-attested)":""}, an\
d the code under it has not changed.`;return{...item,...valid.fields,recorded_at:valid.at,outcome:"ok",rule:"human_verif\
ied",why:why2}}const change=newest&&!failure?changeSince(newest.commit):void 0;if(newest&&change!==void 0){const why2=isUnknown(
change)?`It cannot be told whether the code changed since the pass ${describe(newest)}: ${change.unknown}.`:`${change} c\
hanged since the pass ${describe(newest)}.`;return{...item,recorded_at:newest.at,outcome:"human",rule:"retest",why:why2,
retest_reason:why2}}let why="Nobody has passed this test yet.";if(failure)why=`It failed for ${failure.by} (${failure.reason}\
), and the code under it has changed since.`;else if(row)why=`UAT row ${row.number} says that it passed, but humans.trus\
t_uat_files is false.`;return{...item,outcome:"human",rule:"untested",why}}var describe=({origin,at})=>at===void 0?origin:
`${origin} on ${at}`;function coverageFor(folder,report,{history},standIn){const isCode=path2=>history.isCode(path2);const covered=report?coveredFiles(
folder,report).filter(isCode):[];return coverageOf(new NamedFiles(covered.length>0?covered:standIn,history,isCode),history)}
function coverageOfTest({covers},{folder,coverage},{history}){const named2=covers.map(path2=>pathInRepository(folder,path2));
return named2.length>0?coverageOf(new NamedFiles(named2,history),history):coverage}function judgePhaseTest(test2,context,round){
const{folder,source}=context;const{row,name:name2}=test2;const idOf=words=>itemId("phase test",folder.key,titleKey(words));
const ids=[name2,row?.name??name2,...test2.formerNames??[]].map(idOf);const asked={id:ids.find(id=>round.decisions.concern(
id))??idOf(name2),source,test:row?.name??name2,expected:test2.expected??row?.expected,why_human:test2.whyHuman,coverage:coverageOfTest(
test2,context,round),row:row?.verdict==="pass"?row:void 0};const item={...judgeTest(asked,round),file:row?.file??source,
line:row?.line,uat_row:row?.isGap?void 0:row?.number,reason:test2.steps};if(item.outcome!=="human")return item;const speaker=row?.
isGap?"Its entry under Gaps":`UAT row ${row?.number??""}`;const said=row&&row.verdict!=="pass"?` ${speaker} says "${clip(
row.result,80)}".`:"";return{...item,why:item.why+said,step:round.config.humans.trust_uat_files?stepFor2(test2,folder):void 0}}
function stepFor2({row},{path:folder}){if(row?.isGap)return{action:"resolve_uat_gap",path:row.file};return row&&row.verdict!==
"pass"?{action:"record_uat",row,hasIssue:row.verdict==="issue"}:{action:"seed_uat",folder,row}}var rowsOf=({uats})=>uats.flatMap(uat=>dateRows(uat,"rows"));var isUnsettled=({verdict,result})=>verdict==="issue"||verdict===
"open"&&!new RegExp("^\\P{L}*(?:skip|n\\/a|not applicable)","iu").test(result);function latestRows(phase){const rows=phase.
uats.flatMap(rowsAndGaps);const timeOf2=({recorded})=>Date.parse(recorded?.authoredAt??"");const outdone=[...groupBy(rows,
({name:name2})=>titleKey(name2)).values()].flatMap(namesakes=>{const latest=namesakes.reduce((a,b)=>timeOf2(b)>timeOf2(a)?
b:a);return namesakes.filter(row=>row.file!==latest.file&&timeOf2(row)<timeOf2(latest))});const skipped=new Set(outdone);
return rows.filter(row=>!skipped.has(row))}var hadResultIn=(row,tree)=>row.paths.some(path2=>row.blobs.has(tree.get(path2)?.
blob??""));function rowsAndGaps(uat){const rows=dateRows(uat,"rows");const byNumber=groupBy(rows,({number})=>String(number));
const byName=groupBy(rows,({name:name2})=>titleKey(name2));const gaps=dateRows(uat,"gaps").filter(gap=>{const own=byNumber.
get(String(gap.number))??byName.get(titleKey(gap.name))??[];return!own.some(({verdict,blobs})=>verdict==="issue"||verdict===
"pass"&&blobs.size<gap.blobs.size)});return[...rows,...gaps]}function dateRows({path:path2,content,versions,cutShort},list){
if(isUnknown(content))return[];const entriesIn2=uat=>uat[list].filter(({isAutomated,verdict})=>!isAutomated||verdict!=="\
pass");const paths=[...new Set([path2,...versions.map(version=>version.path)])];const rows=entriesIn2(content).map(row=>({
...row,isGap:list==="gaps",file:path2,paths,blobs:new Set,recorded:versions[0]?.commit}));let newer=entriesIn2(content);
let unchanged=new Map(newer.map((row,place)=>[row,rows[place]]));for(const{commit,blob,content:older}of versions){if(isUnknown(
older))continue;const still=new Map;for(const[row,was]of counterparts(newer,entriesIn2(older))){const tracked=unchanged.
get(row);if(!tracked||resultChanged(was,row))continue;tracked.recorded=commit;tracked.blobs.add(blob);still.set(was,tracked)}
[newer,unchanged]=[entriesIn2(older),still]}if(cutShort){for(const tracked of unchanged.values())if(tracked)tracked.recorded=
void 0}return rows}function counterparts(newer,older){const pairs=new Map;const free=new Set(older);const byName=({name:name2})=>titleKey(
name2);const byNumber=({number})=>String(number);for(const keyOf2 of[row=>`${byNumber(row)} ${byName(row)}`,byName,byNumber]){
const candidates=groupBy([...free].reverse(),keyOf2);for(const row of newer.filter(unpaired=>!pairs.has(unpaired)&&keyOf2(
unpaired)!=="")){const was=candidates.get(keyOf2(row))?.pop();if(was&&free.delete(was))pairs.set(row,was)}}return pairs}
function resultChanged(was,now){const said=({result,verdict})=>`${verdict} ${titleKey(`${verdict} ${result.replace(/passed/i,
"pass")}`)}`;return said(was)!==said(now)||now.retestReason!==void 0&&now.retestReason!==was.retestReason}var MOST_CANDIDATES=50;var namesOf=({name:name2,steps=""})=>[name2,steps].map(wordsOf);function overlap(a,b){const shared=sharedWords(
a,b);return shared&&shared/(a.size+b.size-shared)}function pairByName(tests,rows){const pairs=new Map;const free=new Set(
rows);const namesakes=groupBy(rows.toReversed(),({name:name2})=>titleKey(name2));for(const test2 of tests){const row=namesakes.
get(titleKey(test2.name))?.pop();if(row&&free.delete(row))pairs.set(test2,row)}const index=new TitleIndex(free,({name:name2})=>name2);
const candidates=[];for(const test2 of tests.filter(unpaired=>!pairs.has(unpaired))){for(const words of namesOf(test2)){
for(const{value:row}of index.matching(words).slice(0,MOST_CANDIDATES))candidates.push({test:test2,row,likeness:overlap(words,
wordsOf(row.name))})}}for(const{test:test2,row}of candidates.sort((a,b)=>b.likeness-a.likeness)){if(!pairs.has(test2)&&free.
delete(row))pairs.set(test2,row)}return pairs}function pairLeftovers(pairs,tests,rows){const taken=new Set(pairs.values());
const freeRows=rows.filter(row=>!taken.has(row));const freeTests=tests.filter(test2=>!pairs.has(test2));if(freeRows.length!==
freeTests.length)return pairs;for(const[place,test2]of freeTests.entries()){const row=freeRows[place];if(row!==void 0)pairs.
set(test2,row)}return pairs}function testsAskedBy({verification,earlier},phase,allRows,remembered2){const report=lastEdition(verification);const asking=[
...remembered2?[{tests:remembered2}]:[],...verification.editions.filter(({status,tests:tests2})=>status==="human_needed"||
status==="gaps_found"&&(isUnknown(tests2)||tests2.length>0))];const listed2=listedIn(asking);const testRows=allRows.filter(
({isGap:isGap2})=>!isGap2);const named2=pairByName(known(report.humanVerified),testRows);const verified=known(report.humanVerified).
filter(entry=>!entry.isProse||named2.has(entry));const problem=[asking.at(-1)?.tests,report.humanVerified].find(isUnknown);
const rows=withoutOthers(testRows,[...listed2,...verified],phase,report);const tests=withFormerNames(withRows(listed2,verified,
rows),earlier);if(asking.length===0||listed2.length>0)return{needsHuman:asking.length>0,tests,listed:listed2,problem};const taken=new Set(
tests.map(({row})=>row));const ofRows=rows.filter(row=>!taken.has(row)).map(testOfRow);const all=[...tests,...ofRows];const forPhase={
name:`Phase ${phase.folder.name} works as planned`,covers:[]};return{needsHuman:true,tests:all.length>0?all:[forPhase],listed:listed2,
problem}}var testOfRow=row=>({name:row.name,expected:row.expected,covers:[],row});function listedIn(editions){return editions.
reduce((before,{tests})=>{const now=distinct(known(tests));const kept=pairLeftovers(pairByName(before,now),before,now);return[
...now,...before.filter(test2=>!kept.has(test2))]},[])}function distinct(tests){const seen=new Set;return tests.filter(({
name:name2,steps=name2})=>{const isRepeat=seen.has(titleKey(name2))||steps!==name2&&seen.has(titleKey(steps));seen.add(titleKey(
name2));return!isRepeat})}function withoutOthers(rows,own,{reports},report){const others=reports.flatMap(({content})=>isUnknown(
content)||content===report?[]:[...known(content.tests),...known(content.humanVerified)]);const theirs=new Set(pairByName(
others,rows).values());for(const row of pairByName(own,[...theirs]).values())theirs.delete(row);return rows.filter(row=>!theirs.
has(row))}function withRows(listed2,verified,rows){const tests=distinct([...listed2,...verified]);const unpassedFirst=rows.
toSorted((a,b)=>Number(a.verdict==="pass")-Number(b.verdict==="pass"));const pairs=pairByName(tests,unpassedFirst);const taken=new Set(
pairs.values());const byNumber=groupBy(rows.filter(row=>!taken.has(row)).reverse(),({number})=>String(number));for(const test2 of tests.
filter(unpaired=>!pairs.has(unpaired))){const row=byNumber.get(test2.uatRow??"")?.pop();if(row)pairs.set(test2,row)}const unnumbered=tests.
filter(({uatRow})=>uatRow===void 0);pairLeftovers(pairs,unnumbered,rows);return tests.map(test2=>({...test2,row:pairs.get(
test2)}))}function withFormerNames(tests,earlier){const trails=tests.map(test2=>({test:test2,title:test2.name,formerNames:[]}));
for(const{editions}of earlier){const then=known(editions[0].tests).map(({name:name2})=>({title:name2}));for(const[trail,
{title}]of pairUp(trails,then)){trail.title=title;trail.formerNames.push(title)}}return trails.map(({test:test2,formerNames})=>({
...test2,formerNames}))}var first=(index,title)=>index.matching(wordsOf(title))[0]?.value;function complaintsIn(report,phase){const gaps=isUnknown(
report.gaps)?[]:report.gaps.filter(({resolved})=>!resolved);const promised=promisesOf(phase);const mustHaves=new TitleIndex(
[...promised.texts,...report.mustHaves],text=>text);const rows=new TitleIndex(report.blockerRows,({title})=>title);const allMet=report.
scoreIsFull&&!report.hasFailedMustHave;const repeated=new Set;const entries=gaps.map(gap=>{if(first(mustHaves,gap.title)!==
void 0)return{...gap,contract:"The verifier found this must-have unmet."};if(promised.doubt!==void 0)return{...gap,contract:`\
It may be a must-have: ${promised.doubt}.`};const row=first(rows,gap.title);const contract="The report does not show eve\
ry must-have as met, so this gap counts as one.";if(!row&&!allMet)return{...gap,contract};repeated.add(row);return{...gap,
places:withLines(gap.places,row?.places??[])}});return[...entries,...report.blockerRows.filter(row=>!repeated.has(row))]}
function promisesOf({plans,roadmap}){const lists=[...plans.map(({path:path2,content})=>[path2,isUnknown(content)?content:
content.mustHaves]),["the roadmap",roadmap.criteria]];return{texts:lists.flatMap(([,list])=>isUnknown(list)?[]:list),doubt:lists.
flatMap(([path2,list])=>isUnknown(list)?`${path2} cannot be read, as ${list.unknown}`:[])[0]}}function withLines(places,ofRow){
const isSame=(a,b)=>`/${a.file}`.endsWith(`/${b.file}`);return[...places.map(place=>({...place,line:place.line??ofRow.find(
other=>isSame(place,other))?.line})),...ofRow.filter(other=>!places.some(place=>isSame(place,other)))]}var withoutSlash=folder=>folder.
replace(/\/$/,"");function placeInRepository({file,line},folder,history){const rooted=pathInRepository(folder,file);const resolved=name2=>[
history.resolve(name2)].find(found=>typeof found==="string");const path2=history.tree.isFolder(withoutSlash(rooted))?rooted:
resolved(rooted)??resolved(file);return{file:path2??rooted,line}}function fileFor(place,baseline,history){if(history.tree.
has(place.file))return place;const folder=withoutSlash(place.file);const older=history.objects.tree(baseline);const changes=isUnknown(
older)?[]:difference(older,history.tree,[folder]);const changed=changes.find(({path:path2,before,after})=>path2!==folder&&
before?.blob!==after?.blob)?.path;const file=changed??(history.tree.isFolder(folder)?history.tree.paths(folder)[0]:void 0);
return file===void 0?place:{file}}var GapIds=class{#known=new Map;#complaints=new Map;#folder;#round;constructor(phase,versions,round){
this.#folder=phase.folder;this.#round=round;for(const report of versions)if(report.status==="gaps_found")this.#complaints.
set(report,this.identify(complaintsIn(report,phase)))}complaintsIn(version){return this.#complaints.get(version)??[]}identify(remarks){
const{history,ids}=this.#round;const current=remarks.map(remark=>{const[place]=remark.places;return{...remark,...place&&
placeInRepository(place,this.#folder,history)}});const pairs=pairUp(current,[...this.#known.values()]);const taken=new Set(
pairs.values());const untaken=[...this.#known.values()].filter(known2=>!taken.has(known2));const free=groupBy(untaken,({
title})=>titleKey(title));const isGone=({file})=>file!==void 0&&!history.tree.has(file);return current.map(remark=>{const namesakes=free.
get(titleKey(remark.title))??[];const last=namesakes.at(-1);const same=pairs.get(remark)??(last&&(remark.file===void 0||
isGone(last))?namesakes.pop():void 0);const id=same?.id??ids.next("report gap",this.#folder.key,remark.file??"",titleKey(
remark.title));const known2={...remark,id};this.#known.set(id,known2);return known2})}};var EDITED="The report was edited since, but only a new verification clears a gap.";function judgeGaps(context,round){const{
phase,path:path2,verifications}=context;const name2=reportName(phase.folder,path2);const editions=verifications.toReversed().
flatMap(({verification})=>verification.editions);const ids=new GapIds(phase,editions,round);const before={memory:round.previous.
sources.find(each=>each.name===name2)??newSource(name2,"report"),findings:round.previous.findings.filter(({source:source2})=>source2===
name2)};const lastJudged=verifications.findIndex(({verification})=>before.memory.verifications?.includes(stampId(verification)));
const replayed=verifications.slice(0,lastJudged<0?void 0:lastJudged+1).reduceRight((source2,traced)=>applyVerification(source2,
traced,entriesOf(traced,ids,context),context,round),before);const source=settleOnHead(replayed,round);const[{verification:current}]=verifications;
const listedNow=new Set(ids.complaintsIn(lastEdition(current)).map(({id})=>id));const findings=new Map(source.findings.map(
finding=>[finding.id,finding]));const[gaps,advice]=[[],[]];for(const item of itemsOf(source,round)){const finding=findings.
get(item.id);if(!finding||isOnBase(finding)&&(item.rule==="closed"||item.rule==="earlier_advice"))continue;const isGap2=finding.
severity==="blocker";const isUnlisted=isIn(current,finding)&&!listedNow.has(item.id)&&item.file!==path2;const why=isGap2&&
holdsMerge(item.outcome)&&isUnlisted?`${item.why} ${EDITED}`:item.why;const isToFix=item.outcome==="blocking"&&!finding.
proofs;const step=isToFix?{action:"fix_and_verify",phase:phase.folder.name}:void 0;(isGap2?gaps:advice).push({...item,source:path2,
why,step:item.step??step})}return{source,gaps,advice}}function isOnBase(finding){const{commit,merge_base}=anchorOf(finding);
return commit===merge_base}var isIn=(verification,{keys=[]})=>keys.some(key=>key.startsWith(stampId(verification)));function entriesOf(traced,ids,{
phase,path:path2,verifications}){const{editions}=traced.verification;const complaints=editions.toReversed().flatMap(edition=>ids.
complaintsIn(edition));const failed=editions.findLast(({status})=>status==="gaps_found");const hasUnlisted=failed!==void 0&&
(complaints.length===0||isUnknown(failed.gaps));const isShown2=traced===verifications[0]&&phase.folder.kind!=="archived";
const advice=isShown2?ids.identify(known(lastEdition(traced.verification).advisory)):[];const entries=[...hasUnlisted?ids.
identify([unlistedGaps(failed,phase,path2)]):[],...complaints.toSorted((a,b)=>Number(a.contract===void 0)-Number(b.contract===
void 0))].map(complaint=>({...complaint,severity:"blocker"}));const all=[...entries,...advice.map(remark=>({...remark,severity:"\
warning"}))];return firstOfEachId(all).map(entry=>({...entry,key:`${stampId(traced.verification)}:${entry.id}`,...entry.
category==="security"&&{critical:true}}))}function unlistedGaps({gaps},{folder},path2){const cause=isUnknown(gaps)?gaps.
unknown:"it lists no open gap";return{title:`Phase ${folder.name} has gaps`,category:"other",places:[{file:path2}],contract:`${path2}\
 says gaps_found, but ${cause}.`}}var isComplete=verification=>isStamped(verification)&&verification.editions.some(({status,
gaps})=>!isUnknown(status)&&!(status==="gaps_found"&&isUnknown(gaps)));function applyVerification(source,traced,entries,context,round){
const{phase,verifications}=context;const{verification}=traced;const{memory}=source;const{verifications:judged=[]}=memory;
const isNewReview=!judged.includes(stampId(verification))&&isComplete(verification);const isListed2=id=>entries.some(entry=>entry.
id===id);const keys=new Set(source.findings.flatMap(finding=>finding.keys??[]));const squashed=source.findings.filter(({
id,keys:keys2})=>isNewReview&&keys2?.includes(stampId(verification))&&!isListed2(id)).map(({id,title,file,severity,category})=>({
id,title,severity,category,places:file===void 0?[]:[{file}]}));const fresh=[...entries.filter(({key=""})=>!keys.has(key)),
...squashed];if(fresh.length===0&&!isNewReview)return source;const{commit:writtenIn}=verification;const then=isUnknown(writtenIn)?
writtenIn:round.history.asOf(writtenIn.sha);const history=isUnknown(then)?round.history:then;const view={history,config:round.
config};const written=new Set(verifications.map(({verification:{commit}})=>isUnknown(commit)?"":commit.sha));const complaints=new Map(
fresh.map(entry=>[entry.id,entry]));const findings=applyReview(source,{history,findings:fresh.map(({places:[place],contract,
...finding})=>({...finding,...place&&placeInRepository(place,phase.folder,history)})),others:round.previous.findings.filter(
finding=>finding.source!==memory.name),precedes:commit=>!written.has(commit)&&isEarlier(history.commit,commit,round),isNewSince:commit=>commit===
history.commit,overrule:(finding,findEarlierGap)=>assessListing(finding,complaints.get(finding.id??"")?.contract,findEarlierGap,
view),judge(finding,terms){const past={baseline:traced.baseline,reviews:memory.reviews,goesByContent:true,...terms};return judgePlaces(
complaints.get(finding.id??"")?.places??[],finding,past,phase,view)},covers:()=>isNewReview},round);if(!isNewReview)return{
memory,findings};const counted=countReview({memory,findings},history.commit,then,round);return{memory:{...counted,state:"\
complete",verifications:[...judged,stampId(verification)]},findings}}function assessListing(finding,contract,findEarlierGap,{
config}){if(contract!==void 0)return{outcome:"blocking",rule:"contract",why:contract};if(finding.severity==="blocker")return void 0;
const gap=findEarlierGap(finding);if(gap){const why=`The report lists it as advice, but it repeats an earlier gap: "${clip(
gap.title,120)}".`;return{outcome:"blocking",rule:"carried_forward",why}}return finding.critical&&isAskedFor(finding,config)?
NEEDS_PROOF:{...judgeByEvidence(void 0),why:"The verifier itself lists it as advice."}}function judgePlaces(named2,{title,
category,critical},source,{folder},view){const{baseline}=source;const places=named2.map(place=>placeInRepository(place,folder,
view.history)).map(place=>typeof baseline==="string"?fileFor(place,baseline,view.history):place);const assessments=(places.
length>0?places:[{}]).map(place=>judgeBlocker({title,category,critical,...place},source,view));return assessments.find(({
rule})=>rule==="regression")??gravestFirst(assessments)[0]??FIRST_PASS}import{basename as basename3}from"node:path/posix";var unreadable=(path2,{unknown:cause})=>({reason:"unreadable",why:`${path2} cannot be read: ${cause}.`,files:[],step:{action:"\
mend_file",path:path2}});function reportItem({phase:{folder},path:path2},...idParts){return{id:itemId("report",folder.key,
basename3(path2),...idParts),kind:"report",source:path2,title:`Verification of ${folder.name}`,file:path2===folder.path?
void 0:path2}}function staleItem({reason,why,files,step},file,{config,history}){const{folder}=file.phase;return{...reportItem(
file,reason,reason==="unreadable"?why:""),outcome:reason==="covered_changed"&&config.reports.stale==="advise"?"advisory":
"stale",rule:"stale_report",why,step:step??{action:reason==="missing"?"verify":"verify_again",phase:folder.name},stale_reason:reason,
changed_files:[...files],acceptanceHolds:({givenOn})=>givenOn!==void 0&&isAsOn(givenOn,file,history)}}function isAsOn(commit,{
phase,report},history){const covered=coveredBy(phase,report,history);const coveredCode=covered.only(path2=>!isPlanning(path2));
const watched=[new NamedFiles(plansAndSummaries(phase.folder),history),covered,coverageOf(coveredCode,history)];return watched.
map(files=>files.changedSince(commit)).every(changed=>!isUnknown(changed)&&changed.length===0)}import{createHash as createHash3}from"node:crypto";import{dirname as dirname4,join}from"node:path/posix";var MOST_LINKS=8;var FingerprintedFiles=class{paths;#folder;#fingerprint;#history;constructor(folder,fingerprint,{listed:listed2,
artifacts},history){this.#folder=folder;this.#fingerprint=fingerprint;this.#history=history;const named2=listed2.map(name2=>afterArchiving(
folder,pathInRepository(folder,name2)));const paths=fingerprint.version<3?named2:[...named2.filter(path2=>!/(?:^|[/-])VERIFICATION\.md$/.
test(path2)),...artifacts];this.paths=[...new Set(paths)].sort()}entryIn(tree,path2){return tree.get(path2)??tree.get(beforeArchiving(
this.#folder,path2))}match(tree,verified=tree){const hashed=this.paths.filter(path2=>this.#isHashed(path2));if(hashed.length===
0||this.paths.some(path2=>this.#isLostBookkeeping(tree,path2)))return false;const{version,sha256}=this.#fingerprint;const digestOf2=(lineEnds,nameOf3)=>{
const lines=hashed.map(path2=>{const hashes=this.#hashesIn(isBookkeeping(this.#folder,path2)?verified:tree,path2);return`${nameOf3(
path2).slice(this.#folder.root.length)}
${hashes?.[lineEnds]??""}
`});return createHash3("sha256").update(`v${version}
${lines.sort().join("")}`).digest("hex")};const names=[String,path2=>beforeArchiving(this.#folder,path2)];return(version<
4?["exact","crlf"]:["lf"]).some(lineEnds=>names.some(nameOf3=>digestOf2(lineEnds,nameOf3)===sha256))}canBeChecked(tree){
return this.#fingerprint.version>=4&&!this.paths.some(path2=>this.#isHashed(path2)&&this.#isBeyond(tree,path2))}changed(older,newer){
return this.paths.filter(path2=>{if(isBookkeeping(this.#folder,path2))return this.#isLostBookkeeping(newer,path2);const[
before,after]=[this.entryIn(older,path2),this.entryIn(newer,path2)];if(!isRegularFile(after))return!this.#isBeyond(newer,
path2)||this.#trail(older,path2).join()!==this.#trail(newer,path2).join();const lineEnds=this.#fingerprint.version<4?"ex\
act":"lf";const[then,now]=[older,newer].map(tree=>this.#hashesIn(tree,path2)?.[lineEnds]);return then!==void 0&&now!==void 0?
then!==now:before?.blob!==after.blob})}#hashesIn(tree,path2){return this.#history.objects.hashesOf(this.entryIn(tree,path2))}#isHashed(path2){
return this.#fingerprint.version===1||!isBookkeeping(this.#folder,path2)}#isLostBookkeeping(tree,path2){const isArchived=this.#folder.
activePath!==this.#folder.path;return!this.#isHashed(path2)&&!isArchived&&!tree.has(path2)&&!this.#isBeyond(tree,path2)}#isBeyond(tree,path2){
if(isRegularFile(this.entryIn(tree,path2)))return false;return this.#trail(tree,path2).length>0||isIgnored(path2,this.#history.
commit,this.#history.objects)}#trail(tree,path2,linksLeft=MOST_LINKS){const step=[...foldersAbove([path2]).slice(1),path2].
find(each=>tree.has(each));const entry=step===void 0?void 0:tree.get(step);if(step===void 0||!entry||step!==path2&&isRegularFile(
entry))return[];const target=entry.mode==="symlink"&&linksLeft>0?this.#history.objects.text({...entry,mode:"file"}):void 0;
if(target===void 0||target.startsWith("/"))return[entry.blob];const next=join(dirname4(step),target,path2.slice(step.length));
return[entry.blob,...this.#trail(tree,next,linksLeft-1)]}};function freshnessOf(report,round){const{commit}=report.verification;const{fingerprint}=fingerprintedEdition(report.verification);
if(isUnknown(fingerprint)){const why=`The report's fingerprint is malformed: ${fingerprint.unknown}.`;return{staleness:{
reason:"malformed_fingerprint",why,files:[]}}}if(isUnknown(commit))return untraceable(report,commit);const written=round.
history.objects.tree(commit.sha);if(isUnknown(written))return untraceable(report,written);return fingerprint?{staleness:againstFingerprint(
{...report,commit,written},fingerprint,round.history)}:againstPlans({...report,commit,written},round)}var untraceable=({
path:path2},cause)=>({staleness:{...unreadable(`The history of ${path2}`,cause),step:void 0}});function againstFingerprint({
phase:{folder},path:report,verification,commit,written},fingerprint,history){const{tree:head,objects}=history;const{coveredFiles:coveredFiles2}=fingerprintedEdition(
verification);const filesWith=artifacts=>new FingerprintedFiles(folder,fingerprint,{listed:coveredFiles2,artifacts},history);
const[files,asListed]=[filesWith(plansAndSummaries(folder)),filesWith([])];const unlisted=artifactsOf(folder,report).filter(
path2=>!asListed.paths.includes(path2));const unhashed=fingerprint.version<3?unlisted:[];if(files.match(head,written)||files.
match(head))return staleFor([],unhashed);const tooLarge=files.paths.find(path2=>(head.get(path2)?.size??0)>LIMITS.scannedBytes);
if(tooLarge!==void 0){const cause=unknown(`it is larger than ${formatBytes(LIMITS.scannedBytes)}`);return{...unreadable(
tooLarge,cause),step:{action:"uncover_file",path:tooLarge}}}if(asListed.match(head,written))return staleFor([],unlisted);
const then=filesWith(plansAndSummaries(folder).filter(path2=>files.entryIn(written,path2)));const[parent]=commit.parents;
const parentTree=parent===void 0||then.match(written)?written:objects.tree(parent);const before=isUnknown(parentTree)?written:
parentTree;const seen=then.match(before)?before:written;if(files.match(head,seen))return staleFor([],unhashed);const unseen=fingerprint.
version<3?unlisted:unlisted.filter(path2=>!files.entryIn(seen,path2));const staleness=staleFor(files.changed(seen,head),
unseen);if(staleness)return staleness;const why="The fingerprint matches neither the head nor the commit that holds the \
report, so it cannot be told which file changed.";return then.canBeChecked(written)?{reason:"covered_changed",why,files:[]}:
void 0}function againstPlans(report,round){const{phase,commit}=report;const{history}=round;for(const{path:path2,content}of phase.
plans){const files=isUnknown(content)?content:content.files;if(isUnknown(files))return{staleness:unreadable(path2,files)}}
const planned=coveredBy(phase,void 0,history);const changed=planned.changedSince(commit.sha);if(isUnknown(changed))return untraceable(
report,changed);const own=foldersInPlay(history.files).has(phase.folder.path)?ownPathsSince(commit,history):void 0;const isVerifiedLater=verifiedLater(
report,round);const stale=(own?.filter(planned.has)??changed).filter(path2=>!history.isDocs(path2)&&!isVerifiedLater(path2));
return{staleness:staleFor(stale,unseenArtifacts(report,history)),excused:changed.filter(path2=>!stale.includes(path2))}}
function ownPathsSince({sha},history){const changes=history.ownChangesSince(sha);return isUnknown(changes)?void 0:changes.
map(({path:path2})=>path2)}function unseenArtifacts({phase:{folder},path:path2,written},{tree}){const absent=artifactsOf(
folder,path2).filter(file=>!written.has(file));if(absent.length===0)return[];const moved2=new Set(movedFiles(difference(
written,tree,[`${folder.root}.planning`])).values());return absent.filter(file=>!moved2.has(file))}function verifiedLater({
phase,written},{facts,history}){const others=facts.gsd.inPlay.filter(({folder,merged})=>folder.path!==phase.folder.path&&
folder.kind!=="archived"&&!merged);const tests=others.flatMap(other=>other.reports.flatMap(report=>{const[verification]=verificationsOf(
report);if(!verification||isUnknown(verification.commit)||isUnknown(verification.editions[0].status))return[];const{commit}=verification;
if(existedIn(written,report,commit))return[];const covered=coveredBy(other,fingerprintedEdition(verification),history);return[
path2=>covered.has(path2)&&ownPathsSince(commit,history)?.includes(path2)===false]}));return path2=>tests.some(isVerified=>isVerified(
path2))}function existedIn(tree,{versions},{sha}){const since=versions.slice(0,versions.findIndex(({commit})=>commit.sha===
sha)+1);return since.some(({path:path2,blob})=>tree.get(path2)?.blob===blob)}function staleFor(changed,unseen){const files=[
...new Set([...changed,...unseen])].sort();if(unseen.length>0)return{reason:"uncovered_artifact",why:`The report does no\
t cover ${listed(unseen)}.`,files};if(files.length===0)return void 0;return{reason:"covered_changed",why:`${listed(files)}\
 changed since the phase was verified.`,files}}var isOpen2=({verdict})=>verdict==="open";function judgeReport(tracked,phaseContext,round){const{phase,rows,stopsAtGaps}=phaseContext;
const{path:path2,content:report}=tracked;const isArchived=phase.folder.kind==="archived";const verifications=traceVerifications(
tracked,round.history);if(isUnknown(report)||!verifications){const staleness2=unreadable(path2,isUnknown(report)?report:
unknown("it has no history"));const items2=isArchived?[]:[staleItem(staleness2,{phase,path:path2},round)];return{items:items2,
answeredFor:rows.filter(isOpen2)}}const[{verification,baseline}]=verifications;const context={phase,path:path2,verifications};
const{source:remembered2,gaps,advice}=judgeGaps(context,round);if(isArchived)return{items:gaps,remembered:remembered2,answeredFor:[]};
const open=gaps.filter(({outcome})=>holdsMerge(outcome));const isAccepted=({id,kind,acceptanceHolds=()=>true})=>round.decisions.
on(id,kind).releases.some(acceptanceHolds);const goesOn=!isUnknown(report.status)&&(!stopsAtGaps||open.every(isAccepted));
const{staleness,excused=[]}=goesOn?freshnessOf({phase,path:path2,verification},round):{};const vouches=open.length===0||
report.status!=="gaps_found";const counts=vouches||!stopsAtGaps&&staleness?.reason==="uncovered_artifact";const stalenesses=[
...faultsIn(report,path2),...staleness&&counts?[staleness]:[]];const stale=each=>staleItem(each,{phase,path:path2,report:fingerprintedEdition(
verification)},round);const tests=goesOn?judgeTests(context,phaseContext,round):{items:[],answeredFor:isUnknown(report.status)?
rows.filter(isOpen2):rows};const items=[...gaps,...advice,...stalenesses.map(stale),...tests.items,...judgeOverrides(report,
tracked.onBase,context,round),...judgeDeferred(report,context,round)];if(open.length===0&&stalenesses.length===0)items.push(
excused.length>0?worthVerifying(context,excused):upToDate(context));const since=typeof baseline==="string"?baseline:null;
return{...tests,items,remembered:remembered2,source:{name:path2,state:"complete",baseline:since}}}function faultsIn({status,
advisory,overrides},path2){if(isUnknown(status))return[{reason:"unknown_status",why:`${path2} has no known status: ${status.
unknown}.`,files:[]}];return[advisory,overrides].filter(isUnknown).map(cause=>unreadable(path2,cause))}function judgeTests({
path:path2,verifications},{phase,rows,standIn},round){const{folder}=phase;const[current]=verifications;const{verification}=current;
const report=`${reportName(folder,path2)}@`;const key=report+stampId(verification);const remembered2=round.previous.report_tests.
find(asked=>asked.verification===key)?.tests;const{needsHuman,tests,listed:requested,problem}=testsAskedBy(current,phase,
rows,remembered2);const coverage=coverageFor(folder,fingerprintedEdition(verification),round,standIn);const items=tests.
map(test2=>judgePhaseTest(test2,{folder,source:path2,coverage},round));if(problem){const{why,step}=unreadable(path2,problem);
items.push({...reportItem({phase,path:path2},"tests"),outcome:"human",rule:"untested",why,step})}const seen=rowsSeenBy(verification,
rows,round.history);const weighed=needsHuman?seen.filter(isOpen2):seen;const unasked=lastEdition(verification).status===
"human_needed"?rows.filter(isOpen2):[];const kept=requested.map(({name:name2,covers})=>({name:name2,covers}));return{items,
asked:needsHuman?{report,verification:key,tests:kept}:void 0,answeredFor:[...weighed,...unasked,...tests.flatMap(({row})=>row??
[])]}}function rowsSeenBy({commit},rows,history){if(isUnknown(commit))return[];const written=history.objects.tree(commit.
sha);if(isUnknown(written))return[];return rows.filter(row=>row.recorded?.sha!==commit.sha&&hadResultIn(row,written))}function upToDate({
phase,path:path2,verifications}){const why=fingerprintedEdition(verifications[0].verification).fingerprint?"Its fingerpr\
int matches the code.":"It has no fingerprint, and no file that the plans list has changed since it was written.";return{
...reportItem({phase,path:path2}),outcome:"ok",rule:"verified",why}}function worthVerifying(context,excused){return{...reportItem(
context,"reverify"),outcome:"advisory",rule:"reverify",why:`${listed(excused)} changed since the phase was verified, but\
 only as documents, through the base branch, or under a later phase's report.`,changed_files:[...excused]}}function judgeDeferred(report,context,round){
return known(report.deferred).map(remark=>({...itemOf2("deferred",remark,context,round),outcome:"info",why:"The report l\
eaves it to a later phase."}))}function judgeOverrides(report,onBase,context,round){const merged=new Set((onBase&&!isUnknown(
onBase)?known(onBase.overrides):[]).map(({title})=>titleKey(title)));return known(report.overrides).filter(({title})=>!merged.
has(titleKey(title))).map(remark=>({...itemOf2("override",remark,context,round),outcome:"human",why:"The report waives t\
his must-have, and a name in a file is no proof that a person agreed.",step:{action:"settle_override"}}))}function itemOf2(rule,{
title,reason},{phase,path:path2},{ids}){const id=ids.next(rule,phase.folder.key,titleKey(title));return{id,kind:"contrac\
t",source:path2,title,file:path2,reason,rule}}function judgeGsd(round){const{inPlay,idle}=round.facts.gsd;const judged=inPlay.map(phase=>judgeInPullRequest(phase,round));
const reports=judged.flatMap(phase=>phase.reports);const departed=judgeDeparted(reports,round);const asked=[...round.previous.
report_tests,...judged.flatMap(phase=>phase.asked)];const lastAsked=new Map(asked.map(tests=>[tests.report,tests]));return{
items:[...judged.flatMap(({items})=>items),...departed.items,...idle.map(reverify)],sources:judged.flatMap(({sources})=>sources),
notes:inPlay.flatMap(notesOn2),reports:[...reports,...departed.sources],remember:{report_tests:[...lastAsked.values()]}}}
function judgeInPullRequest(phase,round){const{merged}=phase;const base=merged&&round.history.asOf(round.history.mergeBase);
if(!merged||!base||isUnknown(base))return judgePhase(phase,{standIn:[],stopsAtGaps:true},round);const asMerged={standIn:standInFor(
merged),stopsAtGaps:false};const onBase=judgePhase(merged,asMerged,roundWithoutPullRequest([merged],base,round.config));
const judgement=judgePhase(phase,asMerged,round);const items=withInheritedAsAdvice({phase,...judgement},{phase:merged,...onBase});
const inherited=new Set(items.filter((item,place)=>item!==judgement.items[place]).map(({id})=>id));const reports=judgement.
reports.map(report=>report.findings.some(({id})=>inherited.has(id))?{memory:newSource(report.memory.name,"report"),findings:report.
findings.filter(({id,notes})=>!inherited.has(id)&&notes.some(({saw})=>saw==="answer"))}:report);return{...judgement,items,
reports}}var issuesOf=phase=>latestRows(phase).filter(({verdict})=>verdict==="issue");function withInheritedAsAdvice(head,base){
const openOnBase=new Map(base.items.filter(({outcome})=>outcome!=="ok").map(item=>[item.id,item]));const oldIssues=new Set(
issuesOf(base.phase).map(({name:name2})=>titleKey(name2)));const newIssues=issuesOf(head.phase).filter(({name:name2})=>!oldIssues.
has(titleKey(name2)));const hasNewWork=head.phase.folder.summaries.length>base.phase.folder.summaries.length;const isWorse=(item,{
changed_files=[]})=>item.rule==="human_block"||item.stale_reason==="missing"&&hasNewWork||(item.changed_files??[]).some(
path2=>!changed_files.includes(path2))||newIssues.some(({file,line})=>file===item.file&&line===item.line);return head.items.
map(item=>{const before=openOnBase.get(item.id);if(!holdsMerge(item.outcome)||!before||isWorse(item,before))return item;
const why=`${item.why} It was already so on the base branch, and this pull request does not verify the phase anew.`;return{
...item,outcome:"advisory",why,step:void 0}})}function judgePhase(phase,terms,round){const{folder}=phase;const rows=latestRows(
phase);const reports=phase.reports.map(report=>judgeReport(report,{phase,rows,...terms},round));let items=reports.flatMap(
report=>report.items);if(folder.kind!=="archived"){const answeredFor=new Set(reports.flatMap(report=>report.answeredFor));
const coverage=coverageFor(folder,void 0,round,terms.standIn);const unanswered=rows.filter(row=>(reports.length>0?isUnsettled(
row):row.verdict==="issue")&&!answeredFor.has(row)).map(row=>judgePhaseTest(testOfRow(row),{folder,source:row.file,coverage},
round));items=[...items,...missingReport(phase,round),...unreadUats(phase,round),...unanswered]}return{items:[...groupBy(
items,({id})=>id).values()].flatMap(namesakes=>gravestFirst(namesakes).slice(0,1)),reports:reports.flatMap(({remembered:remembered2})=>remembered2??
[]),asked:reports.flatMap(({asked})=>asked??[]),sources:reports.flatMap(({source})=>source??[])}}function missingReport(phase,round){
const{folder}=phase;const due=whyReportIsDue(phase);if(folder.reports.length>0||!(due??hadGaps(round.previous,folder)))return[];
const why=due?`${due}, and there is no verification report.`:`The report in ${folder.path} found gaps and is gone, but o\
nly a new verification clears a gap.`;return[staleItem({reason:"missing",why,files:[]},{phase,path:folder.path},round)]}
function unreadUats(phase,round){return phase.uats.flatMap(({path:path2,content})=>{if(isUnknown(content))return[staleItem(
unreadable(path2,content),{phase,path:path2},round)];if(content.problem===void 0)return[];const{why,step}=unreadable(path2,
unknown(content.problem));return[{...reportItem({phase,path:path2}),outcome:"human",rule:"untested",why,step}]})}function reverify({
folder,touched}){return{...reportItem({phase:{folder},path:folder.reports[0]??folder.path},"reverify"),outcome:"info",rule:"\
reverify",why:`The pull request changes ${listed(touched)}, which this earlier phase covers.`,step:{action:"reverify",phase:folder.
name},changed_files:[...touched]}}function notesOn2({folder,reports,plans,uats,worksheets}){const repairs=[...reports,...plans].
flatMap(({path:path2,content})=>isUnknown(content)||content.repaired.length===0?[]:`${path2} is not valid YAML; it was r\
epaired by reading ${listed(content.repaired)} by indentation.`);const unread2=reports.flatMap(({path:path2,content})=>{
const cause=isUnknown(content)?folder.kind==="archived"&&content:content.deferred;return isUnknown(cause)?unreadable(path2,
cause).why:[]});const empty=uats.flatMap(({path:path2,content})=>!isUnknown(content)&&content.rows.length+content.gaps.length===
0?`${path2} has no row that can be read, so it passes no test.`:[]);const passedOver=worksheets.map(path2=>`${path2} giv\
es no verdict, so it is taken for a worksheet and not judged.`);return[...repairs,...unread2,...empty,...passedOver]}function judgeManualTests(round){const{facts,config,history,previous}=round;const reviews=new Map(facts.reviews.map(review=>[
review.source,review]));const sources=new Set([...previous.manual.map(({source})=>source),...reviews.keys()]);const fromFiles=[
...sources].flatMap(source=>testsOfSource(source,reviews.get(source),round));const asked=fromFiles.filter(test2=>test2.asked_on!==
void 0&&!sourceConfig(config,test2.source).ignore);return{items:[...configuredTests(round),...asked].map(test2=>judgeTest(
{...test2,coverage:coverageOf(new NamedFiles(test2.covers??[],history),history)},round)),remember:{manual:fromFiles}}}function configuredTests({
config,history,decisions}){return config.manual.flatMap((test2,place)=>{const namesakes=config.manual.slice(0,place).filter(
other=>other.test===test2.test).length;const id=itemId("manual","configuration",test2.test,namesakes);const isCovered=test2.
covers?new NamedFiles(test2.covers,history).has:path2=>history.isCode(path2);const isAsked=history.files.some(({path:path2})=>isCovered(
path2))||decisions.on(id,"manual").hold?.verb==="block";return isAsked?{...test2,id,source:"configuration"}:[]})}function testsOfSource(source,review,round){
const{previous,history,ids,decisions}=round;const titled=test2=>({...test2,title:test2.test});const listed2=(review?.manual??
[]).map(titled);const remembered2=previous.manual.filter(test2=>test2.source===source).map(titled);const pairs=pairUp(listed2,
remembered2);const paired=new Set(pairs.values());const current=listed2.map(entry=>{const{title,...test2}=entry;const id=pairs.
get(entry)?.id??ids.next("manual",source,title);return{...test2,source,id,asked_on:history.commit}});const isComplete2=review!==
void 0&&isWhole(review,round);const unlisted=remembered2.filter(test2=>!paired.has(test2)).map(({title,...test2})=>isComplete2&&
isWithdrawn(test2,round)?{...test2,asked_on:void 0}:test2).filter(test2=>test2.asked_on!==void 0||decisions.concern(test2.
id));return[...current,...unlisted]}function isWithdrawn({id,asked_on},round){const{hold,releases}=round.decisions.on(id,
"manual");if(asked_on===void 0||hold&&releases.length===0)return false;const{history}=round;const changes=ownChangesAmong(
{commit:asked_on},path2=>history.isCode(path2),history);return!isUnknown(changes)&&changes.length>0}var VERDICTS={disputed:{verdict:"disputed",needs_human:false},contested:{verdict:null,needs_human:true},degraded:{verdict:null,
needs_human:true},corroborated:{verdict:"corroborated",needs_human:false},none:{verdict:null,needs_human:false}};function converge(node,panel){
const tier=tierOf(node,panel);return{...VERDICTS[tier],tier}}function tierOf(node,panel){const refuted=votesThat("refute\
d",node);const survived=votesThat("survived",node);if(refuted.some(({structural})=>structural))return"disputed";if(refuted.
length>=panel.quorum&&refuted.length>survived.length)return"disputed";if(refuted.length>0)return"contested";if(erroredLenses(
node,panel).length>0)return"degraded";return survived.length>0?"corroborated":"none"}var votesThat=(verdict,node)=>oneVoteEach(
node.findings).filter(vote=>vote.verdict===verdict);function erroredLenses(node,panel){const heard=new Set(node.findings.
map(({lens})=>lens));return[...new Set([...node.errored_lenses,...panel.lenses.filter(lens=>!heard.has(lens))])].sort()}
var isFullVote=(node,panel)=>node.findings.length>0&&erroredLenses(node,panel).length===0;function gravity({verdict,structural}){
if(verdict==="refuted")return structural?3:2;return verdict==="survived"?1:0}function oneVoteEach(votes){const byLens=new Map;
for(const vote of votes){const other=byLens.get(vote.lens);if(!other||gravity(vote)>gravity(other))byLens.set(vote.lens,
vote)}return[...byLens.values()].sort((a,b)=>a.lens<b.lens?-1:1)}var lensesOf=votes=>votes.map(({lens})=>lens);function tally(node,panel){
const refuters=votesThat("refuted",node).map(({lens,structural})=>structural?`${lens} (pointing at code)`:lens);const groups=[
["refuted by",refuters],["upheld by",lensesOf(votesThat("survived",node))],["not applicable to",lensesOf(votesThat("not_\
applicable",node))],["no verdict from",erroredLenses(node,panel)]];const parts=groups.filter(([,lenses])=>lenses.length>
0);return parts.map(([label,lenses])=>`${label} ${listed(lenses,5)}`).join("; ")||"no lens voted"}function refutations(node){
const lines=votesThat("refuted",node).flatMap(({lens,reason})=>reason?`${lens}: ${reason}`:[]);return lines.length>0?lines.
join("\n"):void 0}var describePersonsWord=look=>"state"in look?`${look.by} marked it ${look.state} in the trust log`:`${look.
by} affirmed it`;function outages(nodes,panel){const misses=nodes.flatMap(node=>erroredLenses(node,panel).map(lens=>({lens,
id:node.id})));return[...groupBy(misses,({lens})=>lens)].map(([lens,missed])=>{const ids=missed.map(({id})=>id);return`T\
he lens ${lens} gave no verdict on ${count(ids.length,"claim")}: ${listed(ids)}.`})}function mergeClaims(reviews,config){const listings=reviews.filter(({source})=>!sourceConfig(config,source).ignore).flatMap(
({source,nodes})=>nodes.map(node=>({source,node})));return[...groupBy(listings,({node})=>node.id)].map(([id,copies])=>({
node:mergeNodes(id,copies),sources:[...new Set(copies.map(({source})=>source))]}))}function mergeNodes(id,listings){const copies=listings.
map(({node})=>node);const sound=copies.filter(({findings,errored_lenses})=>findings.length>0||errored_lenses.length===0);
const isWorded=({claim})=>claim!==id&&claim!=="";const witnesses=[sound.filter(isWorded),sound].find(({length})=>length>
0)??copies;return{id,claim:[...witnesses,...copies].find(isWorded)?.claim??id,file:copies.find(({file})=>file!==void 0)?.
file,provenance:witnesses.every(({provenance})=>provenance==="authored")?"authored":"extracted",findings:oneVoteEach(copies.
flatMap(({findings})=>findings)),errored_lenses:[...new Set(copies.flatMap(({errored_lenses})=>errored_lenses))].sort()}}
function claimsOf(round){const{facts,config,previous}=round;const listed2=new Map(mergeClaims(facts.reviews,config).map(
claim=>[claim.node.id,claim]));const remembered2=new Map(previous.claims.map(claim=>({...claim,sources:claim.sources.filter(
name2=>!sourceConfig(config,name2).ignore)})).filter(({sources})=>sources.length>0).map(claim=>[claim.node.id,claim]));const complete=new Set(
facts.reviews.filter(review=>isWhole(review,round)).map(({source})=>source));return[...new Set([...listed2.keys(),...remembered2.
keys()])].flatMap(id=>{const[now,before]=[listed2.get(id),remembered2.get(id)];const sources=[...now?.sources??[],...before?.
sources??[]];const allReported=sources.every(source=>complete.has(source));return updateClaim(now,before,allReported,round)??
[]})}function updateClaim(listed2,before,allReported,round){const{history,config}=round;const head=history.commit;const isPartialRerun=!allReported&&
before?.voted_on===head&&(before.disputed_on??head)===head;const now=listed2&&countVotes(isPartialRerun?withEarlierVotes(
listed2,before):listed2,round);if(before?.disputed_on===void 0)return now??(allReported?void 0:before);const isRelabelled=now?.
node.provenance==="authored"&&before.node.provenance!=="authored";if(now?.disputed_on!==void 0&&!isRelabelled)return now;
const changes=ownChangesAmong({commit:before.disputed_on},()=>true,history);if(isUnknown(changes))return upholdDispute({
...before,disputed_on:head},now,round);const isCleared=changes.length>0&&allReported&&(!now||isFullVote(now.node,config.
panel));return isCleared?now:upholdDispute(before,now,round)}function upholdDispute(dispute,now,{config}){if(!now)return dispute;
const findings=oneVoteEach([...dispute.node.findings,...now.node.findings]);const node={...dispute.node,findings,errored_lenses:erroredLenses(
now.node,config.panel)};return{...dispute,node,voted_on:now.voted_on}}function countVotes(claim,{history,config}){const isDisputed2=converge(
claim.node,config.panel).tier==="disputed";return{...claim,voted_on:history.commit,disputed_on:isDisputed2?history.commit:
void 0}}function withEarlierVotes({node,sources},before){const heard=new Set(node.findings.map(({lens})=>lens));const stillDown=before.
node.errored_lenses.filter(lens=>!heard.has(lens));return{node:{...node,findings:[...node.findings,...before.node.findings.
filter(({lens})=>!heard.has(lens))],errored_lenses:[...new Set([...node.errored_lenses,...stillDown])]},sources:[...new Set(
[...sources,...before.sources])]}}var PANEL="panel";var TRUST_STATES=["corroborated","confirmed","disputed"];var NO_TRUST={latest:new Map,affirmed:new Map,
problems:[]};var isPanel=name2=>name2.trim().toLowerCase()===PANEL;var latestById=lines=>new Map(lines.map(line=>[line.id,
line]));function personsWordOn(trust,id){return[trust.latest.get(id),trust.affirmed.get(id)].find(line=>line&&!isPanel(line.
by))}var UNDISPUTED={contested:{outcome:"advisory",opening:"Too few lenses refute this claim to dispute it"},degraded:{outcome:"\
info",opening:"Not every lens looked at this claim"},corroborated:{outcome:"ok",opening:"The panel corroborates this cla\
im"},none:{outcome:"info",opening:"The panel has nothing to say on this claim"}};function judgeClaims(round){const{facts,
config,history}=round;const claims=claimsOf(round);const votedNow=claims.filter(({voted_on})=>voted_on===history.commit).
map(({node})=>node);const unheard=claims.filter(({voted_on,disputed_on})=>voted_on!==history.commit&&disputed_on===void 0).
map(({node})=>node.id);const silence=`On this commit, the panel has not voted on ${count(unheard.length,"claim")}: ${listed(
unheard)}.`;return{items:claims.map(claim=>itemOf3(claim,round)),unchecked:[...outages(votedNow,config.panel),...unheard.
length>0?[silence]:[],...facts.trust.problems],remember:{claims}}}function itemOf3(claim,round){const{node,sources,disputed_on}=claim;
const path2=node.file===void 0?void 0:round.history.resolve(node.file);return{id:node.id,kind:"claim",source:sources.length===
1?sources.join():"panel",title:node.claim,file:isUnknown(path2)?node.file:path2,rule:"panel",reason:refutations(node),...disputed_on===
void 0?judgeUndisputed(claim,round):judgeDisputed(claim,round)}}function judgeUndisputed(claim,round){const{node,voted_on}=claim;
const{tier}=converge(node,round.config.panel);if(tier==="disputed")return judgeDisputed(claim,round);if(tier!=="conteste\
d"&&voted_on!==round.history.commit){const why=`The panel has not voted on this claim since commit ${shortSha(voted_on)}\
.`;return{outcome:"info",tier:"degraded",why}}const{outcome,opening}=UNDISPUTED[tier];return{outcome,tier,why:`${opening}\
: ${tally(node,round.config.panel)}.`}}function judgeDisputed(claim,{facts,config,history}){const{node,disputed_on=history.
commit}=claim;const tier="disputed";if(node.provenance==="authored"){const why=`A person wrote this claim, so the panel'\
s dispute is advice: ${tally(node,config.panel)}.`;return{outcome:"advisory",tier,why}}const look=personsWordOn(facts.trust,
node.id);if(look){const why=`The panel disputes this claim, but a person has looked at it: ${describePersonsWord(look)}.`;
return{outcome:"accepted",tier,why,decided_by:look.by}}const opening=disputed_on!==history.commit?`The dispute from comm\
it ${shortSha(disputed_on)} stands until every lens has voted on changed content`:"The panel disputes this claim";return{
outcome:"blocking",tier,why:`${opening}: ${tally(node,config.panel)}.`,step:{action:"settle_dispute"}}}function judgeOverride(items,{facts,decisions}){const override=decisions.onCommit("override",facts.pull.head);if(!override?.
line){const{by:by2,commit}=decisions.all.findLast(({verb})=>verb==="override")??{};return by2&&commit?{notes:[`The overr\
ide by ${by2} was for ${shortSha(commit)}, not for this commit.`]}:{}}const{by,reason,selfAttested,line}=override;const laterHold=items.
flatMap(({id,kind,rule})=>rule==="human_block"?decisions.on(id,kind).hold??[]:[]).find(hold=>inOrder(override,hold)<0);if(laterHold)
return{notes:[`The override by ${by} does not count while the later ${laterHold.verb} by ${laterHold.by} stands.`]};return{
override:{by,reason,url:line.comment.url,...selfAttested&&{self_attested:true}},unchecked:[`${by} overrode the gate on t\
his commit${selfAttested?" (self-attested)":""}: ${reason}`]}}function judgeChangeRequests(items,round){const verdicts=round.facts.pull.conversation.reviews.filter(({state})=>state!==
"commented");const lastOfEach=new Map(verdicts.map(review=>[review.author.toLowerCase(),review]));const standing=[...lastOfEach.
values()].filter(({state})=>state==="changes_requested");const spent=standing.filter(review=>mayDismiss(review,items,round));
return{standing:standing.map(({author,url})=>({by:author,url})),dismissals:spent.map(({id})=>id),notes:standing.map(review=>spent.
includes(review)?`${review.author} has requested changes. None of its findings holds the merge, so the gate dismisses th\
at review if GitHub lets it.`:`${review.author} has requested changes. GitHub can hold the merge until they approve or t\
he review is dismissed.`)}}function mayDismiss({author,createdAt},items,round){const{config,facts}=round;if(config.threads!==
"resolve"||sourceConfig(config,author).ignore)return false;const activity=facts.bots.find(({login})=>sameLogin(login,author));
const isRead=activity?.reviews.some(({at,state})=>at===createdAt&&state==="complete")??false;const holds=({source,outcome,
rule})=>sameLogin(source,author)&&holdsMerge(outcome)&&rule!=="awaiting_review";return isRead&&!items.some(holds)}var WORKING_SECONDS=3600;var skipsAuthor=(name2,{config,facts})=>sourceConfig(config,name2).skip_authors.some(login=>sameLogin(
login,facts.pull.author));function expectationOf(source,round){const{name:name2,origin,state}=source;const{prospects,now}=round.
facts.pull;if(!prospects||origin!=="bot"||skipsAuthor(name2,round))return void 0;const expecting=(why2,since,seconds)=>{
const due=new Date(Date.parse(since)+seconds*1e3).toISOString();return{why:why2,due,isOverdue:!isBefore(now,due)}};const sign=reviewsBy(
name2,round).findLast(review=>review.state==="running");if(state==="running"&&sign)return expecting("It is given an hour\
.",sign.at,WORKING_SECONDS);const{review_timeout:timeout}=round.config;const why=state==="missing"&&timeout>0&&reasonToExpect(
source,prospects,round);const start=[estimatePushTime(round),prospects.readySince,...askedAt(name2,prospects,round)].reduce(
later);return why?expecting(why,start,timeout):void 0}function silentSince(name2,round){const{prospects}=round.facts.pull;
const since=round.previous.silent_bots?.find(bot=>sameLogin(bot.name,name2))?.since;if(since===void 0||!prospects)return since;
const signs=reviewsBy(name2,round).map(({at})=>at);const lastSign=[...signs,prospects.readySince,...askedAt(name2,prospects,
round)].reduce(later);return isBefore(lastSign,since)?since:void 0}function reasonToExpect(source,prospects,round){const{
name:name2,baseline,void_until}=source;if(sourceConfig(round.config,name2).required)return"This reviewer is required.";if(silentSince(
name2,round)!==void 0)return void 0;const hasPostedHere=reviewsBy(name2,round).some(({state,findings})=>state!=="failed"||
findings.length>0);if(hasPostedHere||(baseline??void_until)!==void 0)return"It has reviewed this pull request before.";if(askedAt(
name2,prospects,round).length>0)return"Its review was requested.";const{isDraft,recentReviewers}=prospects;if(isDraft||isUnknown(
recentReviewers))return void 0;const{length}=recentReviewers.filter(logins=>logins.some(login=>isLoginOf(name2,login,round)));
return length>recentReviewers.length/2?`It reviewed ${length} of the last ${recentReviewers.length} merged pull requests\
.`:void 0}function estimatePushTime({facts:{pull},timeline:{rounds}}){const[previousReport,firstReport=pull.now]=[rounds.
at(-2)?.reported_at,rounds.at(-1)?.reported_at];const isTooEarly=previousReport!==void 0&&isBefore(pull.headSince,previousReport);
return isTooEarly||isBefore(firstReport,pull.headSince)?firstReport:pull.headSince}var askedAt=(name2,{requests},round)=>requests.
filter(({reviewer})=>isLoginOf(name2,reviewer,round)).map(({at})=>at);function isLoginOf(name2,login,{facts}){const aliases=facts.
knownBots.find(bot=>sameLogin(bot.login,name2))?.aliases??[];return[name2,...aliases].some(each=>sameLogin(each,login))}
var reviewsBy=(name2,{facts})=>facts.bots.find(({login})=>sameLogin(login,name2))?.reviews??[];function judgeReviewers(remembered2,round){const rulings=[...remembered2,...absentBots(remembered2,round)].filter(({name:name2,
origin})=>origin!=="report"&&!sourceConfig(round.config,name2).ignore).map(source=>judgeSource(source,round));const silent=rulings.
flatMap(({result:{name:name2},silentSince:since})=>since?{name:name2,since}:[]);return{items:rulings.flatMap(({items})=>items),
sources:rulings.map(({result})=>result),unchecked:[...rulings.flatMap(({unchecked=[]})=>unchecked),...unknownReviewers(round)],
remember:{silent_bots:silent.length>0?silent:void 0}}}var absentBots=(remembered2,round)=>round.facts.knownBots.filter(({
login})=>!remembered2.some(({name:name2})=>sameLogin(name2,login))).map(({login})=>newSource(login,"bot")).filter(source=>expectationOf(
source,round)??silentSince(source.name,round));function unknownReviewers({facts,config}){const{recentReviewers,isDraft}=facts.
pull.prospects??{};return isUnknown(recentReviewers)&&!isDraft&&config.review_timeout>0?[`The gate could not learn which\
 bots usually review here, since ${recentReviewers.unknown}.`]:[]}function judgeSource(source,round){const{name:name2,origin,
state}=source;const{head}=round.facts.pull;const baseline=(source.baseline===head?source.earlier_baseline:source.baseline)??
null;const parts=(source.missing_parts??[]).map(path2=>missingPart(name2,path2));if(state==="complete")return{items:parts,
result:{name:name2,state,baseline}};const expected=expectationOf(source,round);const since=expected?.isOverdue?expected.
due:silentSince(name2,round);const hold=holdFor(source,expected,round);const problem=source.problem??describeSilence(source,
hold?void 0:since);const unchecked=[problem.includes(name2)?problem:`${name2}: ${problem}`];if(!hold)return{items:parts,
unchecked,result:{name:name2,state:"degraded",baseline,problem},silentSince:since};const awaited={id:itemId("source",name2.
toLowerCase()),kind:"source",source:name2,origin,title:`Review by ${name2}`,outcome:"pending",rule:"awaiting_review",why:[
problem,hold.why??[]].flat().join(" "),step:hold.step,acceptanceHolds:({givenOn})=>givenOn===head};return{items:[awaited,
...parts],unchecked:state!=="running"&&source.problem!==void 0?unchecked:[],result:{name:name2,state:"pending",baseline,
problem}}}function holdFor(source,expected,round){const{name:name2,origin,state}=source;const{config,facts,history}=round;
if(state==="unreadable"&&!config.panel.lenses.some(lens=>sameLogin(lens,name2)))return{why:"What could not be read may b\
e a blocker.",step:{action:"mend_findings"}};const{required:required2,on_outage}=sourceConfig(config,name2);const isSkipped=skipsAuthor(
name2,round);const isRequired=required2&&!isSkipped&&!hasReviewedOwnChange(source,history);const endsOnOutage=!isRequired||
on_outage==="degrade";const isWorking=state==="running"&&!(origin==="bot"&&isSkipped);const isDown=state==="failed"||expected?.
isOverdue;if(isDown?endsOnOutage:!(isRequired||isWorking||expected))return void 0;const why=isRequired?"This reviewer is\
 required.":expected?.why;if(origin!=="bot")return{why};const howToAsk=facts.knownBots.find(({login})=>sameLogin(login,name2))?.
howToAsk;return{why,step:{action:"await_review",howToAsk,due:expected?.due,endsWhenDue:endsOnOutage}}}function describeSilence({
name:name2,state,baseline,void_until},since){const lapse=since?` The gate stopped waiting for it at ${toTheMinute(since)}\
.`:"";if(state==="running")return`${name2} is still reviewing this commit.${lapse}`;if(state!=="missing")return`${name2}\
 did not complete its review.`;if(baseline!==void 0)return`${name2} reviewed ${shortSha(baseline)}, but not this commit.${lapse}`;
return`${name2} has not reviewed this commit${void_until===void 0?"":" against its new base branch"}.${lapse}`}var MOST_REMEMBERED=200;var FAILED="The prover failed: it handed in no answers that could be read, so nothing was releas\
ed. Its job has the cause. Run that job again, or have a maintainer decide.";var awaitingStep=({step})=>({action:"await_\
prover",startsLater:step?.action==="answer_dispute"&&step.startsLater});function awaitProver(items,{facts,config,previous}){
const{answers:files,pull}=facts;const open=items.filter(({unproven,outcome,answer})=>unproven&&holdsMerge(outcome)&&answer?.
answer!=="could_not_run");const thisRun=files.length>0&&{commit:pull.head,ids:open.slice(0,MOST_REMEMBERED).map(({id})=>id),
has_failed:files.every(({problems})=>problems.length>0)};const lastRun=thisRun||(previous.unanswered?.commit===pull.head?
previous.unanswered:void 0);const hasFailed=lastRun?.has_failed===true&&items.some(({unproven})=>unproven);const awaited=new Set(
config.evidence.prover?open.filter(({id})=>!lastRun?.ids.includes(id)):[]);return{items:items.map(item=>awaited.has(item)?
{...item,step:awaitingStep(item)}:item),unchecked:hasFailed?[FAILED]:[],unanswered:hasFailed||lastRun?.ids.length?lastRun:
void 0}}var MOST_MARKS=50;function judgeUnreadFindings({facts,previous,config}){const read2=new Set(facts.bots.flatMap(({marks})=>marks.
flatMap(({key,isRead})=>isRead?key:[])));const kept=(previous.unread??[]).filter(({keys})=>!keys.every(key=>read2.has(key)));
const known2=new Set(kept.flatMap(({keys})=>keys));const unread2=[...kept,...facts.bots.flatMap(bot=>newlyUnread(bot,known2))];
return{items:unread2.filter(({source})=>!sourceConfig(config,source).ignore).map(itemOf4),remember:{unread:unread2.length>
0?unread2:void 0}}}function newlyUnread({login,marks},known2){const byPost=groupBy(marks.filter(({isRead})=>!isRead),({url})=>url);
return[...byPost].flatMap(([url,inPost])=>{const added=inPost.slice(0,MOST_MARKS).filter(({key})=>!known2.has(key));const keys=added.
map(({key})=>key);return added[0]?{source:login,url,words:added[0].words,keys}:[]})}var itemOf4=({source,url,words,keys})=>({
id:itemId("unread",source,...keys),kind:"source",origin:"bot",source,title:`${source} marks a blocker that the gate coul\
d not read: ${words}`,thread_url:url||void 0,outcome:"human",rule:"unread_finding",why:"Its post has the mark of a block\
ing grade in a layout that the gate does not know.",step:{action:"read_post"}});function judgeConfig({facts}){const{proposedConfig:proposed,brokenConfig:broken,pull}=facts;const itemOn=(path2,ruling)=>({
id:itemId("config",path2),kind:"config",source:"configuration",file:path2,rule:"invalid_config",...ruling,acceptanceHolds:({
givenOn})=>givenOn===pull.head});const items=[];if(proposed){const title="The new configuration is not valid";const step={
action:"mend_config"};items.push(itemOn(proposed.path,{title,outcome:"blocking",why:proposed.problem,step}))}if(broken?.
isMended&&broken.path!==void 0){const title=`This mends the broken configuration on ${pull.baseBranch}`;const why="The d\
efaults judged it in place of that file, so a person has to see that it does no more than it should.";items.push(itemOn(
broken.path,{title,outcome:"human",why}))}return{items,unchecked:broken?[`What the configuration asks for was not checke\
d, since it is not valid. ${broken.problem}`]:[]}}function judgeMemory({facts,previous}){const{lost}=facts.memory;const lostOn=lost===
void 0?previous.lost_on:facts.pull.head;const isAbridged=previous.abridged===true&&facts.mode==="recheck"&&previous.head===
facts.pull.head;const abridgement="The record had no room for everything that the last full run found. Run the workflow \
again to see it all.";const item=commit=>({id:itemId("record",commit),kind:"record",source:"gate",title:"The record of e\
arlier rounds is lost",outcome:"human",rule:"record_lost",step:{action:"accept_loss"},why:`The gate had reported before ${shortSha(
commit)}, but that record is gone or unreadable, so gaps that were open then may be missing here.`});return{items:lostOn===
void 0?[]:[item(lostOn)],notes:[...lost===void 0?[]:[lost],...isAbridged&&!previous.verdict.degraded?[abridgement]:[]],unchecked:isAbridged&&
previous.verdict.degraded?[abridgement]:[],remember:{lost_on:lostOn,abridged:isAbridged||void 0}}}var judgeAnswerFiles=({
facts})=>({items:[],notes:facts.answers.flatMap(file=>isCommitted(file,facts)?`${file.path} is part of the commit, so it\
 answers nothing. Have the prover write it in the workflow.`:file.problems)});function judgeFailedRun({facts,previous}){
const{head}=facts.pull;const hasFailed=facts.mode==="recheck"&&(facts.memory.failedRun??previous.failed_on===head);const item={
...AWAITING_RUN,id:itemId("run","failed"),title:"The last full run on this commit failed",why:"What it was given to read\
 is not in the record, so a recheck cannot stand in for it."};return{items:hasFailed?[item]:[],remember:{failed_on:hasFailed?
head:void 0}}}var AWAITING_RUN={id:itemId("run"),kind:"source",source:"gate",title:"The gate has not yet run in full on \
this pull request",outcome:"pending",rule:"awaiting_run",why:"A comment or a review only rechecks what a full run has re\
corded.",step:{action:"await_run"}};function evaluate(facts,config){const round=openRoundWithThreads(facts,config);const{previous,timeline,decisions}=round;
const{head,baseBranch}=facts.pull;const canJudge=facts.mode==="full"||previous.full_run_on!==void 0;const{judgements,sources,
checks}=canJudge?judgeEverything(round):{judgements:[{items:[AWAITING_RUN]},judgeConfig(round),judgeMemory(round)],sources:[],
checks:[]};const remembered2=judgements.reduce((record2,{remember})=>({...record2,...remember}),previous);const drafts=judgements.
flatMap(({items:items2})=>items2);const decided=applyDecisions(drafts,round);const{items,unanswered,...prover}=awaitProver(
gravestFirst(decided.items),round);const changeRequests=judgeChangeRequests(items,round);const{override,...overriding}=judgeOverride(
items,round);const remarks=[overriding,prover,...judgements,{unchecked:[...drafts.flatMap(describeUntriedEvidence),...waived(
drafts,items),...unreadCommands(facts)]}];const unchecked=[...new Set(remarks.flatMap(remark=>remark.unchecked??[]))];const verdict={
...verdictOf(override?[]:items),degraded:unchecked.length>0};const rounds=canJudge?timeline.closedWith(blockersOn(head,decided,
remembered2)):[];const trend=trendOf(rounds);const record={...remembered2,head,base_branch:baseBranch,full_run_on:facts.
mode==="full"?head:previous.full_run_on,inputs:facts.inputs?.preset||facts.inputs?.settings?facts.inputs:void 0,verdict,
rounds,unanswered,decisions:decided.applied,refused:decided.refusedKeys,shown:previous.has_shed?void 0:[...new Set([...previous.
shown??[],...items.map(({id})=>id)])]};return{outlook:outlookOf(record,round),dismissals:canJudge?changeRequests.dismissals:
[],result:{version:1,...verdict,head,round:trend.length,trend,items,sources,checks,unchecked,refusals:decided.refusals,...changeRequests.
standing.length>0&&{changes_requested:changeRequests.standing},...override&&{override},...decisions.onCommit("help",head)&&
{help:Object.values(COMMANDS)},notes:[facts,overriding,changeRequests,...judgements].flatMap(({notes=[]})=>notes)},record}}
function evidenceToTry(facts,config){const opened=openRound(facts,config);if(!offersEvidence(opened))return[];const untried={
...opened.previous,evidence:[]};const round=facts.mode==="full"?{...opened,trials:trialsOf(facts,untried,config)}:opened;
return evidenceWanted(round,judgeGsd(round).reports)}function openRoundWithThreads(facts,config){const round=openRound(facts,
config);const lacksSubject=round.decisions.refused.some(({line,subject})=>line.place.kind==="thread"&&subject===void 0);
return lacksSubject?openRound(facts,config,judgeFindings(round,[]).remember?.findings):round}function judgeEverything(round){
const gsd=judgeGsd(round);const findings=judgeFindings(round,gsd.reports);const reviewers=judgeReviewers(findings.remember?.
sources??[],round);const checklist=judgeChecklist(round);return{sources:[...reviewers.sources,...gsd.sources],checks:checklist.
checks,judgements:[judgeConfig(round),checklist,judgeAnswerFiles(round),findings,gsd,reviewers,judgeUnreadFindings(round),
judgeClaims(round),judgeDebt(round),judgeManualTests(round),judgeMemory(round),judgeFailedRun(round)]}}function waived(drafts,items){
const awaited=new Set(drafts.filter(({rule})=>rule==="awaiting_review").map(({id})=>id));return items.filter(({id,outcome})=>outcome===
"accepted"&&awaited.has(id)).map(({source})=>`${source} has not reviewed this commit; a person accepted that.`)}var unreadCommands=({
partlyRead})=>partlyRead.map(login=>`${login} wrote more commands than the gate reads, so their oldest do not count.`);function blockersOn(commit,{
items,released},{findings}){const blocking2=items.filter(({outcome})=>outcome==="blocking");const resolved=findings.filter(
finding=>lastReport(finding).commit===commit&&isGap(finding)&&isClosed(finding));return new Set([...released,...[...blocking2,
...resolved].map(({id})=>id)]).size}function trendOf(rounds){const latest=new Map(rounds.map(round=>[round.commit,round]));
return rounds.filter(round=>latest.get(round.commit)===round).map(({blocking:blocking2})=>blocking2)}var NO_GSD={inPlay:[],idle:[]};var FENCE=/^(?:[-*+] +)?(`{3,}(?=[^`]*$)|~{3,})/;var OPENS_BLOCK=/^(?:[-*+] +)?[\w*]+:\**\s+[|>][+-]?$/;var LIST_ITEM=/^(?:[-*+]|\d+[.)])\s/;
var CODE_INDENT=4;var COLOUR=/\x1b\[[\d;]*m/g;var indentOf=line=>line.slice(0,line.length-line.trimStart().length).replaceAll(
"	","    ").length;var endsLinesInCr=text=>text.includes("\r")&&!text.includes("\n");function visibleLines(body,firstNumber=1){
const source=body.replace(COLOUR,"").split("\n");const lastCommentEnd=source.findLastIndex(line=>line.includes("-->"));const lines=[];
let hidden;let blockIndent;let mayStartCode=true;let inList=false;for(const[place,raw]of source.entries()){const number=firstNumber+
place;const indent=indentOf(raw);let text=raw.trim();if(hidden?.fence!==void 0){if(text.startsWith(hidden.fence)&&/^(?:`+|~+)$/.
test(text))hidden=void 0;continue}if(hidden){if(!text.includes("-->"))continue;text=text.slice(text.indexOf("-->")+3).trim();
hidden=void 0}if(blockIndent!==void 0&&(text===""||indent>blockIndent)){lines.at(-1)?.block.push(text);continue}blockIndent=
void 0;if(text==="")mayStartCode=!inList;if(text===""||text.startsWith(">")||mayStartCode&&indent>=CODE_INDENT)continue;
const fence=FENCE.exec(text)?.[1];if(fence!==void 0){hidden={what:"code block",number,fence};continue}const{kept,isOpen:isOpen4}=withoutComments(
text,place<lastCommentEnd);if(isOpen4)hidden={what:"comment",number};if(OPENS_BLOCK.test(kept))blockIndent=indent+(LIST_ITEM.
test(kept)?2:0);inList=LIST_ITEM.test(kept)||inList&&indent>0;mayStartCode=false;if(kept!=="")lines.push({text:kept,number,
indent,block:[]})}return{lines,unclosed:hidden&&`the ${hidden.what} on line ${hidden.number} is never closed`}}function withoutComments(text,closesLater){
let kept="";let from=0;let inCode=false;let start;for(const{0:mark,index}of text.matchAll(/`|<!--|-->/g)){if(start===void 0){
if(mark==="`")inCode=!inCode;else if(mark==="<!--"&&!inCode)start=index}else if(mark==="-->"){kept+=text.slice(from,start);
from=index+mark.length;start=void 0}}const isOpen4=start!==void 0&&(start===0||closesLater);return{kept:(kept+text.slice(
from,isOpen4?start:void 0)).trim(),isOpen:isOpen4}}function splitAtHeadings(lines){let current={level:0,title:"",number:1,
lines:[]};const sections=[current];for(const line of lines){const level=/^#{1,6}(?=\s|$)/.exec(line.text)?.[0].length;if(level===
void 0){current.lines.push(line);continue}let parent=current;while(parent.parent&&parent.level>=level)parent=parent.parent;
current={level,title:line.text.slice(level).trim(),number:line.number,lines:[],parent};sections.push(current)}return sections}
var enclosing=section=>[section,...section.parent?enclosing(section.parent):[]];var plain2=text=>text.replaceAll("**","").
trim();var isFields=value=>value instanceof Map;var isList=value=>Array.isArray(value);function strictValue(yaml){const data=orError(
ParseError,()=>parseYaml(yaml));return data instanceof ParseError?void 0:toValue(data)}function toValue(data){if(Array.isArray(
data))return data.map(toValue);if(typeof data!=="object"||data===null)return typeof data==="string"?data:null;return new Map(
Object.entries(data).map(([key,value])=>[key,toValue(value)]))}var KEY=/^([\p{L}\p{N}_][\p{L}\p{N}_.-]*):(?:\s+|$)/u;var DASH=/^-(?:\s+|$)/;
var BLOCK_SCALAR=/^[|>][+-]?\d?$/;var PLACEHOLDER=/^(?:|true|false|null|\[\]|\{\})$/;var CLOSERS={'"':'"',"'":"'","[":"]",
"{":"}"};function repairedValue(text){const[first2="",...rest]=text.split(/\r?\n/);const root={indent:-1,lines:[withoutComment(
first2.trim())],children:[]};const parents=[root];let last=root;const add=node=>{while((parents.at(-1)??root).indent>=node.
indent)parents.pop();parents.at(-1)?.children.push(node);if(PLACEHOLDER.test(node.lines[0]??""))parents.push(node);last=
node};for(const line of rest){let content=line.trim();let indent=line.length-line.trimStart().length;if(content===""||content.
startsWith("#")&&!isOpen3(last))continue;const isStructure=DASH.test(content)||KEY.test(content);if(indent>last.indent&&
(!isStructure||isOpen3(last))){last.lines.push(content);continue}if(!isStructure||parents.length>LIMITS.nesting)return void 0;
const dash=DASH.exec(content)?.[0]??"";content=content.slice(dash.length);const key=KEY.exec(content);if(dash)add({indent:indent+
.5,lines:[key?"":withoutComment(content)],children:[]});indent+=dash.length;if(key)add({key:key[1],indent,lines:[withoutComment(
content.slice(key[0].length))],children:[]})}return valueOf(root)}var withoutComment=text=>/^["']/.test(text)?text:(text.
split(/(?:^|\s)#\s/,1)[0]??"").trimEnd();function isOpen3({lines}){const first2=lines[0]??"";const closer=CLOSERS[first2.
charAt(0)];return BLOCK_SCALAR.test(first2)||closer!==void 0&&!lines.at(-1)?.endsWith(closer)}function valueOf({lines,children}){
if(children.length===0)return scalarOf(lines);const list=[];const fields=new Map;for(const child2 of children){const value=valueOf(
child2);if(value===void 0||child2.key!==void 0&&fields.has(child2.key))return void 0;if(child2.key===void 0)list.push(value);else
fields.set(child2.key,value)}if(list.length>0&&fields.size>0)return void 0;return list.length>0?list:fields}function scalarOf(lines){
if(BLOCK_SCALAR.test(lines[0]??""))return lines.slice(1).join("\n");const text=lines.join(" ").trim();const closer=CLOSERS[text.
charAt(0)];if(closer===void 0)return/^(?:|null|~)$/.test(text)?null:text;const strict=strictValue(text);if(strict!==void 0)
return strict;if(!text.includes(closer,1))return void 0;if(!text.endsWith(closer))return text;const inner=text.slice(1,-1);
if(closer==='"'||closer==="'")return inner;const isPlainList=closer==="]"&&!/["'{]|\[\[\[/.test(inner)&&inner.includes("\
]");return isPlainList?inner.split(",").map(item=>item.trim()):void 0}var import_gray_matter=__toESM(require_gray_matter());function readFrontMatter(text){const span=locate2(text);if(isUnknown(span))return span;if(!span)return{fields:new Map,repaired:[],
body:text.replace(/^\uFEFF/,"")};const yaml=text.slice(span.start,span.end);const closingLineEnd=text.indexOf("\n",span.
end);const body=closingLineEnd<0?"":text.slice(closingLineEnd+1);const whole=strictValue(yaml);return{...isFields(whole)?
{fields:whole,repaired:[]}:readKeyByKey(yaml),span,body}}function locate2(text){const opening=text.length-text.trimStart().
length;const firstLine=/^---(?!-)([^\n]*)\n/.exec(text.slice(opening));if(!firstLine)return void 0;if(!/^(?:ya?ml)?$/i.test(
firstLine[1]?.trim()??""))return unknown("its front matter is not YAML");const start=opening+firstLine[0].length;const rest=text.
slice(start).replace(/\s{64,}/g,run=>run.slice(-1).padStart(run.length,"."));const{length}=(0,import_gray_matter.default)(
`---
${rest}`,{engines:{yaml:()=>({})}}).matter;return length>rest.length?unknown('its front matter has no closing "---" line'):
{start,end:start+length}}function keyBlocks(yaml){const keys=[...yaml.matchAll(/^["']?([\p{L}\p{N}_][\p{L}\p{N}_. -]{0,80})["']?:/gmu)];
return keys.map((found,place)=>({key:(found[1]??"").trim(),start:found.index,valueStart:found.index+found[0].length,end:keys[place+
1]?.index??yaml.length}))}function readKeyByKey(yaml){const fields=new Map;const repaired=[];const blocks2=keyBlocks(yaml);
for(const[,key=""]of yaml.slice(0,blocks2[0]?.start).matchAll(/^[ \t]+(\w+):/gm))fields.set(key,unknown(`"${key}" in its\
 front matter is indented`));for(const{key,start,valueStart,end}of blocks2){const strict=strictValue(yaml.slice(start,end));
const isValid=isFields(strict)&&strict.size===1&&strict.has(key);const value=isValid?strict.get(key):repairedValue(yaml.
slice(valueStart,end));if(fields.has(key)){if(fields.get(key)!==value)fields.set(key,unknown(`"${key}" is given twice in\
 its front matter`))}else if(value===void 0)fields.set(key,unknown(`"${key}" in its front matter is not valid YAML`));else{
fields.set(key,value);if(!isValid)repaired.push(key)}}return{fields,repaired}}var lineEndOf=text=>/\r?\n/.exec(text)?.[0]??
"\n";function setFrontMatterValue(text,path2,value){const[key,inner]=path2;const span=locate2(text);if(isUnknown(span))return span;
const lineEnd=lineEndOf(text);const entry=`${key}:${inner===void 0?"":`${lineEnd}  ${inner}:`} ${scalarText(value)}${lineEnd}`;
if(!span)return text.replace(/^\uFEFF?/,bom=>`${bom}---${lineEnd}${entry}---${lineEnd}`);const yaml=text.slice(span.start,
span.end);const blocks2=keyBlocks(yaml);const refusal=unknown(`"${path2.join(".")}" in its front matter cannot be edited\
 safely`);if(/^[ \t]*[^\s#]/m.test(yaml.slice(0,blocks2[0]?.start)))return refusal;const block=blocks2.find(found=>found.
key===key);const[start,end]=block?[span.start+block.start,span.start+block.end]:[span.end,span.end];const replacement=block?
editBlock(text.slice(start,end),inner,value,lineEnd):entry;const edited=text.slice(0,start)+replacement+text.slice(end);
const read2=readFrontMatter(edited);const outer=isUnknown(read2)?void 0:read2.fields.get(key);const written=inner!==void 0&&
!isUnknown(outer)&&isFields(outer)?outer.get(inner):outer;return written===value?edited:refusal}function editBlock(block,inner,value,lineEnd){
const{contents,errors}=(0,import_yaml.parseDocument)(block,{schema:"failsafe"});const node=errors.length===0&&(0,import_yaml.isMap)(
contents)?contents.items[0]?.value:void 0;if(inner===void 0)return(0,import_yaml.isScalar)(node)?replaceScalar(block,node,
value):block;if((0,import_yaml.isMap)(node))return editMap(block,node,inner,value,lineEnd);const isEmpty=(0,import_yaml.isScalar)(
node)&&node.source==="";return isEmpty?block.replace("\n",()=>`
  ${inner}: ${scalarText(value)}${lineEnd}`):block}function editMap(block,map,key,value,lineEnd){const present=map.get(key,
true);if((0,import_yaml.isScalar)(present))return replaceScalar(block,present,value);const start=map.range?.[0]??0;if(map.
flow){const entry=`${key}: ${JSON.stringify(value)}${map.items.length>0?",":""}`;return`${block.slice(0,start+1)} ${entry}${block.
slice(start+1)}`}const indent=block.slice(block.lastIndexOf("\n",start)+1,start);const last=map.items.at(-1)?.value;const end=block.
indexOf("\n",(((0,import_yaml.isNode)(last)?last.range?.[1]:void 0)??block.length)-1)+1;return`${block.slice(0,end)}${indent}${key}\
: ${scalarText(value)}${lineEnd}${block.slice(end)}`}function replaceScalar(block,{range,type},value){const[start=0,rangeEnd=0]=range??
[];const end=start+block.slice(start,rangeEnd).trimEnd().length;const before=block.charAt(start-1)===":"?" ":"";const after=block.
charAt(end)==="#"?" ":"";return block.slice(0,start)+before+scalarText(value,type)+after+block.slice(end)}function scalarText(value,type){
if(type==="QUOTE_DOUBLE"||!/^[\w ./-]+$/.test(value))return JSON.stringify(value);return type==="QUOTE_SINGLE"?`'${value}\
'`:(0,import_yaml.stringify)(value,{lineWidth:0}).trimEnd()}var isPlaceholder=text=>/^(?:|0|false|no|none|n\/a|nenhum|nenhuma|ninguno|keine|aucun)$/i.test(text.replace(/[\s*_`().—–-]/g,
""));function asEntries(value){return(isList(value)?value:[value??null]).filter(entry=>typeof entry==="string"?!isPlaceholder(
entry):entry!==null&&[...entry].length>0)}var isLoneWord=value=>typeof value==="string"&&/^[\w:.+-]+$/.test(value)&&!isPlaceholder(
value);function readEntries(value,titleKeys,read2){if(isUnknown(value))return value;const parts=isFields(value)&&!titleKeys.
some(key=>value.has(key))?[...value.values()]:[];const held=parts.filter(part=>typeof part!=="string").flatMap(asEntries);
return(held.length>0?held:asEntries(value)).map(entry=>read2(entry,titleOf(entry,titleKeys)))}var fieldOf=(entry,key)=>isFields(
entry)?entry.get(key):void 0;function textOf(value){const parts=isUnknown(value)?[]:isList(value)?value:[value];const texts=parts.
filter(part=>typeof part==="string");return texts.join("; ").trim()||void 0}function titleOf(entry,keys){if(!isFields(entry))
return textOf(entry)??"An entry with no text";return keys.map(key=>textOf(entry.get(key))).find(Boolean)??[...entry].map(
([key,value])=>[key,textOf(value)].filter(Boolean).join(": ")).join("; ")}function lineIn(text){return Number(/^[\s:`~L]*(\d{1,9})/.
exec(text??"")?.[1])||void 0}var END_OF_PATH=/(?::|#L)\d| \((?![^()]*\)(?:\/|\.\w))/;function placesIn(text,line){if(text===
void 0||isPlaceholder(text.split(" (",1)[0]??""))return[];const quoted=[...text.matchAll(/`([^`]+)`/g)].map(([,name2=""])=>name2);
return(quoted.length>0?quoted:text.split(/, (?=\D)/)).map(name2=>{const end=name2.search(END_OF_PATH);const position=end<
0?void 0:name2.slice(end).replace(/^#|^ \((?:lines? )?/i,"");return{file:normalizeFileName(end<0?name2:name2.slice(0,end)),
line:lineIn(position)??line}})}var isSentence=text=>(text?.split(/\s+/,3).length??0)===3;function mustHavesOf(value){const truths=asEntries(
isFields(value)?value.get("truths"):value);const parts=["artifacts","key_links"].flatMap(key=>asEntries(fieldOf(value,key)));
return[...truths.map(truth=>titleOf(truth,["truth","statement","criterion","text"])),...parts.flatMap(part=>{const say=(...keys)=>keys.
flatMap(key=>textOf(fieldOf(part,key))??[]).join(" ");return isFields(part)?[say("path","from","to"),...[say("provides"),
say("via")].filter(isSentence)]:textOf(part)??[]})]}function splitAtPipes(line){const hasCodeSpans=line.split("`").length%2===1;const parts=[];let from=0;let inCode=false;for(const{
0:mark,index}of line.matchAll(/\\.|[`|]/g)){if(mark==="`")inCode=hasCodeSpans&&!inCode;if(mark!=="|"||inCode)continue;parts.
push(line.slice(from,index));from=index+1}return[...parts,line.slice(from)]}function cellsOf(text){const cells=splitAtPipes(
text).map(cell=>cell.trim().replaceAll("\\|","|"));return cells.slice(cells[0]===""?1:0,cells.at(-1)===""?-1:void 0)}var isDelimiter=line=>line!==
void 0&&/^[|\s:-]+$/.test(line.text)&&line.text.includes("|")&&line.text.includes("-");function tablesIn(lines){const tables=[];
let current;for(const[place,line]of lines.entries()){if(isDelimiter(line))continue;if(!line.text.includes("|"))current=void 0;else if(isDelimiter(
lines[place+1])){current={header:cellsOf(line.text).map(cell=>plain2(cell).toLowerCase()),rows:[]};tables.push(current)}else
current?.rows.push({cells:cellsOf(line.text),number:line.number})}return tables}function columnOf({header},...names){return names.
map(name2=>header.findIndex(cell=>name2.test(cell))).find(place=>place>=0)??-1}var SEVERITY=/sever|sévér|gravi|schwere|严重|重大|重要度|심각|серь|критичн/;var FILE=/file|path|location|arquivo|archivo|fichier|datei|文件|ファイル|파일|файл/;
var LINE=/^(?:lines?|line\(s\)|linhas?|líneas?|lignes?|zeilen?|строка)$|^行/;var PATTERN=/pattern|padrão|patrón|motif|muster|模式|パターン|패턴|паттерн/;
var FINDING=/finding|issue|problem|description|achado|marcador|hallazgo|问题/;var IMPACT=/impa[ck]t|note|nota|auswirkung|影响|影響|영향|влияние/;
var STATUS=/status|estado|statut|verdict|状态|状態|상태|статус/;var TRUTH=/truth|must.have|crit[eé]ri|verdade?/;
var BLOCKER=new RegExp("^\\P{L}*(?:block(?:er|ing)\\b|critical|bloque|bloquant|\u963B\u585E|\u963B\u65AD|\u30D6\u30ED\u30C3\u30AB\u30FC|\u0431\u043B\u043E\u043A\u0435\u0440)|^\u{1F6D1}\\P{L}*$",
"iu");var OTHER_SEVERITY=new RegExp("^\\P{L}*(?:warn|info|none)","iu");var FAILED2=new RegExp("^\\P{L}*(?:fail(?:ed)?|mis\
sing|stub|not[ _-]wired)(?!\\p{L})|^[\\s*]*[\u2717\u2718\u274C]","iu");var FAILED_MARK=new RegExp("^\\P{L}*(?:FAILED|MISS\
ING|STUB|NOT[ _]WIRED)(?![\\p{L}_])|^[\\s*]*[\u2717\u2718\u274C]","u");function readReportTables(body){const{lines,unclosed}=visibleLines(
body);const tables=splitAtHeadings(lines).flatMap(section=>{const isAnnounced=enclosing(section).some(({title})=>/^.{0,40}anti.?p[aá][dt]/i.
test(title));return tablesIn(section.lines).map(table=>{const severity=severityColumn(table);return{table,severity,listsPatterns:severity>=
0&&(isAnnounced||looksLikePatterns(table))}})});const others=tables.filter(({listsPatterns})=>!listsPatterns).map(({table})=>table);
return{mustHaves:others.flatMap(truthsIn),hasFailedMustHave:unclosed!==void 0||others.some(hasFailedRow),blockerRows:tables.
flatMap(({table,severity,listsPatterns})=>listsPatterns?blockersIn(table,severity):[])}}function severityColumn(table){const named2=columnOf(
table,SEVERITY);if(named2>=0)return named2;const marked=table.rows.map(({cells})=>cells.findIndex(cell=>new RegExp("^\\P{\
L}*(?:\u{1F6D1}|blocker\\P{L}*$)","iu").test(cell)));return marked.find(place=>place>=0)??-1}var looksLikePatterns=table=>columnOf(
table,STATUS,TRUTH)<0&&(columnOf(table,FILE)>=0||columnOf(table,SEVERITY)<0);function blockersIn(table,severity){const orElse=(column,usual)=>column<
0&&usual!==severity?usual:column;const file=orElse(columnOf(table,FILE),0);const line=orElse(columnOf(table,LINE),severity===
3?1:-1);const pattern=orElse(columnOf(table,PATTERN,FINDING),severity-1);const impact=orElse(columnOf(table,IMPACT),severity+
1);return table.rows.flatMap(({cells})=>{const[title="",reason=""]=[cells[pattern],cells[impact]].map(cell=>plain2(cell??
""));const places=placesIn(plain2(cells[file]??""),lineIn(cells[line]));if(!isBlocker(cells[severity]??"")||places.length===
0&&isPlaceholder(title))return[];return[{title:title||reason||"Anti-pattern",reason:reason||void 0,category:"other",places}]})}
var isBlocker=cell=>BLOCKER.test(cell)||cell.includes("\u{1F6D1}")&&!OTHER_SEVERITY.test(cell);function truthsIn(table){
const column=columnOf(table,TRUTH);return table.rows.map(({cells})=>plain2(cells[column]??"")).filter(truth=>!isPlaceholder(
truth))}function hasFailedRow(table){const status=columnOf(table,STATUS);return table.rows.some(({cells})=>status<0?cells.
some(cell=>FAILED_MARK.test(cell)):FAILED2.test(cells[status]??""))}var STATUSES=new Map([["passed","passed"],["pass","passed"],["gaps_found","gaps_found"],["human_needed","human_needed"]]);
var FAILURE_IN_BODY=/^[-*_# ]{0,8}status[*_:` ]{1,8}(?:gaps.found|human.needed|fail)/im;var ISO_TIME=/^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?(?: \(|$)/i;
var NEWEST_FINGERPRINT=4;var REMARK_KEYS=["truth","finding","must_have","criterion","title","gap","item","description","\
issue","reason"];var TEST_KEYS=["test","name","truth","behavior","item","description","expected"];var BEHAVIOR_KEYS=["tr\
uth","behavior",...TEST_KEYS];var DOCUMENT_STATUS=/^(?:draft|final|done|completed?)$/i;function readReport(text){const read2=readFrontMatter(
text);const{fields,repaired,body}=isUnknown(read2)?{...NO_MATTER,body:text}:read2;const[verified,score,digest]=["verifie\
d","score","covered_digest"].map(key=>textOf(fields.get(key)));const covered=readEntries(fields.get("covered_files"),["p\
ath","file"],(_,path2)=>path2);const entriesAt=key=>isLoneWord(fields.get(key))?void 0:fields.get(key);const asked=readEntries(
entriesAt("human_verification"),TEST_KEYS,testOf);const unverified=readEntries(entriesAt("behavior_unverified_items"),BEHAVIOR_KEYS,
testOf);const tried=fields.get("human_verified");const tables=readReportTables(body);const mustHaves=fields.get("must_ha\
ves");const isUnscoredNote=!(verified??score??digest)&&DOCUMENT_STATUS.test(textOf(fields.get("status"))??"");const givesVerdict=fields.
has("status")&&!isUnscoredNote;return{status:statusOf(read2),isSilent:!isUnknown(read2)&&!givesVerdict&&!fields.has("gap\
s")&&!FAILURE_IN_BODY.test(body),verified,score,digest,verifiedAt:timeOf(verified),scoreIsFull:isFull(score),fingerprint:fingerprintOf(
fields,covered),coveredFiles:isUnknown(covered)?[]:covered,gaps:gapsOf(fields.get("gaps")),advisory:readEntries(entriesAt(
"advisory"),REMARK_KEYS,remarkOf),deferred:readEntries(entriesAt("deferred"),REMARK_KEYS,remarkOf),overrides:readEntries(
fields.get("overrides"),REMARK_KEYS,remarkOf),tests:isUnknown(asked)?asked:isUnknown(unverified)?unverified:[...asked,...unverified],
humanVerified:typeof tried==="string"?[]:readEntries(tried,TEST_KEYS,testOf),...tables,mustHaves:[...tables.mustHaves,...isUnknown(
mustHaves)?[]:mustHavesOf(mustHaves)],repaired}}var NO_MATTER={fields:new Map,repaired:[],body:""};function statusOf(matter){
if(isUnknown(matter))return matter;if(!matter.span)return unknown("it does not start with front matter");const value=matter.
fields.get("status");if(isUnknown(value))return value;if(typeof value!=="string")return unknown("its front matter gives \
no status");return STATUSES.get(value.trim().toLowerCase())??unknown(`its status is "${clip(value,60)}", not passed, gap\
s_found or human_needed`)}function timeOf(text=""){const parts=ISO_TIME.exec(text);if(!parts)return void 0;const[,day="",
time="00:00",zone="Z"]=parts;const at=Date.parse(`${day}T${time}${zone.replace(/UTC|z/i,"Z")}`);return Number.isNaN(at)?
void 0:at}function isFull(score=""){const fractions=[...score.matchAll(/(?<!\d)(\d+)(?: ?\/ ?| of )(\d+)/g)];return fractions.
length>0&&fractions.every(([,got,of])=>Number(got)===Number(of)&&Number(of)>0)}function fingerprintOf(fields,covered){const digest=fields.
get("covered_digest")??null;if(digest===null&&(fields.get("covered_files")??null)===null)return void 0;if(isUnknown(covered))
return covered;if(isUnknown(digest))return digest;if(covered.length===0)return unknown("covered_files names no file");if(typeof digest!==
"string")return unknown("it has covered_files but no covered_digest");const[,version,sha256]=/^v([1-9]\d*):sha256:([\da-f]{64})$/.
exec(digest.trim().toLowerCase())??[];if(sha256===void 0)return unknown(`covered_digest is "${clip(digest,60)}", not v4:\
sha256: and 64 hex digits`);return Number(version)>NEWEST_FINGERPRINT?unknown(`its version is newer than ${NEWEST_FINGERPRINT}\
, the last that this gate knows`):{version:Number(version),sha256}}function remarkOf(entry,title){const say=key=>textOf(
fieldOf(entry,key));const labelled=(label,key)=>say(key)&&`${label}: ${say(key)??""}`;const artifacts=["artifacts","file\
s"].flatMap(key=>asEntries(fieldOf(entry,key)));const reasons=[say("reason"),labelled("Missing","missing"),labelled("Add\
ressed in","addressed_in"),labelled("Evidence","evidence")];return{title,reason:reasons.filter(Boolean).join("\n")||void 0,
category:categorySchema.safeParse(say("category")?.toLowerCase()).data??"other",places:(isFields(entry)?[...artifacts,entry]:
[]).flatMap(artifact=>placesIn(textOf(isFields(artifact)?artifact.get("path")??artifact.get("file"):artifact),lineIn(textOf(
fieldOf(artifact,"line")))))}}function gapsOf(value){if(isLoneWord(value))return unknown(`"gaps" says "${clip(value,40)}\
" and lists none`);return readEntries(value,REMARK_KEYS,(entry,title)=>({...remarkOf(entry,title),resolved:textOf(fieldOf(
entry,"status"))?.toLowerCase()==="resolved"}))}function testOf(entry,title){const say=key=>textOf(fieldOf(entry,key));const name2=wordsOf(
title).size>0?title:`Test ${title}`;return{name:name2,steps:say("test")===title?void 0:say("test"),expected:say("expecte\
d"),covers:asEntries(fieldOf(entry,"covers")).map(path2=>titleOf(path2,["path"])),whyHuman:say("why_human")??say("why"),
retestReason:say("retest_reason"),uatRow:say("uat_row"),isProse:![...TEST_KEYS,"uat_row"].some(say)}}function readPlan(path2,text){const frontMatter=isUnknown(text)?text:readFrontMatter(text);if(isUnknown(frontMatter))return{
path:path2,values:frontMatter};const metadata=frontMatter.fields.get("metadata");if(isUnknown(metadata))return{path:path2,
values:metadata};const values=new Map;for(const[key,value]of[...frontMatter.fields,...isFields(metadata)?metadata:[]]){if(value!==
null)values.set(key,together(values.get(key),asStated(key,value)))}return{path:path2,values}}function asStated(key,value){
if(isUnknown(value)||typeof value==="string")return value;if(isList(value)&&value.every(entry=>typeof entry==="string"))
return value;return unknown(`"${key}" in its front matter is neither a value nor a list of values`)}function together(first2,second){
if(first2===void 0||isUnknown(second))return second;return isUnknown(first2)?first2:[first2,second].flat()}function withVerdict(text,failure){
const[gate,status]=failure===void 0?["pass","completed"]:[`fail: ${failure}`,"failed"];const withStatus=setFrontMatterValue(
text,["status"],status);return isUnknown(withStatus)?withStatus:setFrontMatterValue(withStatus,["metadata","gate"],gate)}var Documents=class{constructor(fetcher){this.fetcher=fetcher}fetcher;#texts=new Map;#reports=new Map;async load(files){
const wanted=files.filter(isRegularFile).filter(({blob,size})=>size<=LIMITS.documentBytes&&!this.#texts.has(blob));for await(const[
blob,text]of this.fetcher.texts(wanted))this.#texts.set(blob,endsLinesInCr(text)?text.replaceAll("\r","\n"):text)}text(entry){
if(!isRegularFile(entry))return unknown("it is a link or a submodule, not a file");if(entry.size>LIMITS.documentBytes)return unknown(
`it is larger than ${formatBytes(LIMITS.documentBytes)}`);return this.#texts.get(entry.blob)??unknown("it is not text")}report(entry){
const report=this.#reports.get(entry?.blob)??this.parse(entry,readReport);this.#reports.set(entry?.blob,report);return report}parse(entry,read2){
const text=this.text(entry);return isUnknown(text)?text:read2(text)}};async function collectPlans(fetcher,{files},config,named2){
const isPlan=pathsMatching(config.plans);const changed=files.filter(({path:path2})=>isPlan(path2)&&path2!==named2?.path);
const moved2=new Set(movedFiles(changed).values());const written=changed.flatMap(({path:path2,after})=>after&&!moved2.has(
path2)?{path:path2,entry:after}:[]);const documents=new Documents(fetcher);await documents.load(written.map(({entry})=>entry));
const plans=written.map(({path:path2,entry})=>readPlan(path2,documents.text(entry)));return named2?[...plans,named2]:plans}import{join as join2}from"node:path/posix";function readPhasePlan(text){const matter=readFrontMatter(text);if(isUnknown(matter))return matter;const files=matter.fields.
get("files_modified");const mustHaves=matter.fields.get("must_haves");return{files:isUnknown(files)?files:asEntries(files).
flatMap(entry=>placesIn(titleOf(entry,["path","file"])).map(({file})=>file)),mustHaves:isUnknown(mustHaves)?mustHaves:mustHavesOf(
mustHaves),isSuperseded:/^superseded\b/i.test(textOf(matter.fields.get("status"))??"")||["superseded","superseded_by"].some(
key=>!isPlaceholder(textOf(matter.fields.get(key))??"")),repaired:matter.repaired}}var PHASE_NUMBER=String.raw`\d+[a-z]?(?:\.\d+)*`;
var PHASE_START=new RegExp(String.raw`^(?:#+ |<summary>|\*\*)\P{L}{0,8}[pf]h?ase (${PHASE_NUMBER})`,"iu");var PHASE_BOX=new RegExp(
String.raw`^(?:[-*+]|\d+\.) (\[[ x]\]|✅) [^\p{L}~]{0,8}[pf]h?ase (${PHASE_NUMBER})`,"iu");var PHASE_CELL=new RegExp(String.
raw`^(?:[pf]h?ase )?(${PHASE_NUMBER})(?:[.:]? |$)`,"i");var COMPLETE=/^[^\p{L}~]*(?:completed?|done|shipped)\b/iu;var FOLDER_NUMBER=new RegExp(
String.raw`^(?:[a-z]+-)?(${PHASE_NUMBER})`,"i");var CRITERIA=/^[#*_\s-]*(?:success criteria|crit[eé]rios de (?:sucesso|éxito))/i;
var LIST_MARK=/^(?:\d+[.)]|[-*+])\s+(?:\[.\]\s+)?/;var NEXT_FIELD=/^(?:#|\*\*|plans\b|<\/?details)/i;var withoutZeros=number=>number?.
toLowerCase().replace(/(?<!\d)0+(?=\d)/g,"");function readRoadmap(roadmap,folderName){const wanted=withoutZeros(FOLDER_NUMBER.
exec(folderName)?.[1]);const{lines}=visibleLines(roadmap);const boxes=ticksInBoxes(lines,wanted);const ticks=boxes.length>
0?boxes:ticksInTables(lines,wanted);return{criteria:successCriteria(lines,wanted),isTicked:ticks.length>0&&ticks.every(Boolean)}}
var ticksInBoxes=(lines,wanted)=>lines.flatMap(({text})=>{const[,box,phase]=PHASE_BOX.exec(text)??[];return box!==void 0&&
withoutZeros(phase)===wanted?box!=="[ ]":[]});var ticksInTables=(lines,wanted)=>tablesIn(lines).flatMap(table=>{const status=columnOf(
table,/^status$/);if(columnOf(table,/^[pf]h?ase$/)!==0||status<0)return[];return table.rows.flatMap(({cells})=>{const phase=PHASE_CELL.
exec(plain2(cells[0]??""))?.[1];return phase!==void 0&&withoutZeros(phase)===wanted?COMPLETE.test(cells[status]??""):[]})});
function successCriteria(lines,wanted){const criteria=[];let place="elsewhere";for(const{text}of lines){const phase=withoutZeros(
PHASE_START.exec(text)?.[1]);if(phase!==void 0)place=phase===wanted?"phase":"elsewhere";else if(place!=="elsewhere"&&CRITERIA.
test(text)){place="criteria";criteria.push(text.split(":").slice(1))}else if(place==="criteria"){if(NEXT_FIELD.test(text))
place="phase";else if(LIST_MARK.test(text))criteria.push([text.replace(LIST_MARK,"")]);else criteria.at(-1)?.push(text)}}
return criteria.map(parts=>plain2(parts.join(" "))).filter(Boolean)}var UNRESOLVED=new RegExp("^\\P{L}*(?:fail(?:ed|ing)?|issue|(?:re)?open(?:ed)?|un(?:resolved|fixed)|not.(?:resolved|fixed\
)|partial|diagnosed|blocked|pending|in.progress)(?!\\p{L})","iu");var TITLE_KEYS=["truth","title","gap","description","r\
eason"];function failedGaps(source,firstNumber){const unfenced=source.map(line=>/^\s*(?:```|~~~)/.test(line)?"":line).join(
"\n");const entries=splitAtHeadings(visibleLines(unfenced,firstNumber).lines).flatMap(({title,number,lines})=>entriesIn(
lines,{opening:title||"Gap",line:number,lines:[]}));return entries.flatMap(({opening,line,lines})=>{const isGraded=["tru\
th","severity"].every(key=>valueIn(lines,key));const status=valueIn(lines,"status")??valueIn(lines,"resolution")??(isGraded?
"open":void 0);if(status===void 0||!UNRESOLVED.test(status))return[];const name2=TITLE_KEYS.map(key=>valueIn(lines,key)).
find(Boolean)??plain2(opening);const row=/^\d+[a-z]?$/.exec(valueIn(lines,"test")??"")?.[0]??"";return[{number:row,name:name2,
line,result:status,verdict:"issue"}]})}function entriesIn(lines,ofHeading){const entries=[ofHeading];let indent=Infinity;
for(const line of lines){const isItem=LIST_ITEM.test(line.text)&&line.indent<=indent;const isField=valueIn([line],"statu\
s")!==void 0&&!line.text.includes("{");if(isItem&&(!isField||valueIn(entries.at(-1)?.lines??[],"status")!==void 0))entries.
push({opening:line.text.replace(LIST_ITEM,""),line:line.number,lines:[]});if(isItem)indent=line.indent;entries.at(-1)?.lines.
push(line)}return entries}function valueIn(lines,key){const onItsLine=new RegExp(`^(?:[-*+] +)?${key}: *(.*)`,"i");const inBraces=new RegExp(
`[{,] *${key}: *("[^"]*"|[^,}]*)`,"i");return lines.toSorted((a,b)=>a.indent-b.indent).map(({text,block})=>{const value=(/^- +\{/.
test(text)?inBraces:onItsLine).exec(plain2(text))?.[1];return value!==void 0&&block.length>0?block.join(" "):value}).find(
Boolean)?.trim().replace(/^(["'])(.*)\1$/,"$2")}var FIELD=/^(?:[-*+]\s+)?[*_`]{0,2}(result|expected|retest_reason|source)[*_`]{0,2} ?:(?:\*\*|__|[*_`](?= ))?\s*/i;var LABEL=/^(?:(?:test|uat|tc|t)[ #-]{0,2})?(\d{1,9}(?:\.\d+)*[a-z]?)(?:[.:)](?!\d)|\s[—–-]|$)\s*|^test:\s*/i;
var AUTOMATED=/^\W*automated\b/i;var PASS=new RegExp("^pass(?:ed)?(?![\\p{L}\\p{N}]|[_-]\\p{L})","iu");var ISSUE=new RegExp(
"^(?:issues?|fail(?:ed|s|ure)?)(?!\\p{L})","iu");var OPEN=new RegExp("^(?:pending|skip(?:ped)?|blocked|partial)(?!\\p{L})",
"iu");var UNDECIDED=new RegExp("^pass(?:ed)?[\\s*`\\]]*(?:\\?|(?:[/|,]|or\\b)\\P{L}*(?:fail|issue|pending|skip|blocked)\\p{L}*\
\\P{L}*(?:$|[/|]))","iu");var LONE_TICK=/^[\s*`[]*[✅✓✔]\uFE0F?[\s*`\]]*$/u;var TICK=/[✅✓✔]/u;var CROSS=/[❌✗✘🚫]/u;
var DOUBT=/~~|[?⏳⚠☐⬜]|\[ \]/u;var BOX=new RegExp("(\\[[ x]\\]|[\u2610\u2B1C\u25A1\u2611\u2612\u2705\u2713\u2714]|(?<![\\p{L}\\p{N}])x(?= ))[\\uFE0F *]{0,4}(\\\
p{L}+)","giu");var EMPTY_BOX=/\[ \]|[☐⬜□]/u;function verdictOfResult(result){if(LONE_TICK.test(result))return"pass";
const boxes=[...result.matchAll(BOX)].filter(([,,word=""])=>isVerdictWord(word));if(boxes.length>1||boxes[0]&&!/[\p{L}\p{N}]/u.
test(result.slice(0,boxes[0].index))){const ticked=boxes.filter(([,box=""])=>!EMPTY_BOX.test(box));const verdicts=ticked.
map(({0:option,2:word="",index})=>plainVerdict(boxes.length>1?word:result.slice(index+option.length-word.length)));return agreed(
verdicts)}return plainVerdict(result)}function plainVerdict(result){const decoration=/^[^\p{L}\p{N}]*/u.exec(result)?.[0]??
"";const words=result.slice(decoration.length);if(CROSS.test(decoration)&&TICK.test(decoration))return"open";if(CROSS.test(
decoration)||ISSUE.test(words))return"issue";return PASS.test(words)&&!UNDECIDED.test(words)&&!DOUBT.test(decoration)?"p\
ass":"open"}var isVerdictWord=word=>PASS.test(word)||ISSUE.test(word)||OPEN.test(word);function agreed(verdicts){if(verdicts.
includes("issue"))return"issue";return verdicts.length>0&&verdicts.every(verdict=>verdict==="pass")?"pass":"open"}var looksLikeResult=cell=>cell.
length<=24&&(verdictOfResult(cell)!=="open"||EMPTY_BOX.test(cell)||OPEN.test(cell.replace(new RegExp("^\\P{L}+","u"),"")));
var RESULT=/^(?!.*(?:expect|esperad|actual))(?:.*(?:result|status|outcome|verdict|estado|statut|ergebnis|结果|結果)|pass)/;
var NUMBER=/^(?:#|id|no\.?|nº|test (?:#|id|no\.?))$/;var NAME=/^gap$|test|name|scenario|description|check|cenário|item/;
function resultColumnsOf({header,rows},expected){const onlyResults=new Map;for(const{cells}of rows){for(const[place,cell]of cells.
entries()){if(cell!=="")onlyResults.set(place,onlyResults.get(place)!==false&&looksLikeResult(cell))}}return header.flatMap(
(name2,place)=>place!==expected&&(RESULT.test(name2)||onlyResults.get(place))?place:[])}function numberColumnOf(table){const startsWithNumbers=table.
rows.every(({cells})=>/^\D{0,4}\d+[a-z]?$/.test(cells[0]??""));return startsWithNumbers?0:columnOf(table,NUMBER)}function rowsOfTable(table){
if(columnOf(table,/^(?:count|total|amount)$/)>=0)return[];const expected=columnOf(table,/expect|esperad/);const resultColumns=resultColumnsOf(
table,expected);if(resultColumns.length===0)return[];const number=numberColumnOf(table);const taken=new Set([number,...resultColumns]);
const others=[...table.header.keys()].filter(place=>!taken.has(place));const name2=others.find(place=>NAME.test(table.header[place]??
""))??others[0]??number;return table.rows.map(({cells,number:line})=>{const results=cells.filter((_,place)=>place!==number&&
taken.has(place));if(results.length<resultColumns.length)results.push("");const label=plain2(cells[number]??"");return{label:LABEL.
exec(label)?.[1]??(label||void 0),name:plain2(cells[name2]??"")||`Row on line ${line}`,line,expected:cells[expected],result:results.
filter(Boolean).join("; ")||"missing",verdict:agreed(results.map(verdictOfResult)),retestReason:cells.findLast(cell=>/^retest_reason:/.
test(cell))?.replace(FIELD,""),isAutomated:AUTOMATED.test(cells[columnOf(table,/^source$/)]??""),resultLines:[],reasonLines:[],
resultColumns}})}var TESTS=new RegExp("^\\P{L}*(?:tests|testes|test cases|pruebas)\\P{L}*$","iu");var ASIDE=new RegExp("^\\P{L}*(?:summary\
|gaps|current test|overall|results?|sign.?off|resumo|resumen)\\P{L}*$","iu");var SUMMARY=new RegExp("^\\P{L}*summary\\P{L}\
*$","iu");var PAST=String.raw`(?:resolved|closed|fixed|addressed|previous|prior|earlier)\b`;var GAPS=new RegExp(String.raw`^\P{L}*(?:(?!${PAST})\p{L}+ (?:and |& )?)?gaps\b(?![ :—–-]+${PAST})`,
"iu");var HISTORY_KEY=/^(?:[-*+] +)?(?=[\w ()]{1,40}:$).*(?:histor|previous|earlier|prior|original|initial|first|superseded|\bpast[ _:]|attempt(?:s|.?\d)|rounds|runs|\blog\b)/i;
var HISTORY_HEADING=new RegExp("^\\P{L}*(?:(?:test|result|retest) )?(?:histor|previous|earlier|prior|superseded|attempts)",
"iu");var isLabelled=({title})=>LABEL.test(plain2(title));var isCalled=(name2,section)=>name2.test(section.title)&&!(isLabelled(
section)&&(section.level>2||fieldsIn(section.lines,"result").length>0));var isTestsSection=section=>isCalled(TESTS,section);
function readUat(text){const matter=readFrontMatter(text);const body=isUnknown(matter)?text:matter.body;const{lines,unclosed}=visibleLines(
body,text.slice(0,text.length-body.length).split("\n").length);const sections=splitAtHeadings(withoutHistory(lines));const found=[
...headingRows(sections),...sections.flatMap(tableRows)].sort((a,b)=>a.line-b.line);const rows=found.map(({label,...row},place)=>({
...row,number:label===void 0?place+1:/^\d+$/.test(label)?Number(label):label}));return{rows,gaps:gapsIn(sections,text.split(
"\n")),sections,problem:unclosed}}function gapsIn(sections,source){const headings=new Set(sections.filter(section=>isCalled(
GAPS,section)));return sections.flatMap((section,place)=>{if(enclosing(section).findLast(around=>headings.has(around))!==
section)return[];const next=sections.find((other,at)=>at>place&&other.level<=section.level);return failedGaps(source.slice(
section.number,next&&next.number-1),section.number+1)})}function withoutHistory(lines){const history=new Set;const withOwnResult=new Set;
for(const section of splitAtHeadings(lines)){const isHistory=enclosing(section).some(around=>HISTORY_HEADING.test(around.
title)&&!isLabelled(around)&&withOwnResult.has(around.parent));const earlier=new Set(isHistory?section.lines:linesUnderHistoryKeys(
section.lines));const hasOwnResult=fieldsIn(section.lines,"result").some(line=>!earlier.has(line));if(hasOwnResult&&section.
level>1)withOwnResult.add(section);const passes2=fieldsIn([...earlier],"result").filter(line=>verdictOfResult(valueOf2(line))===
"pass");for(const line of hasOwnResult||isHistory?earlier:passes2)history.add(line)}return lines.filter(line=>!history.has(
line))}function linesUnderHistoryKeys(lines){let key;return lines.filter(line=>{const mayBeLevel=key&&!LIST_ITEM.test(key.
text)&&(LIST_ITEM.test(line.text)||line.text.startsWith("|"));if(key&&line.indent>key.indent-Number(mayBeLevel))return true;
key=HISTORY_KEY.test(plain2(line.text))?line:void 0;return false})}var fieldsIn=(lines,name2)=>lines.filter(({text})=>FIELD.
exec(text)?.[1]?.toLowerCase()===name2);var valueOf2=({text,block})=>block.length>0?block.join("\n").trim():text.replace(
FIELD,"");function headingRows(sections){const owners=new Map;const groups=new Set;const labelled=new Set(sections.filter(
isLabelled));for(const section of sections){const owner=enclosing(section).find(around=>around.level>1&&labelled.has(around))??
section;const lines=owners.get(owner)??[];for(const line of section.lines)lines.push(line);owners.set(owner,lines);if(isLabelled(
section))groups.add(section.parent);if(tableRows(section).length>0)groups.add(owner)}const testsSections=new Set(sections.
filter(isTestsSection));return[...owners].flatMap(([section,lines])=>{const resultLines=fieldsIn(lines,"result");const reasonLines=fieldsIn(
lines,"retest_reason");const[expected]=fieldsIn(lines,"expected").map(valueOf2);const results=resultLines.map(valueOf2);
const verdict=agreed(results.map(verdictOfResult));const isAside=section.level===0||isTestsSection(section)||isCalled(ASIDE,
section);const isAmongTests=enclosing(section).some(around=>testsSections.has(around));const signs=[isLabelled(section),
isAmongTests,expected!==void 0].filter(Boolean);const isRow=results.length>0||signs.length>=2&&!groups.has(section);if(!isRow||
isAside&&verdict!=="issue")return[];const title=plain2(section.title);const label=LABEL.exec(title);return{label:label?.[1],
name:title.slice(label?.[0].length)||title||"Result",line:section.number,expected,result:results.filter(Boolean).join(";\
 ")||"missing",verdict,retestReason:reasonLines.map(valueOf2).at(-1),isAutomated:fieldsIn(lines,"source").some(line=>AUTOMATED.
test(valueOf2(line))),resultLines,reasonLines}})}function tableRows(section){const rows=tablesIn(section.lines).flatMap(
rowsOfTable);if(rows.length===0)return[];if(isCalled(GAPS,section)){const open=rows.filter(({verdict,result})=>verdict===
"issue"||UNRESOLVED.test(result));return open.map(row=>({...row,verdict:"issue"}))}const isDetail=isCalled(SUMMARY,section)||
fieldsIn(section.lines,"result").length>0;return rows.filter(({verdict})=>!isDetail||verdict==="issue")}var MOST_VERSIONS2=100;async function readPhases(folders,planning,documents,alongside=[]){if(folders.length===0)return[];
const{commit,files}=planning;const paths=folders.flatMap(({kind,reports,uats})=>kind==="archived"?reports:[...reports,...uats]);
const namesOf2=path2=>[path2,formerPath(path2,planning.changes)??[]].flat();const names=[...new Set(paths.flatMap(namesOf2))];
const{repository}=documents.fetcher;const histories=names.length>0?await repository.fileHistories(commit,names,MOST_VERSIONS2):
void 0;const lineages=new Map(paths.map(path2=>[path2,lineageOf(namesOf2(path2),histories,planning)]));const changes=new Map(
planning.changes.map(change=>[change.path,change]));const onBase=path2=>changes.has(path2)?namesOf2(path2).flatMap(name2=>changes.
get(name2)?.before??[])[0]:files.get(path2);const roadmapOf=folder=>roadmapsOf(folder).flatMap(path2=>files.get(path2)??
[])[0];await documents.load([...alongside,...[...lineages.values()].flatMap(({versions})=>versions.map(({entry})=>entry)),
...folders.flatMap(folder=>[...folder.plans.map(path2=>files.get(path2)),roadmapOf(folder),...folder.reports.map(onBase)])]);
const track=(path2,read2)=>{const lineage=lineages.get(path2);if(!lineage)return[];const versions=lineage.versions.map(({
entry,...version})=>({...version,blob:entry.blob,content:read2(entry)}));return[{path:path2,content:read2(files.get(path2)),
versions,cutShort:lineage.cutShort}]};return folders.map(folder=>{const roadmap=folder.kind==="task"?void 0:roadmapOf(folder);
const text=roadmap?documents.text(roadmap):"";const named2=folder.reports.flatMap(path2=>track(path2,entry=>documents.report(
entry))).map(report=>({...report,onBase:onBase(report.path)&&documents.report(onBase(report.path))}));const worksheets=worksheetsAmong(
named2);const reports=named2.filter(({path:path2})=>!worksheets.includes(path2));return{folder:{...folder,reports:reports.
map(({path:path2})=>path2)},reports,worksheets,uats:folder.uats.flatMap(path2=>track(path2,entry=>documents.parse(entry,
readUat))),plans:plansOf(folder,planning,documents),roadmap:isUnknown(text)?{criteria:text,isTicked:false}:readRoadmap(text,
folder.name)}})}var plansOf=({plans},{files},documents)=>plans.map(path2=>({path:path2,content:documents.parse(files.get(
path2),readPhasePlan)}));var toTheSecond=commit=>({...commit,authoredAt:commit.authoredAt.replace(/\.\d+Z$/,"Z")});function lineageOf(names,histories,{
commit:head,files}){const versions=[];let cutShort;for(const path3 of names){const found=histories?.get(path3)??[];if(isUnknown(
found))cutShort=found;else{for(const{commit,entry:entry2}of found)if(entry2)versions.push({commit:toTheSecond(commit),path:path3,
entry:entry2});if(found.length>=MOST_VERSIONS2)cutShort=unknown(`${path3} has ${MOST_VERSIONS2} versions or more`)}if(cutShort)
break}const[path2=""]=names;const entry=files.get(path2);if(!entry||versions[0]?.entry.blob===entry.blob)return{versions,
cutShort};return{versions:[{commit:{sha:head,parents:[],authoredAt:""},path:path2,entry}],cutShort:cutShort??unknown(`th\
e commit that wrote ${path2} was not found`)}}function planningIn(folders,{commit,tree,files}){const paths=folders.flatMap(folder=>folder===""||tree.isFolder(folder)?
tree.paths(folder):[]);const entries=paths.filter(isPlanning).flatMap(path2=>{const entry=tree.get(path2);return entry?[
[path2,entry]]:[]});return{commit,files:new Map(entries),changes:files.filter(({path:path2})=>isPlanning(path2))}}async function collectGsd(fetcher,history){
const besideChanges=foldersAbove(history.files.map(({path:path2})=>path2)).map(root=>join2(root,".planning"));const planning=await fetcher.
settle(()=>planningIn(besideChanges,history));const folders=foldersAmong(planning.files.keys(),planning.changes);if(folders.
length===0)return NO_GSD;const inPlay=foldersInPlay(planning.changes);const idle=folders.filter(({path:path2,kind,reports})=>!inPlay.
has(path2)&&kind!=="archived"&&reports.length>0);const mayBeFinished=folder=>folder.kind==="phase"&&folder.reports.length===
0&&[...roadmapsOf(folder),...folder.plans].some(path2=>history.inPullRequest(path2));const documents=new Documents(fetcher);
const touched=folders.filter(folder=>inPlay.has(folder.path)||mayBeFinished(folder));const idleReports=idle.flatMap(({reports})=>reports.
map(path2=>planning.files.get(path2)));const atHead=await readPhases(touched,planning,documents,idleReports);const candidates=atHead.
filter(phase=>inPlay.has(phase.folder.path)||whyReportIsDue(phase));await documents.load(idleReports);const[phases,idlePhases]=await Promise.
all([withMerged(candidates,planning,history.mergeBase,documents),touchedAmong(idle,planning,history,documents)]);return{
inPlay:phases.filter(({folder,merged})=>inPlay.has(folder.path)||!merged||!whyReportIsDue(merged)),idle:idlePhases}}async function withMerged(phases,{
files,changes},mergeBase,documents){const filesOnBase=new Map(files);for(const{path:path2,before}of changes){if(before)filesOnBase.
set(path2,before);else filesOnBase.delete(path2)}const foldersOnBase=foldersAmong(filesOnBase.keys(),[]);const formerFolders=phases.
map(phase=>isVerifiedAnew(phase)?void 0:folderOnBase(phase.folder,foldersOnBase,changes));const found=formerFolders.filter(
folder=>folder!==void 0);const merged=await readPhases(found,{commit:mergeBase,files:filesOnBase,changes:[]},documents);
return phases.map((phase,place)=>({...phase,merged:formerFolders[place]&&merged.shift()}))}async function touchedAmong(folders,planning,history,documents){
const phases=folders.map(folder=>{const reports=folder.reports.map(path2=>documents.report(planning.files.get(path2))).flatMap(
report=>isUnknown(report)?[]:report);return{folder,reports,goesByPlans:reports.some(({coveredFiles:coveredFiles2})=>coveredFiles2.
length===0)}});const planned=phases.filter(({goesByPlans})=>goesByPlans);await documents.load(planned.flatMap(({folder})=>folder.
plans.map(path2=>planning.files.get(path2))));const covers=phases.map(({folder,reports,goesByPlans})=>{const plans=goesByPlans?
plansOf(folder,planning,documents):[];return{folder,covered:reports.map(report=>coveredBy({folder,plans},report,history))}});
const changed=history.files.map(({path:path2})=>path2);return documents.fetcher.settle(()=>covers.flatMap(({folder,covered})=>{
const touched=changed.filter(path2=>covered.some(files=>files.has(path2)));return touched.length>0?{folder,touched}:[]}))}var ENTRY=/^\s*(?:"((?:[^"\\]|\\.)+)"|([^\s#"]\S*))\s+(\S.*)/;var ATTRIBUTE=/^([-!]?)linguist-(generated|vendored)(?:=(.*))?$/;
function generatedPaths(files){const settings=[...files].sort(([a],[b])=>a.length-b.length).flatMap(([path2,text])=>text.
split(/\r?\n/).flatMap(line=>settingsOf(line,path2.slice(0,path2.lastIndexOf("/")+1))));return path2=>["generated","vend\
ored"].some(name2=>settings.findLast(({attribute,applies:applies2})=>attribute===name2&&applies2(path2))?.isSet)}function settingsOf(line,folder){
const[,quoted,bare,attributes=""]=ENTRY.exec(line)??[];const pattern=quoted?.replace(/\\(["\\])/g,"$1")??bare;const found=attributes.
split(/\s+/).map(word=>ATTRIBUTE.exec(word)).filter(match=>match!==null);if(pattern===void 0||found.length===0||pattern.
startsWith("!")||pattern.endsWith("/"))return[];const glob2=pattern.includes("/")?pattern.replace(/^\//,""):`**/${pattern}`;
const matches=globTest(glob2,{braces:false});const applies2=path2=>path2.startsWith(folder)&&matches(path2.slice(folder.
length));return found.map(([,negation,attribute="",value])=>({applies:applies2,attribute,isSet:negation===""&&value!=="f\
alse"}))}var isReadable=entry=>isRegularFile(entry)&&entry.size<=LIMITS.scannedBytes;var unread=commit=>unknown(`commit ${shortSha(
commit)} could not be read`);var pairKey=pair=>pair.toSorted().join(" ");var Objects=class{listings=new Map;ancestries=new Map;mergeBases=new Map;texts=new Map;hashes=new Map;#wanted=noneWanted();#misses=0;#isAttempting=false;#trees=new Map;#memos=new Map;#provisional=new Set;tree(commit){
const top=this.#lookUp(this.listings,commit,this.#wanted.commits,commit)??unread(commit);if(isUnknown(top))return top;const tree=this.#trees.
get(commit)??new Tree(commit,this);this.#trees.set(commit,tree);return tree}listing(id){const listing=this.listings.get(
id);if(isUnknown(listing))throw new Error(`Folder ${shortSha(id)} of the repository could not be read.`);return listing}want(id,need,guesses=[]){
if(!this.#isAttempting)throw new Error(`Folder ${shortSha(id)} was needed before it had been read.`);this.#misses++;this.#wanted[need].
set(id,id);for(const guess of guesses)this.#wanted.guesses.set(`${id} ${guess.path}`,guess)}ancestry(commit){return this.#lookUp(
this.ancestries,commit,this.#wanted.ancestries,commit)??unread(commit)}mergeBase(commit,other){if(commit===other)return commit;
const pair=[commit,other];return this.#lookUp(this.mergeBases,pairKey(pair),this.#wanted.mergeBases,pair)??unread(commit)}text(file){
if(!isReadable(file))return void 0;return this.#lookUp(this.texts,file.blob,this.#wanted.texts,file)??void 0}hashesOf(file){
return isReadable(file)?this.#lookUp(this.hashes,file.blob,this.#wanted.hashes,file):void 0}isProvisional(compute){const missesBefore=this.#misses;
compute();return this.#misses>missesBefore}memo(key,compute){if(this.#provisional.has(key))this.#misses++;else if(!this.#memos.
has(key)){if(this.isProvisional(()=>this.#memos.set(key,compute())))this.#provisional.add(key)}return this.#memos.get(key)}forgetMemos(){
this.#memos.clear()}attempt(compute){this.#isAttempting=true;try{return{value:compute(),missing:this.#takeMissing()}}finally{
this.#isAttempting=false}}#takeMissing(){if(this.#misses===0)return void 0;const{commits,named:named2,compared,whole,guesses,
ancestries,mergeBases,texts,hashes}=this.#wanted;for(const key of this.#provisional)this.#memos.delete(key);this.#provisional.
clear();[this.#wanted,this.#misses]=[noneWanted(),0];const isEarly=[commits,named2,mergeBases,texts].some(({size})=>size>
0);if(isEarly)compared.clear();if(isEarly||compared.size>0)whole.clear();return{commits:[...commits.values()],named:[...named2.
values()],compared:[...compared.values()],whole:[...whole.values()],guesses:[...guesses.values()],ancestries:[...ancestries.
values()],mergeBases:[...mergeBases.values()],texts:[...texts.values()],hashes:[...hashes.values()]}}#lookUp(known2,key,wanted,want){
if(!known2.has(key)){wanted.set(key,want);this.#misses++}return known2.get(key)}};function noneWanted(){return{commits:new Map,
named:new Map,compared:new Map,whole:new Map,guesses:new Map,ancestries:new Map,mergeBases:new Map,texts:new Map,hashes:new Map}}var ATTRIBUTES=".gitattributes";var BINARY_NAME=/\.(?:png|jpe?g|gif|webp|ico|bmp|avif|psd|tiff?|woff2?|[ot]tf|eot|mp[34]|mov|webm|wav|pdf|zip|gz|tgz|xz|bz2|7z|jar|wasm|exe|dll|so|dylib|class|pyc|onnx|parquet)$/i;
var SMALL_CHANGE={files:100,bytes:2e5};async function generatedFiles(repository,history,{baseTip,attributes}){const nested=foldersAbove(
history.files.map(({path:path2})=>path2)).slice(1).map(folder=>`${folder}/${ATTRIBUTES}`).filter(path2=>history.inPullRequest(
path2)||history.tree.has(path2));const below=nested.length>0?await repository.textsAt(baseTip,nested,LIMITS.configBytes):
[];const texts=[[ATTRIBUTES,attributes],...below].flatMap(([path2,text])=>typeof text==="string"?[[path2,text]]:[]);return generatedPaths(
new Map(texts))}var isSmall=files=>files.length<=SMALL_CHANGE.files&&files.reduce((sum,{size})=>sum+size,0)<=SMALL_CHANGE.
bytes;function worthFetchingAlong(files,marked){const guesses=[files,files.filter(({path:path2})=>marked.has(path2))];return guesses.
map(guess=>guess.map(({before})=>before).filter(isReadable)).find(isSmall)??[]}async function collectMarkers(fetcher,history,config,base,remembered2){
const isScanned=scannedPaths(config,await generatedFiles(fetcher.repository,history,base));const files=history.files.flatMap(
({path:path2,before,after})=>isRegularFile(after)&&isScanned(path2)&&!BINARY_NAME.test(path2)?{path:path2,before,entry:after}:
[]);const pathsByBlob=groupBy(files,({entry})=>entry.blob);const findMarkers=markerFinder(config.debt.references);const found=new Map;
const readable=files.map(({entry})=>entry).filter(isReadable);const olds=worthFetchingAlong(files,new Set(remembered2.map(
({file})=>file)));for await(const[blob,text]of fetcher.texts([...readable,...olds])){for(const{path:path2}of pathsByBlob.
get(blob)??[]){const markers=findMarkers(text,path2);if(markers.length>0&&!isMinified(path2,text))found.set(path2,markers)}}
const tooLarge=unknown(`it is larger than ${formatBytes(LIMITS.scannedBytes)}`);return new Map(files.flatMap(({path:path2,
entry})=>{const markers=entry.size>LIMITS.scannedBytes?tooLarge:found.get(path2);return markers?[[path2,markers]]:[]}))}var VERSION=1;var AFTER_CRASH=" ";var name=string().regex(/\S/);var TRUST_LOG={path:".convergence-gate/trust.jsonl",schema:object(
{id:name,state:_enum(TRUST_STATES),by:name,at:name})};var AFFIRMATIONS={path:".convergence-gate/affirmations.jsonl",schema:object(
{id:name,by:name,at:name})};function parseLog(format,text){const lines=text.replace(/^\uFEFF/,"").split("\n");const entries=[];
for(const[index,line]of lines.entries()){if(line.trim()==="")continue;const value=orError(SyntaxError,()=>JSON.parse(line));
const next=lines[index+1];if(value instanceof SyntaxError&&looksCutShort(line)){if(next===void 0)return{entries,cutShortAt:index+
1};if(next.startsWith(`${AFTER_CRASH}{`))continue}entries.push(entryOf2(format,value,index+1))}return{entries}}var looksCutShort=line=>[
"{","\0"].includes(line.trimStart().charAt(0));function entryOf2({path:path2,schema},value,line){const damaged=cause=>new InputError(
`${path2}, line ${line}, is damaged: ${cause}. Mend or delete that line; nothing was rewritten.`);if(!isMapping(value)||
value instanceof SyntaxError)throw damaged("it is not a JSON object");if("version"in value&&value.version!==VERSION){const version=typeof value.
version==="object"?"unknown":clip(JSON.stringify(value.version),20);throw new InputError(`${path2}, line ${line}, is of \
version ${version}, and this release reads version ${VERSION}. Update Convergence Gate.`)}const parsed=schema.safeParse(
value);if(parsed.success)return parsed.data;const key=String(parsed.error.issues[0]?.path[0]);throw damaged(`"${key}" mu\
st be ${key==="state"?`one of ${TRUST_STATES.join(", ")}`:"a text that is not empty"}`)}function additionTo(format,text,entries){
const{cutShortAt}=parseLog(format,text);if(entries.length===0)return"";const lineEnd=text.includes("\r\n")?"\r\n":"\n";const opening=text===
""||text.endsWith("\n")?"":lineEnd;const lines=entries.map(entry=>JSON.stringify(format.schema.parse(entry))+lineEnd);return opening+
(cutShortAt===void 0?"":AFTER_CRASH)+lines.join("")}async function collectTrust(repository,baseTip){const texts=await repository.textsAt(baseTip,[TRUST_LOG.path,AFFIRMATIONS.
path],LIMITS.resultsBytes);const problems=[];function entriesOf2(format){const text=texts.get(format.path)??"";const log=isUnknown(
text)?new InputError(`${format.path} cannot be read: ${text.unknown}.`):orError(InputError,()=>parseLog(format,text));if(!(log instanceof
InputError))return log.entries;problems.push(`On the base branch, ${log.message} Until then, that file settles no disput\
e.`);return[]}return{latest:latestById(entriesOf2(TRUST_LOG)),affirmed:latestById(entriesOf2(AFFIRMATIONS)),problems}}async function collectFacts(host,fetcher,{mode,pull,reviews,answers,configPath,...request}){const{repository}=fetcher;const{
head,mergeBase,baseTip,conversation}=pull;const[memory,onBase]=await Promise.all([host.memory(),repository.textsAt(baseTip,
[configPath,ATTRIBUTES],LIMITS.configBytes),fetcher.readChange(pull)]);const previous=mergeRecords(memory);const inputs=request.
inputs??previous.inputs;const governing=request.config?{path:configPath,config:request.config,beneath:{}}:governingConfig(
onBase.get(configPath),configPath,{...inputs,presetFlag:request.preset});const{config}=governing;const timeline=new Timeline(
previous.rounds,pull);const reviewed=previous.sources.flatMap(source=>source.reviewed??[]);const history=new History(fetcher.
objects,{head,mergeBase,mergeBaseOf:commit=>timeline.mergeBaseOf(commit)??reviewed.find(review=>review.commit===commit)?.
merge_base,docs:config.docs_only});const known2={mode,pull,memory,history,reviews,answers,inputs,bots:readBots(conversation,
head,Object.keys(config.sources),pull.headSince),knownBots:botsToRead(Object.keys(config.sources)),commands:[],partlyRead:[],
writers:new Set,maintainers:new Set,markers:new Map,gsd:NO_GSD,plans:[],trust:NO_TRUST,notes:notesOnUnnamedBots(conversation,
Object.keys(config.sources)),probes:noProbes(head)};const attributes={baseTip,attributes:onBase.get(ATTRIBUTES)};const hasClaims=previous.
claims.length>0||reviews.some(({nodes})=>nodes.length>0);const[,markers,gsd,plans,trust,configChange,people]=await Promise.
all([fetcher.prefetch(()=>evaluate(known2,config)),collectMarkers(fetcher,history,config,attributes,previous.markers),collectGsd(
fetcher,history),collectPlans(fetcher,history,config),hasClaims?collectTrust(repository,baseTip):NO_TRUST,collectConfigChange(
repository,history,governing),collectPeople(host,known2,config)]);const notes=[...known2.notes,...configChange.notes];const facts={
...known2,markers,gsd,plans,trust,...people,...configChange,notes};refuseBrokenConfig(facts,config);return{facts,config}}
async function collectPeople(host,{pull,bots},config){const comments=commandComments(pull);const resolvers=bots.map(({login,
reviews})=>({login,findings:reviews.flatMap(({findings})=>findings)})).filter(({login,findings})=>findings.some(finding=>countsAsBlocker(
finding,login,config))).flatMap(({findings})=>findings.flatMap(({thread})=>thread?.resolvedBy??[]));const people=logins=>[
...new Set(logins)].filter(login=>!isBot(login));const[writers,maintainers]=await Promise.all([host.writers(people([...whoWrote(
DECIDING,comments),...resolvers])),host.maintainers(people(whoWrote(["override"],comments)))]);const{lines,unread:unread2}=await commandLines(
comments,login=>!objectionToHolding(login,{writers},config));return{commands:lines,partlyRead:unread2,writers,maintainers}}import{createHash as createHash4}from"node:crypto";var SLICE_BYTES=32*1024*1024;var KEPT_BYTES=96*1024*1024;var SCANNED_BYTES=32*1024*1024;var MOST_ANCESTORS=100;var MOST_GUESSES=240;
var Fetcher=class{constructor(repository){this.repository=repository}repository;objects=new Objects;#keptBytes=0;#changedFolders=[];async openHistory(branch){
await this.readChange(branch);return new History(this.objects,branch)}async readChange({head,mergeBase,someChangedPaths=[]}){
this.#changedFolders=foldersAbove(someChangedPaths);const changes=await this.settle(()=>{const[older,newer]=[this.objects.
tree(mergeBase),this.objects.tree(head)];return isUnknown(older)||isUnknown(newer)?[]:difference(older,newer)});this.#changedFolders=
foldersAbove(changes.map(({path:path2})=>path2))}async settle(compute){for(;;){const{value,missing:missing2}=this.objects.
attempt(compute);if(!missing2)return value;await this.#fetch(missing2)}}async prefetch(compute){const{missing:missing2}=this.
objects.attempt(compute);if(missing2)await this.#fetch(missing2)}async*texts(files){const kept=this.objects.texts;for(const slice of slices(
distinctBlobs(files))){const unread2=slice.filter(({blob})=>!kept.get(blob));const fetched=unread2.length>0?await this.repository.
texts(unread2):kept;for(const file of slice){const text=kept.get(file.blob)??answerFor(file.blob,fetched);if(!kept.has(file.
blob)&&this.#takeRoom(file,SCANNED_BYTES))kept.set(file.blob,text);if(text!==null)yield[file.blob,text]}}}async#fetch(missing2){
await Promise.all([this.#readFolders(missing2),...missing2.whole.map(async id=>{this.#keepFolders([id],await this.repository.
foldersBelow(id))}),this.#readAncestries(missing2.ancestries),...missing2.mergeBases.map(async pair=>{this.objects.mergeBases.
set(pairKey(pair),await this.repository.mergeBase(...pair))}),this.#keepTexts(missing2.texts),this.#hash(missing2.hashes)])}async#readFolders({
commits,named:named2,compared,guesses}){const ids=[...new Set([...commits,...named2,...compared])];if(ids.length===0)return;
const likely=this.#changedFolders.slice(1,MOST_GUESSES).flatMap(path2=>commits.map(commit=>({commit,path:path2})));const guessed=[
...guesses,...likely].slice(0,MOST_GUESSES);this.#keepFolders(ids,await this.repository.folders(ids,guessed))}#keepFolders(asked,read2){
for(const id of new Set([...asked,...read2.keys()]))this.objects.listings.set(id,answerFor(id,read2))}async#keepTexts(files){
const{texts}=this.objects;for(const slice of slices(files.filter(file=>this.#takeRoom(file,KEPT_BYTES)))){const read2=await this.
repository.texts(slice);for(const{blob}of slice)texts.set(blob,answerFor(blob,read2))}for(const{blob}of files)if(!texts.
has(blob))texts.set(blob,null)}#takeRoom({size},most){if(this.#keptBytes+size>most)return false;this.#keptBytes+=size;return true}async#readAncestries(commits){
if(commits.length===0)return;const read2=await this.repository.ancestries(commits,MOST_ANCESTORS);for(const commit of commits)
this.objects.ancestries.set(commit,answerFor(commit,read2))}async#hash(files){for(const slice of slices(files)){const read2=await this.
repository.bytes(slice);for(const{blob}of slice)this.objects.hashes.set(blob,hashesOf(answerFor(blob,read2)))}}};function answerFor(id,answers){
const answer=answers.get(id);if(answer===void 0)throw new Error(`The repository did not return object ${id}.`);return answer}
function hashesOf(bytes){const text=Buffer.from(bytes).toString("latin1");const sha256=data=>createHash4("sha256").update(
data,"latin1").digest("hex");return{exact:sha256(text),lf:sha256(text.replaceAll("\r\n","\n")),crlf:sha256(text.includes(
"\0")?text:text.replace(/\r?\n/g,"\r\n"))}}var slices=files=>batchesOf(files,Infinity,SLICE_BYTES,({size})=>size);export{baseName,statedIn,finalResult,attemptsAllowed,expectedOutput,passes,isAttemptAt,isOnlyDocs,applies,judgeChecklist,
codeChangeSince,hasReviewedOwnChange,roundWithoutPullRequest,foldersAmong,hasSuffix,foldersInPlay,fingerprintedEdition,traceVerifications,
NamedFiles,standInFor,coverageFor,coverageOfTest,rowsOf,latestRows,testsAskedBy,judgePhase,converge,isFullVote,tally,refutations,
outages,mergeClaims,PANEL,TRUST_STATES,isPanel,latestById,personsWordOn,openRound,evaluate,evidenceToTry,ParseError,MOST_VALUES,
overLimit,nestedTooDeeply,refuseLargeText,refuseManyEntries,occurrences,lineAt,isMapping,hasKey,validate,pathName,shown,
meantWord,import_yaml,parseYaml,loadConfig,endsLinesInCr,lineEndOf,setFrontMatterValue,splitAtPipes,readPlan,withVerdict,
Documents,collectPlans,FIELD,isTestsSection,readUat,readPhases,planningIn,TRUST_LOG,AFFIRMATIONS,parseLog,additionTo,collectFacts,
Fetcher,localWorkspace};
