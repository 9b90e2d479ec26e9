import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
import{Octokit,legacyRestEndpointMethods,paginateRest,require_lib}from"./chunk-7JH3WJLP.js";import{import_undici}from"./chunk-KFUL5COB.js";
import{__toESM}from"./chunk-6QKUWARJ.js";var import_http_client=__toESM(require_lib(),1);var VERSION="6.0.0";function requestLog(octokit){octokit.hook.wrap("request",(request,options)=>{octokit.log.debug("request",options);const start=Date.
now();const requestOptions=octokit.request.endpoint.parse(options);const path=requestOptions.url.replace(options.baseUrl,
"");return request(options).then(response=>{const requestId=response.headers["x-github-request-id"];octokit.log.info(`${requestOptions.
method} ${path} - ${response.status} with id ${requestId} in ${Date.now()-start}ms`);return response}).catch(error=>{const requestId=error.
response?.headers["x-github-request-id"]||"UNKNOWN";octokit.log.error(`${requestOptions.method} ${path} - ${error.status}\
 with id ${requestId} in ${Date.now()-start}ms`);throw error})})}requestLog.VERSION=VERSION;var VERSION2="22.0.1";var Octokit2=Octokit.plugin(requestLog,legacyRestEndpointMethods,paginateRest).defaults({userAgent:`octokit-rest.js/${VERSION2}`});function tokenClient({token,apiUrl}){const dispatcher=new import_http_client.HttpClient().getAgentDispatcher(apiUrl);const ignore=()=>void 0;
return new Octokit2({auth:token,baseUrl:apiUrl.replace(/\/$/,""),request:{fetch:(url,init)=>(0,import_undici.fetch)(url,
{...init,dispatcher})},log:{debug:ignore,info:ignore,warn:ignore,error:ignore}})}export{tokenClient};
