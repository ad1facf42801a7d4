import type { NamedCurve } from './types';

/** From MIRACL Core (C1665), libff, Aranha et al. in ePrint 2013/647 (E-222) and RFC 8032. */
export const EDWARDS_CURVES: readonly NamedCurve[] = [
  {
    title: 'C1665 (166 bits)',
    group: 'Edwards',
    aliases: [],
    curve: {
      name: 'C1665',
      form: 'twisted-edwards',
      p: 0x3ffffffffffffffffffffffffffffffffffffffffbn,
      a: 0x1n,
      d: 0x1686n,
      generator: {
        x: 0x14c94da505b809a0618ee0f666c671b9dbf9d52398n,
        y: 0x29414549bc0a13bfc7739d62dc2c7087b244920345n,
      },
      order: 0xffffffffffffffffffffd5ef0180ff0a99dba8b27n,
      cofactor: 4n,
    },
  },
  {
    title: 'libff-edwards (183 bits)',
    group: 'Edwards',
    aliases: [],
    curve: {
      name: 'libff-edwards',
      form: 'twisted-edwards',
      p: 0x40d5fc9d2a395b138b924ed6342d41b6eb690b80000001n,
      a: 0x1n,
      d: 0x64536d55979879327cf1306bb5a6277d254ef9776ce70n,
      generator: {
        x: 0x26c5df4587aa6a5d345efc9f2d47f8b1656517ef618f7an,
        y: 0x32d83d8aaa0c500f57b15fda90b1ad111067f812c7dd27n,
      },
      order: 0x10357f274a8e56c4e2e493b92e12cc1de5532780000001n,
      cofactor: 4n,
    },
  },
  {
    title: 'E-222 (222 bits)',
    group: 'Edwards',
    aliases: [],
    curve: {
      name: 'E-222',
      form: 'twisted-edwards',
      p: 0x3fffffffffffffffffffffffffffffffffffffffffffffffffffff8bn,
      a: 0x1n,
      d: 0x27166n,
      generator: { x: 0x19b12bb156a389e55c9768c303316d07c23adab3736eb2bc3eb54e51n, y: 0x1cn },
      order: 0xffffffffffffffffffffffffffff70cbc95e932f802f31423598cbfn,
      cofactor: 4n,
    },
  },
  {
    title: 'Ed25519 (255 bits)',
    group: 'Edwards',
    aliases: ['edwards25519'],
    curve: {
      name: 'Ed25519',
      form: 'twisted-edwards',
      p: 0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffedn,
      a: 0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffecn,
      d: 0x52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3n,
      generator: {
        x: 0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51an,
        y: 0x6666666666666666666666666666666666666666666666666666666666666658n,
      },
      order: 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3edn,
      cofactor: 8n,
    },
  },
  {
    title: 'Ed448 (448 bits)',
    group: 'Edwards',
    aliases: ['edwards448'],
    curve: {
      name: 'Ed448',
      form: 'twisted-edwards',
      p: 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffffffffn,
      a: 0x1n,
      d: 0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffffffffffffffffffffffffffffffffffffffffffffffff6756n,
      generator: {
        x: 0x4f1970c66bed0ded221d15a622bf36da9e146570470f1767ea6de324a3d3a46412ae1af72ab66511433b80e18b00938e2626a82bc70cc05en,
        y: 0x693f46716eb6bc248876203756c9c7624bea73736ca3984087789c1e05a0c2d73ad3ff1ce67c39c4fdbd132c4ed7c8ad9808795bf230fa14n,
      },
      order:
        0x3fffffffffffffffffffffffffffffffffffffffffffffffffffffff7cca23e9c44edb49aed63690216cc2728dc58f552378c292ab5844f3n,
      cofactor: 4n,
    },
  },
];
