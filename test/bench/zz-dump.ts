// @ts-nocheck
import { createGate, sqliteStore } from '@acp-gate/core';
import { leads } from './requests.js';
import { writeFileSync } from 'node:fs';
const s = sqliteStore(':memory:'); const out=[];
const gate = createGate({store:{...s, transact:(w,g)=>{ if(g) out.push(structuredClone(g)); return s.transact(w,g)}}});
const lead = leads(); let n=0;
// ids as at 3,000 a second
const real=Date.now; let t=real(); 
await Promise.all(Array.from({length:+process.env.C}, async()=>{ while(n++<+process.env.N){ const D=Date.now; Date.now=()=>t+n/3; const d=lead(); Date.now=D; await gate.receive(JSON.parse(d.text),{party:'buyer'}); }}));
await gate.close(); writeFileSync('/tmp/lead/guesses.json', JSON.stringify(out));
console.log(out.length, out[50].reads.length, out[50].writes.length); const w=out[50].writes; console.log(w.slice(0,1), w.slice(-12).map(([k,v])=>k+' '+v.length+' '+v.slice(0,1100)).join('\n'));
