import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{DESCRIPTION_LENGTH}from"./chunk-ACZNXHFY.js";import{clip}from"./chunk-4T2YSGHK.js";import{createHash,randomUUID}from"node:crypto";var digest=text=>createHash("sha256").update(text).digest("hex").slice(0,16);var checkNameOf=({name})=>`${name} report`;
var externalId=(...parts)=>["convergence-gate",...parts,randomUUID().slice(0,8)].join(":");var recordId=({number},watermark,publication)=>externalId(
`pull=${number}`,`after=${watermark}`,digest(JSON.stringify(publication)));var announcementId=failedOn=>failedOn===void 0?
externalId("no-record"):externalId(`pull=${failedOn}`,"failed");var pullNumberIn=id=>Number(/^convergence-gate:pull=(\d+):/.
exec(id??"")?.[1])||void 0;function watermarkIn(id,{number}){const[,pull,watermark]=/^convergence-gate:pull=(\d+):after=(\d+):/.
exec(id??"")??[];return Number(pull)===number?Number(watermark):void 0}var showsPublication=(id,publication)=>id?.includes(
`:${digest(JSON.stringify(publication))}:`)??false;var marksFailure=(id,{number})=>id?.startsWith(`convergence-gate:pull\
=${number}:failed:`)??false;var OF_A_RECHECK=" (recheck)";var asRecheckError=description=>clip(description,DESCRIPTION_LENGTH-
OF_A_RECHECK.length)+OF_A_RECHECK;var isRunError=({state,description=""})=>state==="error"||description.startsWith("Tria\
l, would have been error");var isFullRunError=status=>status!==void 0&&isRunError(status)&&!status.description?.endsWith(
OF_A_RECHECK);var markerOf=({name},...details)=>`<!-- ${["convergence-gate",digest(name),...details].join(":")} -->`;var withMarker=(body,marker)=>`${body.
trimEnd()}

${marker}`;var hasMarker=(body,gate,...details)=>body.trimEnd().endsWith(`
${markerOf(gate,...details)}`);var hasAnyMarker=body=>/\n<!-- convergence-gate:[0-9a-f]{16}(?::\w+)* -->$/.test(body.trimEnd());
var detailsOf=({stance,resolved})=>resolved?[stance,"resolved"]:[stance];var replyMarker=(gate,mark)=>markerOf(gate,...detailsOf(
mark));var replyMarkIn=(body,gate)=>["advice","closed","holds","accepted"].flatMap(stance=>[true,false].map(resolved=>({
stance,resolved}))).find(mark=>hasMarker(body,gate,...detailsOf(mark)));var appOf=viewer=>viewer.endsWith("[bot]")?viewer.
slice(0,-"[bot]".length):"github-actions";var isOwnRun=({app,name},gate,viewer)=>app===appOf(viewer)&&name===checkNameOf(
gate);var isOwnStatus=({context},{name})=>context.toLowerCase()===name.toLowerCase();export{checkNameOf,recordId,announcementId,pullNumberIn,watermarkIn,showsPublication,marksFailure,asRecheckError,isRunError,
isFullRunError,markerOf,withMarker,hasMarker,hasAnyMarker,replyMarker,replyMarkIn,appOf,isOwnRun,isOwnStatus};
