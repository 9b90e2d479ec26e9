import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{readProofs,readStrictness,taskFor}from"./chunk-H6AL3BDD.js";import"./chunk-BHNCCLBD.js";import{endInError,
endSkipped,endWithVerdict}from"./chunk-XFQWGA7B.js";import"./chunk-KFUL5COB.js";import"./chunk-DRI3JBUD.js";
import"./chunk-4APDZ53O.js";import"./chunk-4FBNJVFX.js";import"./chunk-DGBBFZFQ.js";import"./chunk-6QKUWARJ.js";import{readFile}from"node:fs/promises";async function main(env){const strictness=readStrictness();try{const payload=env.GITHUB_EVENT_PATH?JSON.parse(await readFile(
env.GITHUB_EVENT_PATH,"utf8")):{};const task=await taskFor(env.GITHUB_EVENT_NAME??"",payload,{hasProofs:readProofs().length>
0,mayHaveReplaced:/\/api\/v3\/?$/.test(env.GITHUB_API_URL??"")});const ending=task.kind==="skip"?task:await(await import("./perform-THEUATMM.js")).
perform(env,task,strictness);if("why"in ending)endSkipped(ending);else endWithVerdict(ending,strictness)}catch(error){endInError(
error,strictness)}}await main(process.env);
