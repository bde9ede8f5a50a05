// @ts-nocheck
import { createGate, sqliteStore } from '@acp-gate/core';
import { leads, leadsOfSize } from './requests.js';
import { rmSync } from 'node:fs';
for (const x of ['','-wal','-shm']) rmSync('/tmp/lead/m.db'+x,{force:true});
const mode=process.argv[2]; const s=sqliteStore('/tmp/lead/m.db'); let log=[];
const store={...s, transact:(w,g)=>{log.push(g?'G':'T'); return s.transact(r=>w({get:k=>(log.push('g'+k.length),r.get(k)),scan:k=>(log.push('s'),r.scan(k))}).then(x=>(log.push('w'+x.length+':'+x.reduce((a,b)=>a+(b[1]?.length??0),0)),x)),g)}};
const gate = createGate({store, onEnvelope: d=> mode.includes('reply')? d.reply({ transaction: { stage: 'contacted' } }):undefined});
if (mode=='import'){ const t=performance.now(); for(let i=0;i<30;i++) await gate.consent.restrict(Array.from({length:2000},(_, n)=>({email:`p${i}_${n}@example.com`,phone:'+1312'+(2000001+i*2000+n)})),{reason:'x'}); console.log((performance.now()-t)/60,'us/row', log.slice(-4)); }
else { const lead=mode.includes('big')?leadsOfSize(1e6):leads(); const T=[];
for(let i=0;i<(mode.includes('big')?25:1500);i++){const d=JSON.parse(lead().text);log=[];const t=performance.now();await gate.receive(d,{party:'b'});T.push(performance.now()-t)}
console.log(T.sort((a,b)=>a-b)[T.length>>1], log.join(' '));}
await gate.close();
