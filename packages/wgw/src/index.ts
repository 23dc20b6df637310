export { FormatError } from '@x/core';
