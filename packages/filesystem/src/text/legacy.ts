import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import type { Codec } from './codec.ts';

const SAMPLE_CHARACTERS = 16 * 1024;
const UTF8_SEQUENCE =
  /[\xC2-\xDF][\x80-\xBF]|(?:\xE0[\xA0-\xBF]|\xED[\x80-\x9F]|[\xE1-\xEC\xEE\xEF][\x80-\xBF])[\x80-\xBF]|(?:\xF0[\x90-\xBF]|\xF4[\x80-\x8F]|[\xF1-\xF3][\x80-\xBF])[\x80-\xBF]{2}/g;
const SEQUENCE_OR_STRAY = new RegExp(`${UTF8_SEQUENCE.source}|[\\x80-\\xFF]`, 'g');
const LATIN = /^(?:ISO-8859-[129]|windows-125[024])$/;
const STRAY_BASE = 0xdc00;

/** UTF-8 with some bytes that are not. Each becomes a lone surrogate, so that it is written back as it was. */
const DAMAGED_UTF8: Codec = {
  name: 'utf-8',
  decode: (bytes) =>
    bytes
      .toString('latin1')
      .replace(SEQUENCE_OR_STRAY, (found) =>
        found.length > 1
          ? Buffer.from(found, 'latin1').toString()
          : String.fromCharCode(STRAY_BASE + found.charCodeAt(0)),
      ),
  encode: (text) =>
    Buffer.concat(
      text
        .split(/(\p{Cs})/u)
        .map((piece, index) => (index % 2 ? Buffer.of(piece.charCodeAt(0) - STRAY_BASE) : Buffer.from(piece))),
    ),
};

export function codecNamed(name: string): Codec {
  return {
    name,
    decode: (bytes) => iconv.decode(bytes, name, { stripBOM: false }),
    encode: (text) => Buffer.from(iconv.encode(text, name, { addBOM: false })),
  };
}

function lengthOf(pattern: RegExp, text: string): number {
  return text.length - text.replace(pattern, '').length;
}

/** For bytes that are not valid UTF-8. */
export function guessCodec(bytes: Buffer, isMarkedUtf8: boolean): Codec {
  const whole = bytes.toString('latin1');
  const from = Math.max(0, whole.search(/[\x80-\xFF]/) - 200);
  const sample = whole.slice(from, from + SAMPLE_CHARACTERS);
  const high = lengthOf(/[\x80-\xFF]/g, sample);
  if (isMarkedUtf8 || lengthOf(UTF8_SEQUENCE, sample) > high * 0.6) return DAMAGED_UTF8;

  // The detector misjudges small samples. Latin scripts have their accents apart, and other scripts come in runs.
  const isLatin = lengthOf(/[\x80-\xFF]{3,}|(?:[\x81-\x9F][@-~\x80-\xFF]){2,}/g, sample) < high / 2;
  const telling = isLatin ? sample : (sample.match(/[\x80-\xFF](?:[ -~]?[\x80-\xFF])*[@-~]?/g) ?? []).join(' ');
  const best = analyse(Buffer.from(telling, 'latin1')).find(
    ({ name }) => LATIN.test(name) === isLatin && !/^UTF|^ASCII/.test(name) && iconv.encodingExists(name),
  );
  const isSure = best && (isLatin ? high >= 20 && best.confidence >= 25 : high >= 6 && best.confidence > 0);
  return codecNamed(isSure && best.name !== 'ISO-8859-1' ? best.name : 'windows-1252');
}
