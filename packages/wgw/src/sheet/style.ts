/** Sized in millimetres for A4. fit.ts estimates its heights, so change the two together. */
export const STYLE = `
@page { size: A4; margin: 11mm 12mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
html { color-scheme: only light; background: #fff; --accent: #7a1f1a; --faint: #b9b0a3 }
body {
  color: #1d1a17; overflow-wrap: anywhere;
  -webkit-print-color-adjust: exact; print-color-adjust: exact;
  font: 9pt/1.2 'Times New Roman', 'Liberation Serif', Times, serif;
}
article { max-width: calc(186mm / var(--zoom, 1)); margin: auto }
article + article { break-before: page }
.sheet {
  display: flex; flex-direction: column; gap: 3.5mm; zoom: var(--zoom);
  min-height: calc(273mm / var(--zoom));
}
header { padding-bottom: 2.5mm; border-bottom: 1mm double var(--accent) }
.game, h2, dt { font-size: 7.5pt; letter-spacing: .08em; text-transform: uppercase }
.game { display: flex; justify-content: space-between; color: var(--accent) }
h1 { min-height: 1.2em; margin: 1.5mm 0 1mm; font-size: 25pt }
h1.long { font-size: 14pt }
.origin { display: grid; grid-template-columns: 1fr 2fr; gap: 6mm; font-size: 11pt }
.origin div { display: flex; gap: 2mm; align-items: baseline }
dt { flex: none; color: #665e54 }
h2 { display: flex; gap: 2mm; align-items: center; margin-bottom: 1.8mm; color: var(--accent) }
h2::after { content: ''; flex: 1; border-top: .2mm solid var(--accent) }
h2 small { order: 1; font-size: 8pt; font-weight: normal; letter-spacing: 0; text-transform: none }
ul { list-style: none }
.attributes ul { display: grid; grid-template-columns: repeat(9, 1fr); gap: 1.2mm }
.attributes li {
  display: grid; justify-items: center; padding: 1.4mm 0 1.8mm;
  border: .3mm solid; border-radius: 1.5mm; font-size: 8pt;
}
.attributes b { font-size: 19pt }
.pips { display: flex; flex: none; gap: .5mm }
.pips i { width: 2.1mm; height: 2.1mm; border: .2mm solid #8d8478; border-radius: 50% }
.pips .on { border-color: var(--accent); background: var(--accent) }
.pips.many { gap: .25mm }
.pips.many i { width: 1.6mm; height: 1.6mm }
.groups { columns: 3; column-gap: 6mm }
h3 {
  display: flex; justify-content: space-between; padding: .4mm 0;
  border-bottom: .3mm solid; font-size: 9.5pt;
}
.groups > div { padding-bottom: 2mm; break-inside: avoid }
.groups li {
  display: flex; gap: 1.2mm; align-items: center; padding: .35mm 0;
  border-bottom: .1mm dotted var(--faint); color: #5c554c; font-size: 8.5pt;
}
.groups .name { flex: 1 }
.groups b { flex: none; min-width: 2mm; text-align: right }
.groups .known { color: inherit; font-weight: bold }
abbr { color: var(--accent); text-decoration: none }
.points dl { display: flex; gap: 1.2mm }
.points dl div {
  display: flex; flex: 1; gap: 1.5mm; align-items: center; justify-content: space-between;
  padding: 1mm 2mm; border: .2mm solid var(--faint); border-radius: 1.5mm;
}
.points dt { flex: 1; font-size: 7.5pt; letter-spacing: 0; text-transform: none }
.points em { display: block; color: var(--accent) }
.points dd { flex: none; font-size: 13pt; font-weight: bold }
.description div { column-gap: 5mm }
.description p { min-height: 1.2em; white-space: pre-wrap }
.blanks {
  display: grid; flex: 1 0 calc(31mm / var(--zoom)); grid-template-columns: 1fr 2fr 1.43fr; gap: 6mm;
  break-inside: avoid;
}
.blanks section { display: flex; flex-direction: column }
.blanks h2 { margin: 0 }
.blanks section div { display: flex; flex: 1; flex-flow: column wrap; contain: size; overflow: hidden }
.blanks p {
  display: flex; align-items: center; justify-content: end; width: 100%;
  height: calc(6.5mm / var(--zoom)); border-bottom: .1mm solid var(--faint);
}
table { width: 100%; border-collapse: collapse; table-layout: fixed }
th, td { padding: .3mm 1mm; border-bottom: .1mm solid var(--faint) }
th { font-weight: normal; text-align: left }
td { border-left: .1mm solid var(--faint); text-align: center }
tr { break-inside: avoid }
thead th { width: 52mm }
thead :is(th, td) { border-bottom: .3mm solid; font-weight: bold }
th h2 { margin: 2mm 0 .5mm }
.blocks h1 { margin: 0 0 2mm; font-size: 16pt }
.blocks small { float: right; color: var(--accent); font-size: 8pt; font-weight: normal }
.blocks > div { display: grid; grid-template-columns: repeat(auto-fill, minmax(80mm, 1fr)); gap: 2.5mm }
.blocks section {
  display: flex; flex-direction: column; gap: .8mm; padding: 1mm 2mm 1.5mm; break-inside: avoid;
  border: .2mm solid var(--faint); border-radius: 1.5mm; font-size: 8.5pt;
}
.blocks h3 { gap: 3mm; color: var(--accent) }
.blocks h3 span { font-weight: normal; text-align: right }
.blocks ul { columns: 3; column-gap: 5mm; border-bottom: .1mm solid var(--faint) }
.blocks li { display: flex; justify-content: space-between }
.blocks footer { margin-top: auto; border-bottom: .1mm dotted; color: #665e54; font-size: 7.5pt }
@media screen { article { box-sizing: content-box; padding: 11mm 12mm } }
@media screen and (max-width: 700px) {
  article { padding: 4mm }
  .sheet { min-height: 0; zoom: 1 }
  .party { overflow-x: auto }
  .party table { min-width: 150mm }
  .attributes ul { grid-template-columns: repeat(3, 1fr) }
  .groups { columns: 52mm }
  .blanks { display: none }
  .origin { grid-template-columns: 1fr; gap: 0 }
  .points dl { display: grid; grid-template-columns: 1fr 1fr }
  .description div { columns: 1 !important; font-size: 9.5pt !important }
}
`;
