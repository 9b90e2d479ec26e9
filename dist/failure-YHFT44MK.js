import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{readOutline}from"./chunk-TAL4PLLP.js";import{writeSummary}from"./chunk-RAGWIVBF.js";import{warn}from"./chunk-XFQWGA7B.js";
import"./chunk-KFUL5COB.js";import{renderFailure}from"./chunk-Y3X6DJ4R.js";import"./chunk-YU52D2QI.js";
import"./chunk-DRI3JBUD.js";import{announceFailure}from"./chunk-T5AW5HDP.js";import{isFullRunError}from"./chunk-4APDZ53O.js";
import"./chunk-HRJCWKVN.js";import{messageOf}from"./chunk-4FBNJVFX.js";import"./chunk-32VAM4Q4.js";import"./chunk-DGBBFZFQ.js";
import"./chunk-VFTGJFB7.js";import"./chunk-6QKUWARJ.js";async function reportFailure(job,task,progress,error){if(task.kind==="judge")await failOnHead(job,task,progress,messageOf(
error));if(task.kind==="queue")await failOn(job,task.commit,messageOf(error),{needsFullRun:false})}async function failOnHead(job,task,{
number,connection},message){const overview=connection?.host.overview;const isFull=task.mode==="full";const known=isFull?
task.head??overview?.pull.head:overview?.pull.head??task.head;const now=number===void 0||!job.publish?void 0:await readOutline(
job.api,number,known===void 0?void 0:1).catch(()=>void 0);const head=isFull||overview?known??now?.head:now?.head??known;
if(head===void 0){if(job.publish)warn("The head commit is not known, so its status may still show an earlier verdict.");
return}const isOvertaken=now&&(now.head!==head||!now.isOpen||isFull&&now.base!==(task.base??now.base));const needsFullRun=!connection?.
publisher.hasStored&&(isFull||isFullRunError(overview?.status));await failOn({...job,publish:job.publish&&!isOvertaken},
head,message,{needsFullRun,number})}async function failOn(job,commit,message,failed){const publication=renderFailure(commit,
message,job.venue);await writeSummary(publication.report);if(!job.publish)return;const{statusWritten,problems}=await announceFailure(
job.api,job.venue,publication,failed);problems.forEach(warn);if(!statusWritten)warn("The commit status may still show an\
 earlier verdict.")}export{reportFailure};
