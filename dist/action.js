import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{readProofs,readStrictness,taskFor}from"./chunk-ADGZT4ZS.js";import{endInError,endSkipped,endWithVerdict}from"./chunk-LAAALBZU.js";
import"./chunk-KFUL5COB.js";import"./chunk-6UE3S3VI.js";import"./chunk-Y7U6RYYV.js";import"./chunk-KKSIKX4F.js";
import"./chunk-QKPXOORA.js";import"./chunk-MGW6O3LM.js";import"./chunk-NSOV4RJK.js";import"./chunk-EGN7ANJL.js";
import"./chunk-6QKUWARJ.js";import{readFile}from"node:fs/promises";async function main(env){const strictness=readStrictness();try{const payload=env.GITHUB_EVENT_PATH?JSON.parse(await readFile(
env.GITHUB_EVENT_PATH,"utf8")):{};const task=await taskFor(env.GITHUB_EVENT_NAME??"",payload,{hasProofs:readProofs().length>
0,mayHaveReplaced:/\/api\/v3\/?$/.test(env.GITHUB_API_URL??"")});const ending=task.kind==="skip"?task:await(await import("./perform-YBFTDDZW.js")).
perform(env,task,strictness.enforce);if("why"in ending)endSkipped(ending);else endWithVerdict(ending,strictness)}catch(error){
endInError(error,strictness)}}await main(process.env);
