export * from './cut-off';
