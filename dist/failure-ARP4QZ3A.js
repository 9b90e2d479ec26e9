import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{writeJobSummary}from"./chunk-KZLUZYNK.js";import{warn}from"./chunk-FBKIIH2G.js";import"./chunk-KFUL5COB.js";
import{renderFailure}from"./chunk-MS3JCQZ7.js";import"./chunk-6LFVNP3Z.js";import"./chunk-3ZZCHGZG.js";
import"./chunk-Y7U6RYYV.js";import{announceFailure}from"./chunk-4TUYNEJJ.js";import{isFullRunError}from"./chunk-YB3XS4OX.js";
import{readOutline}from"./chunk-GFMGVI2J.js";import"./chunk-ACZNXHFY.js";import"./chunk-44NAWFKA.js";import"./chunk-X7SQWJAL.js";
import"./chunk-LW72KVYF.js";import"./chunk-POKW6VHK.js";import"./chunk-P5357JOS.js";import{messageOf}from"./chunk-74UWGH4J.js";
import"./chunk-4T2YSGHK.js";import"./chunk-6QKUWARJ.js";async function reportFailure(job,task,progress,error){const message=messageOf(error);if(task.kind==="merged")return;if(task.
kind==="queue")return failOn(job,task.commit,message,{needsFullRun:false});const{number,connection}=progress;const overview=connection?.
host.overview;const isFull=task.mode==="full";const known=isFull?task.head??overview?.pull.head:overview?.pull.head??task.
head;const now=number===void 0||!job.publish?void 0:await readOutline(job.api,number,known===void 0?void 0:1).catch(()=>void 0);
const head=isFull||overview?known??now?.head:now?.head??known;if(head===void 0){if(job.publish)warn("The head commit is \
not known, so its status may still show an earlier verdict.");return}const isOvertaken=now&&(now.head!==head||!now.isOpen||
isFull&&now.base!==(task.base??now.base));const needsFullRun=!connection?.publisher.hasStored&&(isFull||isFullRunError(overview?.
status));await failOn({...job,publish:job.publish&&!isOvertaken},head,message,{needsFullRun,number})}async function failOn(job,commit,message,failed){
const publication=renderFailure(commit,message,job.venue);await writeJobSummary(publication.report);if(!job.publish)return;
const{statusWritten,problems}=await announceFailure(job.api,job.venue,publication,failed);problems.forEach(warn);if(!statusWritten)
warn("The commit status may still show an earlier verdict.")}export{reportFailure};
