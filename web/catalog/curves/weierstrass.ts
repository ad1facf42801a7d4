import type { NamedCurve } from './types';

/** From SEC 2, FIPS 186 and RFC 5639. */
export const WEIERSTRASS_CURVES: readonly NamedCurve[] = [
  {
    title: 'secp160r1 (160 bits)',
    group: 'Standard',
    aliases: ['wap-wsg-idm-ecid-wtls7', 'ansip160r1'],
    oid: '1.3.132.0.8',
    curve: {
      name: 'secp160r1',
      form: 'weierstrass',
      p: 0xffffffffffffffffffffffffffffffff7fffffffn,
      a: 0xffffffffffffffffffffffffffffffff7ffffffcn,
      b: 0x1c97befc54bd7a8b65acf89f81d4d4adc565fa45n,
      generator: {
        x: 0x4a96b5688ef573284664698968c38bb913cbfc82n,
        y: 0x23a628553168947d59dcc912042351377ac5fb32n,
      },
      order: 0x100000000000000000001f4c8f927aed3ca752257n,
      cofactor: 1n,
    },
  },
  {
    title: 'P-192 (secp192r1)',
    group: 'Standard',
    aliases: ['P-192', 'prime192v1'],
    oid: '1.2.840.10045.3.1.1',
    curve: {
      name: 'secp192r1',
      form: 'weierstrass',
      p: 0xfffffffffffffffffffffffffffffffeffffffffffffffffn,
      a: 0xfffffffffffffffffffffffffffffffefffffffffffffffcn,
      b: 0x64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1n,
      generator: {
        x: 0x188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012n,
        y: 0x7192b95ffc8da78631011ed6b24cdd573f977a11e794811n,
      },
      order: 0xffffffffffffffffffffffff99def836146bc9b1b4d22831n,
      cofactor: 1n,
    },
  },
  {
    title: 'P-224 (secp224r1)',
    group: 'Standard',
    aliases: ['P-224', 'wap-wsg-idm-ecid-wtls12', 'ansip224r1'],
    oid: '1.3.132.0.33',
    curve: {
      name: 'secp224r1',
      form: 'weierstrass',
      p: 0xffffffffffffffffffffffffffffffff000000000000000000000001n,
      a: 0xfffffffffffffffffffffffffffffffefffffffffffffffffffffffen,
      b: 0xb4050a850c04b3abf54132565044b0b7d7bfd8ba270b39432355ffb4n,
      generator: {
        x: 0xb70e0cbd6bb4bf7f321390b94a03c1d356c21122343280d6115c1d21n,
        y: 0xbd376388b5f723fb4c22dfe6cd4375a05a07476444d5819985007e34n,
      },
      order: 0xffffffffffffffffffffffffffff16a2e0b8f03e13dd29455c5c2a3dn,
      cofactor: 1n,
    },
  },
  {
    title: 'P-256 (secp256r1)',
    group: 'Standard',
    aliases: ['P-256', 'prime256v1'],
    oid: '1.2.840.10045.3.1.7',
    curve: {
      name: 'secp256r1',
      form: 'weierstrass',
      p: 0xffffffff00000001000000000000000000000000ffffffffffffffffffffffffn,
      a: 0xffffffff00000001000000000000000000000000fffffffffffffffffffffffcn,
      b: 0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604bn,
      generator: {
        x: 0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296n,
        y: 0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5n,
      },
      order: 0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551n,
      cofactor: 1n,
    },
  },
  {
    title: 'P-384 (secp384r1)',
    group: 'Standard',
    aliases: ['P-384', 'ansip384r1'],
    oid: '1.3.132.0.34',
    curve: {
      name: 'secp384r1',
      form: 'weierstrass',
      p: 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffffn,
      a: 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000fffffffcn,
      b: 0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aefn,
      generator: {
        x: 0xaa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7n,
        y: 0x3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5fn,
      },
      order:
        0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973n,
      cofactor: 1n,
    },
  },
  {
    title: 'P-521 (secp521r1)',
    group: 'Standard',
    aliases: ['P-521', 'ansip521r1'],
    oid: '1.3.132.0.35',
    curve: {
      name: 'secp521r1',
      form: 'weierstrass',
      p: 0x1ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
      a: 0x1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffcn,
      b: 0x51953eb9618e1c9a1f929a21a0b68540eea2da725b99b315f3b8b489918ef109e156193951ec7e937b1652c0bd3bb1bf073573df883d2c34f1ef451fd46b503f00n,
      generator: {
        x: 0xc6858e06b70404e9cd9e3ecb662395b4429c648139053fb521f828af606b4d3dbaa14b5e77efe75928fe1dc127a2ffa8de3348b3c1856a429bf97e7e31c2e5bd66n,
        y: 0x11839296a789a3bc0045c8a5fb42c7d1bd998f54449579b446817afbd17273e662c97ee72995ef42640c550b9013fad0761353c7086a272c24088be94769fd16650n,
      },
      order:
        0x1fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffa51868783bf2f966b7fcc0148f709a5d03bb5c9b8899c47aebb6fb71e91386409n,
      cofactor: 1n,
    },
  },
  {
    title: 'secp256k1 (256 bits)',
    group: 'Standard',
    aliases: ['ansip256k1'],
    oid: '1.3.132.0.10',
    curve: {
      name: 'secp256k1',
      form: 'weierstrass',
      p: 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2fn,
      a: 0x0n,
      b: 0x7n,
      generator: {
        x: 0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798n,
        y: 0x483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8n,
      },
      order: 0xfffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141n,
      cofactor: 1n,
    },
  },
  {
    title: 'brainpoolP256r1 (256 bits)',
    group: 'Standard',
    aliases: [],
    oid: '1.3.36.3.3.2.8.1.1.7',
    curve: {
      name: 'brainpoolP256r1',
      form: 'weierstrass',
      p: 0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377n,
      a: 0x7d5a0975fc2c3057eef67530417affe7fb8055c126dc5c6ce94a4b44f330b5d9n,
      b: 0x26dc5c6ce94a4b44f330b5d9bbd77cbf958416295cf7e1ce6bccdc18ff8c07b6n,
      generator: {
        x: 0x8bd2aeb9cb7e57cb2c4b482ffc81b7afb9de27e1e3bd23c23a4453bd9ace3262n,
        y: 0x547ef835c3dac4fd97f8461a14611dc9c27745132ded8e545c1d54c72f046997n,
      },
      order: 0xa9fb57dba1eea9bc3e660a909d838d718c397aa3b561a6f7901e0e82974856a7n,
      cofactor: 1n,
    },
  },
];
