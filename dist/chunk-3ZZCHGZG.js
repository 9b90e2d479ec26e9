import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{dirname,relative}from"node:path/posix";var upFrom=(path=".")=>path==="."?[path]:[path,...upFrom(dirname(path))];var nearest=(files,path,...names)=>upFrom(
path).find(folder=>names.some(name=>files.has(`${folder}/${name}`)));var pathFrom=(folder,path)=>relative(`/${folder}`,`\
/${path}`)||".";function installed(files,folder,program){const home=nearest(files,folder,program);return home&&pathFrom(
folder,`${home}/${program}`)}var optional=argument=>argument===void 0?[]:[argument];var POSITION=/:\d+(?::\d+)?$/;var FAILURE_MARK=/^(?:--- FAIL:|FAIL(?:ED)?|[●✕✖×]) +(?:\|[^|]+\| )?/;var FILE_IN_FRONT=/^(\S+?\.(?:[cm]?[jt]sx?|py|go|rs))(?::(\d+)(?::\d+)?)?(?:::|:? +(?:[>›] )?|$)/;
var TEST_FILE=/test|spec/i;var isSameFile=(a,b)=>`/${a}`.endsWith(`/${b}`)||b.endsWith(`/${a}`);var withoutPosition=file=>file.
replace(POSITION,"");function splitFileFromName({test,file:given}){const file=given&&withoutPosition(given);const name=test.
trim().replace(FAILURE_MARK,"");const[front="",written="",line]=FILE_IN_FRONT.exec(name)??[];const inFront=written.replaceAll(
"\\","/").replace(/^\.\//,"");const isOwnFile=file?isSameFile(inFront,file):TEST_FILE.test(inFront);if(!isOwnFile||front===
name&&line===void 0)return{test:name,file};return{test:name.slice(front.length),file:file||inFront,line:Number(line)}}var DECLARATION=/(?:\b(?:test|it)(?:\.(?!each|for)\w+)*|[)`])\(\s*(['"`])((?:\\.|(?!\1)[^\\\n])+)\1\s*,|\b(?:def|func|fn) (\w+)/g;
function titleAt(source,line){const end=source.split("\n",line).join("\n").length;const[,,title,identifier]=[...source.matchAll(
DECLARATION)].findLast(({index})=>index<end)??[];return title?.replace(/\\(.)/g,"$1")??identifier}var PLACEHOLDER=/%[sdifjoOpvq#$%]|\$\{[^}]*\}|\$[\w#]+(?:\.\w+)*/;
function fixedParts(test){const parts=test.split(PLACEHOLDER);return parts.join("").trim()===""?[test]:parts}function matchesParts(title,[
first="",...rest]){const last=rest.pop()??"";if(!title.startsWith(first)||!title.endsWith(last))return false;let end=first.
length;for(const part of rest){const start=title.indexOf(part,end);if(start<0)return false;end=start+part.length}return end<=
title.length-last.length}var JOINT=/ [>›] /;var literally=text=>text.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&");var namePattern=test=>fixedParts(
test).map(part=>part.split(JOINT).map(literally).join(" (?:[>\u203A] )?")).join(".*");var titlePattern=test=>`(?:^| )${namePattern(
test)}$`;var asGoSpellsIt=test=>test.replace(/^(?!Test)[\w./-]+\.(?=Test|Example|Fuzz)/,"").split(JOINT).join("/").replaceAll(
" ","_");var withoutEscapes=name=>name.replace(/\\(?:x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5})/g,escape=>String.fromCodePoint(
parseInt(escape.slice(2),16)));function withoutParameters(name){const start=name.search(/(?<=[\p{L}\p{N}_])[[(]/u);return start>
0&&/[\])]$/.test(name)?name.slice(0,start):name}export{upFrom,nearest,pathFrom,installed,optional,isSameFile,withoutPosition,splitFileFromName,titleAt,fixedParts,matchesParts,
JOINT,literally,namePattern,titlePattern,asGoSpellsIt,withoutEscapes,withoutParameters};
