import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;
var{Buffer:Buffer2}=globalThis;var haveNativeBuffer=Buffer2&&!Buffer2.TYPED_ARRAY_SUPPORT;var nativeBuffer=haveNativeBuffer?
Buffer2:null;var isHermes=(()=>!!globalThis.HermesInternal)();var isDeno=(()=>!!globalThis.Deno)();var isLE=(()=>new Uint8Array(
Uint16Array.of(258).buffer)[0]===2)();var isNative=x=>x&&(haveNativeBuffer||`${x}`.includes("[native code]"));if(!haveNativeBuffer&&
isNative(()=>{}))isNative=()=>false;var nativeDecoder=(()=>isNative(globalThis.TextDecoder)?new TextDecoder("utf-8",{ignoreBOM:true}):null)();var nativeDecoderLatin1=(()=>{
if(nativeDecoder){try{return new TextDecoder("latin1",{ignoreBOM:true})}catch{}}return null})();function decodePartAddition(a,start,end,m){
let o="";let i=start;for(const last3=end-3;i<last3;i+=4){const x0=a[i];const x1=a[i+1];const x2=a[i+2];const x3=a[i+3];o+=
m[x0];o+=m[x1];o+=m[x2];o+=m[x3]}while(i<end)o+=m[a[i++]];return o}function decodePartTemplates(a,start,end,m){let o="";
let i=start;for(const last15=end-15;i<last15;i+=16){const x0=a[i];const x1=a[i+1];const x2=a[i+2];const x3=a[i+3];const x4=a[i+
4];const x5=a[i+5];const x6=a[i+6];const x7=a[i+7];const x8=a[i+8];const x9=a[i+9];const x10=a[i+10];const x11=a[i+11];const x12=a[i+
12];const x13=a[i+13];const x14=a[i+14];const x15=a[i+15];o+=`${m[x0]}${m[x1]}${m[x2]}${m[x3]}${m[x4]}${m[x5]}${m[x6]}${m[x7]}${m[x8]}${m[x9]}${m[x10]}${m[x11]}${m[x12]}${m[x13]}${m[x14]}${m[x15]}`}
while(i<end)o+=m[a[i++]];return o}var decodePart=isHermes?decodePartTemplates:decodePartAddition;function decode2string(arr,start,end,m){
if(end-start>3e4){const concat=[];for(let i=start;i<end;){const step=i+500;const iNext=step>end?end:step;concat.push(decodePart(
arr,i,iNext,m));i=iNext}const res=concat.join("");concat.length=0;return res}return decodePart(arr,start,end,m)}var Buffer3=(()=>globalThis.Buffer)();function assertU8(arg){if(arg&&arg instanceof Uint8Array)return;throw new TypeError("Expected an Uint8Array")}var toBuf=x=>x.
byteLength<=64&&x.BYTES_PER_ELEMENT===1?Buffer3.from(x):Buffer3.from(x.buffer,x.byteOffset,x.byteLength);var atob=(()=>globalThis.atob)();var web64=(()=>Uint8Array.prototype.toBase64)();var maxFunctionArgs=8192;var useLatin1atob=web64&&
atob;function asciiPrefix(arr){let p=0;const length=arr.length;if(length>64){const u32start=(4-(arr.byteOffset&3))%4;for(;p<
u32start;p++)if(arr[p]>=128)return p;const u32length=(arr.byteLength-u32start)/4|0;const u32=new Uint32Array(arr.buffer,
arr.byteOffset+u32start,u32length);let i=0;for(const last3=u32length-3;;p+=16,i+=4){if(i>=last3)break;const a=u32[i];const b=u32[i+
1];const c=u32[i+2];const d=u32[i+3];if(a&2155905152||b&2155905152||c&2155905152||d&2155905152)break}for(;i<u32length;p+=
4,i++)if(u32[i]&2155905152)break}for(;p<length;p++)if(arr[p]>=128)return p;return length}function decodeLatin1(arr,start=0,stop=arr.
length){start|=0;stop|=0;const total=stop-start;if(total===0)return"";if(useLatin1atob&&total>=256&&total<1e8&&arr.toBase64===
web64&&arr.BYTES_PER_ELEMENT===1){const sliced2=start===0&&stop===arr.length?arr:arr.subarray(start,stop);return atob(sliced2.
toBase64())}if(total>maxFunctionArgs){let prefix="";for(let i=start;i<stop;){const i1=Math.min(stop,i+maxFunctionArgs);prefix+=
String.fromCharCode.apply(String,arr.subarray(i,i1));i=i1}return prefix}const sliced=start===0&&stop===arr.length?arr:arr.
subarray(start,stop);return String.fromCharCode.apply(String,sliced)}var decodeAscii=nativeBuffer?a=>a.byteLength>=768&&!isDeno?nativeBuffer.from(a.buffer,a.byteOffset,a.byteLength).latin1Slice(
0,a.byteLength):nativeDecoder.decode(a):nativeDecoderLatin1?a=>nativeDecoderLatin1.decode(a):a=>decodeLatin1(a instanceof
Uint8Array?a:new Uint8Array(a.buffer,a.byteOffset,a.byteLength));var E_STRICT="Input is not well-formed utf16";var fatalLE=nativeDecoder?new TextDecoder("utf-16le",{ignoreBOM:true,fatal:true}):null;var looseLE=nativeDecoder?new TextDecoder(
"utf-16le",{ignoreBOM:true}):null;var fatalBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true,fatal:true}):null;
var looseBE=nativeDecoder?new TextDecoder("utf-16be",{ignoreBOM:true}):null;function decodeApiDecoders(input,loose,format){
if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError("Expected an Uint16Array")}else if(format===
"uint8-le"||format==="uint8-be"){assertU8(input);if(input.byteLength%2!==0)throw new TypeError("Expected even number of \
bytes")}else{throw new TypeError("Unknown format")}const le=format==="uint8-le"||format==="uint16"&&isLE;return(le?loose?
looseLE:fatalLE:loose?looseBE:fatalBE).decode(input)}if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");var{isWellFormed,toWellFormed}=String.prototype;var swapped=(x,swap)=>{const b=Buffer.from(x.buffer,x.byteOffset,x.byteLength);return swap?Buffer.from(b).swap16():b};function decodeNode(input,loose=false,format="\
uint16"){let ble;if(format==="uint16"){if(!(input instanceof Uint16Array))throw new TypeError("Expected an Uint16Array");
ble=swapped(input,!isLE)}else if(format==="uint8-le"||format==="uint8-be"){assertU8(input);if(input.byteLength%2!==0)throw new TypeError(
"Expected even number of bytes");ble=swapped(input,format==="uint8-be")}else{throw new TypeError("Unknown format")}const str=ble.
ucs2Slice(0,ble.byteLength);if(loose)return toWellFormed.call(str);if(isWellFormed.call(str))return str;throw new TypeError(
E_STRICT)}var decode=isDeno?decodeApiDecoders:decodeNode;var utf16toStringLoose=(arr,format="uint16")=>decode(arr,true,format);var E_STRICT2="Input is not well-formed utf8";var{decodeURIComponent,escape}=globalThis;import{isAscii}from"node:buffer";if(Buffer.TYPED_ARRAY_SUPPORT)throw new Error("Unexpected Buffer polyfill");var decoderFatal;
var decoderLoose=new TextDecoder("utf-8",{ignoreBOM:true});var{isWellFormed:isWellFormed2}=String.prototype;var isDeno2=!!globalThis.
Deno;try{decoderFatal=new TextDecoder("utf-8",{ignoreBOM:true,fatal:true})}catch{}function decode2(arr,loose=false){assertU8(arr);const byteLength=arr.byteLength;if(byteLength===0)return"";if(byteLength>
1536&&!(isDeno2&&loose)&&isAscii(arr)){const buf=Buffer.from(arr.buffer,arr.byteOffset,arr.byteLength);if(isDeno2)return buf.
toString();return buf.latin1Slice(0,arr.byteLength)}if(loose)return decoderLoose.decode(arr);if(decoderFatal)return decoderFatal.
decode(arr);const str=decoderLoose.decode(arr);if(str.includes("\uFFFD")&&!Buffer.from(str).equals(arr))throw new TypeError(
E_STRICT2);return str}var utf8toStringLoose=arr=>decode2(arr,true);import{isAscii as isAscii2}from"node:buffer";var r=65533;var i2=[189,148,0,0,63,0,116,64,0,68,0,78,0,78,0,0,63,64,114,117,0,0,123,0,0,128,149,0,149,0,0,132,0,117,0,0,
32,0,85,33,0,37,0,47,0,47,0,0,32,33,83,86,0,0,92,0,0,97,118,0,118,0,0,101,474];var iB=[[58,3424],[4,r],[29,3424],[4,r]];
var i9=[[47],78,[12],83,128,[17],47,[12],52,97];var w1=[8236,0,8088,0,8090,8097,8090,8090,0,8103];var w2=[8236,0,8088,271,
8090,8097,8090,8090,574,8103];var w7=[64,0,157,[4],39,68,109,62,67,0,0,82,75,68,0,175,75,86,105,92,108,144,114,115,0,120,
[3],154,104,128,143,0,158,159,0,37,78,31,36,0,0,51,44,37,0,144,44,55,74,61,77,113,83,84,0,89,[3],123,73,97,112,0,127,128];
var w8=[8071,8071,8073,8073,8077,8061,8061];var k8b=[-22,910,879,879,899,880,880,894,876,893,[8,879],894,[4,878],864,859,
884,882,861,877,881,876,873,875,846,815,815,835,816,816,830,812,829,[8,815],830,[4,814],800,795,820,818,797,813,817,812,
809,811];var k8a=[9344,9345,9354,9357,9360,9363,9366,9373,9380,9387,9394,9461,9464,9467,9470,[4,9473],8845,9484,8580,8580,
8625,8652,8652,6,8838,20,21,25,88,[3,9392],942];var maps={ibm866:[[48,912],[3,9441],...[29,62,122,122,109,107,120,101,106,
111,109,107,31,34,65,56,39,10,69,102,102,96,89,109,105,98,81,108,102,102,97,97,84,82,75,75,98,96,13,0,123,118,125,128,111].
map(x=>x+9266),[16,864],785,864,786,865,787,866,792,871,-72,8480,-67,8479,8218,-89,9378,-95],"koi8-u":[...k8a,944,9391,944,
944,[5,9391],996,944,[4,9391],846,848,9390,848,848,[5,9390],979,848,...k8b],"koi8-r":[...k8a,[15,9391],846,[11,9390],...k8b],
macintosh:[68,68,69,70,77,81,86,90,88,89,90,88,89,90,91,89,90,90,91,89,90,90,91,92,90,91,92,90,94,92,93,93,8064,15,0,0,3,
8061,16,56,6,0,8312,9,-4,8627,24,41,8558,0,8626,8626,-15,0,8524,8538,8535,775,8561,-17,-2,748,40,57,-1,-32,-22,8535,206,
8579,8512,-28,-13,8029,-42,-11,-9,8,132,132,8003,8003,8010,8010,8004,8004,33,9459,39,159,8042,8145,8029,8029,64035,64035,
8001,-42,7992,7995,8012,-35,-28,-38,-29,-33,[3,-29],-33,-27,-27,63503,-31,-24,-24,-27,60,464,485,-73,[3,479],-68,480,477,
456],"x-mac-cyrillic":[[32,912],8064,15,1006,0,3,8061,16,863,6,0,8312,855,934,8627,853,932,8558,0,8626,8626,930,0,987,849,
844,923,845,924,845,924,844,923,920,836,-22,8535,206,8579,8512,-28,-13,8029,-42,832,911,831,910,902,8003,8003,8010,8010,
8004,8004,33,8007,822,901,821,900,8250,804,883,880,[31,848],8109],"windows-874":[8236,[4],8097,[11],...w8,[9],...iB]};[[
...w1,214,8110,206,215,239,234,0,...w8,0,8329,199,8095,191,200,224,219,0,550,566,158,0,95,[4],180,[4],204,0,0,553,143,[5],
76,165,0,129,544,128,...i2],[898,898,8088,976,8090,8097,8090,8090,8228,8103,895,8110,894,895,893,896,962,...w8,0,8329,959,
8095,958,959,957,960,0,877,956,869,0,1003,0,0,857,0,858,[4],856,0,0,852,931,989,[3],921,8285,922,0,924,840,919,920,[64,848]],
[...w2,214,8110,198,0,239,0,0,...w8,580,8329,199,8095,183,0,224,217],[8236,0,8088,271,8090,8097,8090,8090,0,8103,0,8110,
[5],...w8,0,8329,0,8095,[5],740,740,[7],r,[4],8038,[4],720,[3],[3,720],0,720,0,[20,720],r,[44,720],r],[...w2,214,8110,198,
[4],...w8,580,8329,199,8095,183,0,0,217,0,...i9],[...w2,0,8110,[5],...w8,580,8329,0,8095,[8],8198,[5],45,[15],61,[5],[20,
1264],[5,1308],[7,r],[27,1264],r,r,7953,7953,r],[8236,1533,8088,271,8090,8097,8090,8090,574,8103,1519,8110,198,1529,1546,
1529,1567,...w8,1553,8329,1527,8095,183,8047,8047,1563,0,1387,[8],1556,[15],1377,[4],1376,1537,[22,1376],0,[4,1375],[4,1380],
0,1379,0,[4,1378],[5],1373,1373,0,0,[4,1371],0,1370,1370,0,1369,0,1368,0,0,7953,7953,1491],[...w1,0,8110,0,27,569,41,0,...w8,
0,8329,0,8095,0,18,573,0,0,r,[3],r,0,0,48,0,172,[4],23,[8],...w7,474],[...w2,0,8110,198,[4],...w8,580,8329,0,8095,183,0,
0,217,[35],63,[8],564,[3],64,0,567,0,0,203,[7],210,549,[4],32,[8],533,[3],33,0,561,0,0,172,[7],179,8109]].forEach((m,i)=>{
maps[`windows-${i+1250}`]=m});[[],[99,566,158,0,152,180,0,0,183,180,185,205,0,207,204,0,84,553,143,0,137,165,528,0,168,165,170,190,544,192,...i2],[133,
566,0,0,r,126,0,0,135,180,115,136,0,r,204,0,118,[4],111,0,0,120,165,100,121,0,r,189,[3],r,0,69,66,[9],r,[4],75,0,0,68,[4],
143,126,[4],r,0,38,35,[9],r,[4],44,0,0,37,[4],112,95,474],[99,150,179,0,131,149,0,0,183,104,119,186,0,207,0,0,84,553,164,
0,116,134,528,0,168,89,104,171,141,192,140,64,[6],103,68,0,78,0,74,0,0,91,64,116,122,99,[5],153,[3],139,140,0,33,[6],72,
37,0,47,0,43,0,0,60,33,85,91,68,[5],122,[3],108,109,474],[[12,864],0,[66,864],8230,[12,864],-86,864,864],[[3,r],0,[7,r],
1376,0,[13,r],1376,[3,r],1376,r,[26,1376],[5,r],[19,1376],[13,r]],[8055,8055,0,8200,8202,[4],720,[3],r,8038,[4],[3,720],
0,[3,720],0,720,0,[20,720],r,[44,720],r],[r,[8],45,[15],61,[4],[32,r],7992,[27,1264],r,r,7953,7953,r],i9,[99,112,127,134,
131,144,0,147,103,182,187,209,0,188,155,0,84,97,112,119,116,129,0,132,88,167,172,194,8024,173,140,64,[6],103,68,0,78,0,74,
[4],116,122,[4],145,0,153,[6],33,[6],72,37,0,47,0,43,[4],85,91,[4],114,0,122,[5],57],iB,null,[8060,[3],8057,0,0,48,0,172,
[4],23,[4],8040,[3],...w7,7962],[7521,7521,0,102,102,7524,0,7640,0,7640,7520,7750,0,0,201,7534,7534,110,110,7564,7564,0,
7583,7625,7582,7625,7589,7735,7623,7623,7586,[16],164,[6],7571,[6],152,[17],133,[6],7540,[6],121],[[3],8200,0,186,0,185,
[11],201,[3],198,[3],150,150,186],[99,99,158,8200,8057,186,0,185,0,366,0,205,0,204,204,0,0,90,143,201,8040,0,0,198,84,351,
0,150,150,186,189,[3],63,0,65,[10],64,114,[3],123,0,131,152,[4],59,316,[4],32,0,34,[10],33,83,[3],92,0,100,121,[4],28,285]].
forEach((m,i)=>{if(m)maps[`iso-8859-${i+1}`]=[[33],...m]});var single_byte_encodings_default=maps;var E_STRICT3="Input is not well-formed for this encoding";var xUserDefined="x-user-defined";var iso8i="iso-8859-8-i";var assertEncoding=encoding=>{
if(Object.hasOwn(single_byte_encodings_default,encoding)||encoding===xUserDefined||encoding===iso8i)return;throw new RangeError(
"Unsupported encoding")};var r2=65533;function getEncoding(encoding){assertEncoding(encoding);if(encoding===xUserDefined)
return Array.from({length:128},(_,i)=>63360+i);if(encoding===iso8i)encoding="iso-8859-8";const enc=single_byte_encodings_default[encoding];
const deltas=enc.flatMap(x=>Array.isArray(x)?new Array(x[0]).fill(x[1]??0):x);return deltas.map((x,i)=>x===r2?x:x+128+i)}
var mappers=new Map;var decoders=new Map;function encodingMapper(encoding){const cached=mappers.get(encoding);if(cached)return cached;const codes=getEncoding(encoding);
const incomplete=codes.includes(r2);let map;const mapper=(arr,start=0)=>{if(!map){map=new Uint16Array(256).map((_,i3)=>i3);
map.set(Uint16Array.from(codes),128)}const o=Uint16Array.from(start===0?arr:arr.subarray(start));let i=0;for(const end7=o.
length-7;i<end7;i+=8){o[i]=map[o[i]];o[i+1]=map[o[i+1]];o[i+2]=map[o[i+2]];o[i+3]=map[o[i+3]];o[i+4]=map[o[i+4]];o[i+5]=
map[o[i+5]];o[i+6]=map[o[i+6]];o[i+7]=map[o[i+7]]}for(const end=o.length;i<end;i++)o[i]=map[o[i]];return o};mappers.set(
encoding,{mapper,incomplete});return{mapper,incomplete}}function encodingDecoder(encoding){const cached=decoders.get(encoding);
if(cached)return cached;const isLatin1=encoding==="iso-8859-1";if(isLatin1&&!nativeDecoder)return(arr,loose=false)=>decodeLatin1(
arr);let strings;const codes=getEncoding(encoding);const incomplete=codes.includes(r2);const decoder=(arr,loose=false)=>{
if(!strings){const allCodes=Array.from({length:128},(_,i)=>i).concat(codes);while(allCodes.length<256)allCodes.push(allCodes.
length);strings=allCodes.map(c=>String.fromCharCode(c))}const prefixLen=asciiPrefix(arr);if(prefixLen===arr.length)return decodeAscii(
arr);if(isLatin1)return decodeLatin1(arr);const prefix=decodeLatin1(arr,0,prefixLen);const suffix=decode2string(arr,prefix.
length,arr.length,strings);if(!loose&&incomplete&&suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);return prefix+
suffix};decoders.set(encoding,decoder);return decoder}function latin1Prefix(arr,start){let p=start|0;const length=arr.length;for(const len3=length-3;p<len3;p+=4){if((arr[p]&224)===
128)return p;if((arr[p+1]&224)===128)return p+1;if((arr[p+2]&224)===128)return p+2;if((arr[p+3]&224)===128)return p+3}for(;p<
length;p++){if((arr[p]&224)===128)return p}return length}function createSinglebyteDecoder(encoding,loose=false){if(typeof loose!==
"boolean")throw new TypeError("loose option should be boolean");if(isDeno){const jsDecoder=encodingDecoder(encoding);return arr=>{
assertU8(arr);if(arr.byteLength===0)return"";if(isAscii2(arr))return toBuf(arr).toString();return jsDecoder(arr,loose)}}
const isLatin1=encoding==="iso-8859-1";const latin1path=encoding==="windows-1252";const{incomplete,mapper}=encodingMapper(
encoding);return arr=>{assertU8(arr);if(arr.byteLength===0)return"";if(isLatin1||isAscii2(arr))return toBuf(arr).latin1Slice(
0,arr.byteLength);let prefixBytes=asciiPrefix(arr);let prefix="";if(latin1path)prefixBytes=latin1Prefix(arr,prefixBytes);
if(prefixBytes>64||prefixBytes===arr.length){prefix=toBuf(arr).latin1Slice(0,prefixBytes);if(prefixBytes===arr.length)return prefix}
const b=toBuf(mapper(arr,prefix.length));if(!isLE)b.swap16();const suffix=b.ucs2Slice(0,b.byteLength);if(!loose&&incomplete&&
suffix.includes("\uFFFD"))throw new TypeError(E_STRICT3);return prefix+suffix}}var labels={"utf-8":["unicode-1-1-utf-8","unicode11utf8","unicode20utf8","utf8","x-unicode20utf8"],"utf-16be":["unicodef\
ffe"],"utf-16le":["csunicode","iso-10646-ucs-2","ucs-2","unicode","unicodefeff","utf-16"],"iso-8859-2":["iso-ir-101"],"i\
so-8859-3":["iso-ir-109"],"iso-8859-4":["iso-ir-110"],"iso-8859-5":["csisolatincyrillic","cyrillic","iso-ir-144"],"iso-8\
859-6":["arabic","asmo-708","csiso88596e","csiso88596i","csisolatinarabic","ecma-114","iso-8859-6-e","iso-8859-6-i","iso\
-ir-127"],"iso-8859-7":["csisolatingreek","ecma-118","elot_928","greek","greek8","iso-ir-126","sun_eu_greek"],"iso-8859-\
8":["csiso88598e","csisolatinhebrew","hebrew","iso-8859-8-e","iso-ir-138","visual"],"iso-8859-8-i":["csiso88598i","logic\
al"],"iso-8859-16":[],"koi8-r":["cskoi8r","koi","koi8","koi8_r"],"koi8-u":["koi8-ru"],"windows-874":["dos-874","iso-8859\
-11","iso8859-11","iso885911","tis-620"],ibm866:["866","cp866","csibm866"],"x-mac-cyrillic":["x-mac-ukrainian"],macintosh:[
"csmacintosh","mac","x-mac-roman"],gbk:["chinese","csgb2312","csiso58gb231280","gb2312","gb_2312","gb_2312-80","iso-ir-5\
8","x-gbk"],gb18030:[],big5:["big5-hkscs","cn-big5","csbig5","x-x-big5"],"euc-jp":["cseucpkdfmtjapanese","x-euc-jp"],shift_jis:[
"csshiftjis","ms932","ms_kanji","shift-jis","sjis","windows-31j","x-sjis"],"euc-kr":["cseuckr","csksc56011987","iso-ir-1\
49","korean","ks_c_5601-1987","ks_c_5601-1989","ksc5601","ksc_5601","windows-949"],"iso-2022-jp":["csiso2022jp"],replacement:[
"csiso2022kr","hz-gb-2312","iso-2022-cn","iso-2022-cn-ext","iso-2022-kr"],"x-user-defined":[]};for(const i of[10,13,14,15])
labels[`iso-8859-${i}`]=[`iso8859-${i}`,`iso8859${i}`];for(const i of[2,6,7])labels[`iso-8859-${i}`].push(`iso_8859-${i}\
:1987`);for(const i of[3,4,5,8])labels[`iso-8859-${i}`].push(`iso_8859-${i}:1988`);for(let i=2;i<9;i++)labels[`iso-8859-${i}`].
push(`iso8859-${i}`,`iso8859${i}`,`iso_8859-${i}`);for(let i=2;i<5;i++)labels[`iso-8859-${i}`].push(`csisolatin${i}`,`l${i}`,
`latin${i}`);for(let i=0;i<9;i++)labels[`windows-125${i}`]=[`cp125${i}`,`x-cp125${i}`];labels["windows-1252"].push("ansi\
_x3.4-1968","ascii","cp819","csisolatin1","ibm819","iso-8859-1","iso-ir-100","iso8859-1","iso88591","iso_8859-1","iso_88\
59-1:1987","l1","latin1","us-ascii");labels["windows-1254"].push("csisolatin5","iso-8859-9","iso-ir-148","iso8859-9","is\
o88599","iso_8859-9","iso_8859-9:1989","l5","latin5");labels["iso-8859-10"].push("csisolatin6","iso-ir-157","l6","latin6");
labels["iso-8859-15"].push("csisolatin9","iso_8859-15","l9");var encoding_labels_default=labels;function isAnyArrayBuffer(x){if(x instanceof ArrayBuffer)return true;if(globalThis.SharedArrayBuffer&&x instanceof SharedArrayBuffer)
return true;if(!x||typeof x.byteLength!=="number")return false;const s=Object.prototype.toString.call(x);return s==="[ob\
ject ArrayBuffer]"||s==="[object SharedArrayBuffer]"}function fromSource(x){if(x instanceof Uint8Array)return x;if(ArrayBuffer.
isView(x))return new Uint8Array(x.buffer,x.byteOffset,x.byteLength);if(isAnyArrayBuffer(x)){if("detached"in x)return x.detached===
true?new Uint8Array:new Uint8Array(x);try{return new Uint8Array(x)}catch{return new Uint8Array}}throw new TypeError("Arg\
ument must be a SharedArrayBuffer, ArrayBuffer or ArrayBufferView")}function getBOMEncoding(input){const u8=fromSource(input);
if(u8.length>=3&&u8[0]===239&&u8[1]===187&&u8[2]===191)return"utf-8";if(u8.length<2)return null;if(u8[0]===255&&u8[1]===
254)return"utf-16le";if(u8[0]===254&&u8[1]===255)return"utf-16be";return null}function unfinishedBytes(u,len,enc){switch(enc){case"utf-8":{let p=0;while(p<2&&p<len&&(u[len-p-1]&192)===128)p++;if(p===
len)return 0;const l=u[len-p-1];if(l<194||l>244)return 0;if(p===0)return 1;if(l<224||l<240&&p>=2)return 0;const lower=l===
240?144:l===224?160:128;const upper=l===244?143:l===237?159:191;const n=u[len-p];return n>=lower&&n<=upper?p+1:0}case"ut\
f-16le":case"utf-16be":{const p=len%2;if(len<2)return p;const l=len-p-1;const last=enc==="utf-16le"?u[l]<<8^u[l-1]:u[l-1]<<
8^u[l];return last>=55296&&last<56320?p+2:p}}throw new Error("Unsupported encoding")}var E_ENCODING="Unknown encoding";var E_MULTI="import '@exodus/bytes/encoding.js' for legacy multi-byte encodings suppor\
t";var replacementChar="\uFFFD";var multibyteSet=new Set(["big5","euc-kr","euc-jp","iso-2022-jp","shift_jis","gbk","gb18030"]);
var createMultibyteDecoder;var labelsMap;function normalizeEncoding(label){if(label==="utf-8"||label==="utf8"||label==="UTF-8"||label==="UTF8")return"\
utf-8";if(label==="windows-1252"||label==="ascii"||label==="latin1")return"windows-1252";if(/[^\w\t\n\f\r .:-]/i.test(label))
return null;const low=`${label}`.trim().toLowerCase();if(Object.hasOwn(encoding_labels_default,low))return low;if(!labelsMap){
labelsMap=new Map;for(const[name,aliases]of Object.entries(encoding_labels_default)){for(const alias of aliases)labelsMap.
set(alias,name)}}const mapped=labelsMap.get(low);if(mapped)return mapped;return null}var isMultibyte=enc=>multibyteSet.has(enc);function legacyHookDecode(input,fallbackEncoding="utf-8"){let u8=fromSource(input);const bomEncoding=getBOMEncoding(u8);
if(bomEncoding)u8=u8.subarray(bomEncoding==="utf-8"?3:2);const enc=bomEncoding??normalizeEncoding(fallbackEncoding);if(enc===
"utf-8")return utf8toStringLoose(u8);if(enc==="utf-16le"||enc==="utf-16be"){let suffix="";if(u8.byteLength%2!==0){suffix=
replacementChar;u8=u8.subarray(0,-unfinishedBytes(u8,u8.byteLength,enc))}return utf16toStringLoose(u8,enc==="utf-16le"?"\
uint8-le":"uint8-be")+suffix}if(!Object.hasOwn(encoding_labels_default,enc))throw new RangeError(E_ENCODING);if(isMultibyte(
enc)){if(!createMultibyteDecoder)throw new Error(E_MULTI);return createMultibyteDecoder(enc,true)(u8)}if(enc==="replacem\
ent")return input.byteLength>0?replacementChar:"";return createSinglebyteDecoder(enc,true)(u8)}var BINARY_PROBE_BYTES=8e3;var decodeText=bytes=>legacyHookDecode(bytes);var blobText=bytes=>decodeText(bytes.subarray(0,
BINARY_PROBE_BYTES)).includes("\0")?null:decodeText(bytes);var MOST_LEVELS_GUESSED=12;var NO_PATHS=[];var EMPTY={files:new Map,folders:new Map};var join=(folder,name)=>folder===""?
name:`${folder}/${name}`;function split(path){const slash=path.lastIndexOf("/");return slash>0?[path.slice(0,slash),path.
slice(slash+1)]:["",path]}var Tree=class{commit;source;#listings=new Map;#paths=new Map;constructor(commit,source){this.
commit=commit;this.source=source}get(path){const[folder,name]=split(path);return this.#open(folder).files.get(name)}has(path){
return this.get(path)!==void 0}isFolder(path){return this.#idOf(path)!==void 0}paths(folder){const known=this.#paths.get(
folder);const top=known?void 0:this.#idOf(folder);if(top===void 0)return known??NO_PATHS;const paths=[];const open=[[folder,
top]];for(const[path,id]of open){const listing=this.source.listing(id);if(!listing){this.source.want(top,"whole");return NO_PATHS}
for(const name of listing.files.keys())paths.push(join(path,name));for(const[name,inner]of listing.folders)open.push([join(
path,name),inner])}this.#paths.set(folder,paths.sort());return paths}#idOf(folder){if(folder==="")return this.commit;const[
parent,name]=split(folder);return this.#open(parent).folders.get(name)}#open(folder){const known=this.#listings.get(folder);
if(known)return known;const names=folder===""?[]:folder.split("/");let id=this.commit;for(let depth=0;id!==void 0;depth++){
const listing=this.source.listing(id);const name=names[depth];if(!listing){const next=names.slice(depth,depth+MOST_LEVELS_GUESSED);
const guesses=next.map((_,level)=>names.slice(0,depth+level+1).join("/"));this.source.want(id,"named",guesses.map(path=>({
commit:this.commit,path})));break}if(name===void 0){this.#listings.set(folder,listing);return listing}id=listing.folders.
get(name)}return EMPTY}};function listingsOf(top,rows){const empty=()=>({files:new Map,folders:new Map});const folders=[
{path:"",id:top},...rows.filter(isFolderRow)].map(({path,id})=>({path,id,listing:empty()}));const byPath=new Map(folders.
map(({path,listing})=>[path,listing]));for(const row of rows){const[folder,name]=split(row.path);if(isFolderRow(row))byPath.
get(folder)?.folders.set(name,row.id);else byPath.get(folder)?.files.set(name,entryOf(row.id,row.mode,row.size))}return new Map(
folders.map(({id,listing})=>[id,listing]))}var listingOf=rows=>listingsOf("",rows).get("")??EMPTY;var isFolderRow=({mode})=>mode===
16384;function foldersAbove(paths){const folders=new Set([""]);for(const path of paths){for(let end=path.indexOf("/");end>
0;end=path.indexOf("/",end+1))folders.add(path.slice(0,end))}return[...folders]}var MODES=new Map([[33261,"executable"],
[40960,"symlink"],[57344,"submodule"]]);function entryOf(blob,gitMode,size=0){const mode=MODES.get(gitMode)??"file";return{
blob,mode,size:mode==="submodule"?0:size}}var versionOf=file=>file&&`${file.blob.slice(0,10)}${file.mode.charAt(0)}`;var distinctBlobs=files=>[
...new Map(files.map(file=>[file.blob,file])).values()];var isRegularFile=entry=>entry?.mode==="file"||entry?.mode==="ex\
ecutable";function difference(older,newer,within){const named=new Set(within??[""]);const onTheWay=new Set(foldersAbove(
named));const changes=[];function open({source},id){if(id===void 0)return EMPTY;const listing=source.listing(id);if(!listing)
source.want(id,within?"named":"compared");return listing}function compare(folder,oldId,newId,isWithin){if(oldId===newId||
!(isWithin||onTheWay.has(folder)))return;const[then,now]=[open(older,oldId),open(newer,newId)];if(!then||!now)return;for(const name of namesIn(
then.files,now.files)){const[before,after]=[then.files.get(name),now.files.get(name)];if(before?.blob===after?.blob&&before?.
mode===after?.mode)continue;const path=join(folder,name);if(isWithin||named.has(path))changes.push({path,before,after})}
for(const name of namesIn(then.folders,now.folders)){const path=join(folder,name);compare(path,then.folders.get(name),now.
folders.get(name),isWithin||named.has(path))}}compare("",older.commit,newer.commit,named.has(""));return changes.sort((a,b)=>a.
path<b.path?-1:1)}var namesIn=(one,other)=>new Set([...one.keys(),...other.keys()]);export{decodeText,blobText,Tree,listingsOf,listingOf,isFolderRow,foldersAbove,entryOf,versionOf,distinctBlobs,isRegularFile,
difference};
