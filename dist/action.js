import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{readProofs,readStrictness,taskFor}from"./chunk-CXGGW7NC.js";import{endInError,endSkipped,endWithVerdict}from"./chunk-FBKIIH2G.js";
import"./chunk-KFUL5COB.js";import"./chunk-4RONZH2Y.js";import"./chunk-Y7U6RYYV.js";import"./chunk-YB3XS4OX.js";
import"./chunk-ACZNXHFY.js";import"./chunk-X7SQWJAL.js";import"./chunk-74UWGH4J.js";import"./chunk-4T2YSGHK.js";
import"./chunk-6QKUWARJ.js";import{readFile}from"node:fs/promises";async function main(env){const strictness=readStrictness();try{const payload=env.GITHUB_EVENT_PATH?JSON.parse(await readFile(
env.GITHUB_EVENT_PATH,"utf8")):{};const task=await taskFor(env.GITHUB_EVENT_NAME??"",payload,{hasProofs:readProofs().length>
0,mayHaveReplaced:/\/api\/v3\/?$/.test(env.GITHUB_API_URL??"")});const ending=task.kind==="skip"?task:await(await import("./perform-3B6W46R4.js")).
perform(env,task,strictness.enforce);if("why"in ending)endSkipped(ending);else endWithVerdict(ending,strictness)}catch(error){
endInError(error,strictness)}}await main(process.env);
