import type { CoreConfig } from '../../config/core';
import type { Fields } from '../../config/fields';
import { exampleKey, type Message, numberFields } from '../../config/protocol';
import type { AffinePoint } from '../../math/curve';
import { modInverse } from '../../math/field';
import { multiplyPoint } from '../../math/group';
import { digestOf, leftmostBits } from '../../sim/protocol/hashing';

// These fill the fields with something to start from, by BigInt arithmetic. They are inputs, and never results.

export function publicKeyFields({ x, y }: AffinePoint): Fields {
  return numberFields({ qx: x, qy: y });
}

/** The public key of Bob's example key. */
export function examplePeer({ curve, point }: CoreConfig, order: bigint | undefined): Fields {
  const key = multiplyPoint(curve, exampleKey('priv2', order ?? curve.p), point);
  return publicKeyFields(key === 'infinity' ? point : key);
}

/** A signature by Alice's example key. Where a tiny group allows none, it is a wrong one. */
export function exampleSignature({ curve, point }: CoreConfig, order: bigint, message: Message): Fields {
  const priv = exampleKey('priv', order);
  const key = multiplyPoint(curve, priv, point);
  const z = leftmostBits(digestOf(message), order);
  const signed = (r: bigint, s: bigint): Fields => ({
    ...publicKeyFields(key === 'infinity' ? point : key),
    ...numberFields({ r, s }),
  });
  for (let k = order / 2n; k > 0n; k--) {
    const commitment = multiplyPoint(curve, k, point);
    const r = commitment === 'infinity' ? 0n : commitment.x % order;
    const s = ((z + r * priv) * modInverse(k, order)) % order;
    if (r !== 0n && s !== 0n) return signed(r, s);
  }
  return signed(1n, 1n);
}

/** The message with one small change: its last digit raised, or failing that a mark added. */
export function tampered({ key, text }: Message): Fields {
  if (key === 'msgHex') {
    const flipped = (parseInt(text.slice(-1), 16) ^ 1).toString(16);
    return { msgHex: text === '' ? '00' : text.slice(0, -1) + flipped };
  }
  const raised = text.replace(/\d(?=\D*$)/, (digit) => String((Number(digit) + 1) % 10));
  return { msg: raised === text ? `${text}!` : raised };
}
