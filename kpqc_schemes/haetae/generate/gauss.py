"""Constants of the Gaussian sampler and of the scaling to the hyperball."""

import math

from kpqc_schemes.haetae.generate.emit import array, per_set

# The scheme's thresholds. They follow 2^83 times the cumulative distribution of exp(-x^2 / 512) on
# x >= 0, but exceed that formula by up to 11 units, so they cannot be computed from it.
_THRESHOLDS = """
063a50aa572bc88db1e28 0c7184f3820e69064b2ee 129f6d68dc44dd1418704 18bdf6587a04d9b97b1dd
1ec739b843ce0a65d0050 24b5902b62cb869003e7d 2a83a0d44f194f8bf43c6 302c6faa0c7acb211b4db
35ab6a11387f7f524be80 3afc718526ca6f2ceb77f 401be42a01a906b7dad17 4506a32e5337a1966b9a7
49ba16f00f7ac9735f58a 4e3430e6c48f40642ba60 52736b6192fa1afb5e4ec 5676c7339dba8ffc2fcf5
5a3dc7746cbe1ac90c9eb 5dc86b83004341d78466f 61172781dcca572bb3d8a 642adb880376cc82a5384
6704c9c68a5c477dfecb9 69a68be45ceb02a25fef3 6c1207d1a8ccd208dbaa1 6e496452c002b9085e7db
704efd7ef361c5551378d 7225596b4ff49d9e5a8bb 73cf1d337c94ede732d83 754f028c75b8d3fe83c38
76a7ce05d7bd130fe20e0 77dc46170e60b76d85108 78ef2b0e59892414901ff 79e32ff05cf70b911f3de
7abaf4501460fdfd508c9 7b78ff20b1303a2a54906 7c1fba7d3badbeb04b20c 7cb1705ce666b741b666d
7d304826e689fded20430 7d9e45155d1354fcf6ff6 7dfd455469226a1d318f6 7e4f01c8d3820cfa9cabc
7e950e68d83bbf700fc40 7ed0db1152d8944042803 7f03b4c1e741aabe53700 7f2ec72b94c56e0f9a967
7f531e7e5a80a79e4539c 7f71a9641c5d11feb4d12 7f8b3b18b71598b73dde0 7fa08d9112fb5a7904d7e
7fb243a4f57cbefabc820 7fc0eb314025fd5022976 7fccff2a2b228aab1981b 7fd6e996ce1e60378cd98
7fdf0570ec64b38e3ca90 7fe5a0657269615dcd7c6 7feafc7360038bdc85312 7fef5167fa02a57a8ae1a
7ff2ce380fab2ea9b2bef 7ff59a36e6abd6509b5a2 7ff7d62bfcf1d6ba81c37 7ff99d4946e8bf96caa93
7ffb0603e6262ea8cda2d 7ffc22d18c8b333ae9203 7ffd02ccdedb5a7718d61 7ffdb24333ecab8497c0a
7ffe3b2e06eb33bf2b7d9 7ffea59a5f6c550dfe7e2 7ffef800548f3927f906e 7fff378cac146b573bc40
7fff685e6dadec4b6aff1 7fff8dba17dfa17def8ec 7fffaa33f84d06ce20a93 7fffbfd2fe967c5186746
7fffd02d37ecd7e9b180f 7fffdc7efafa8bd33f0bb 7fffe5bda826341e791cc 7fffeca6c1c6ce045599f
7ffff1cc02c0faa9a526e 7ffff59d002901a4a4e52 7ffff86ecbd139ce07540 7ffffa81f9f15ffb47f4c
7ffffc075b17481687af0 7ffffd23ad13e68301c65 7ffffdf27955fae1c84cb 7ffffe884cdb07368c266
7ffffef46d4f897fc83f6 7fffff4227e46663ec049 7fffff79d091c1b5aff07 7fffffa183c533c3890a6
7fffffbdb8a602066b0f2 7fffffd1af06df3db86b7 7fffffdfc1a818587e2aa 7fffffe9a37a348ac2a93
7ffffff08d0797970dbfe 7ffffff55df73fd7a00bc 7ffffff8b5aa573bca5ce 7ffffffb053c109f51681
7ffffffc9c9bd39a036ec 7ffffffdb40bd4ee1f846 7ffffffe72fa859b20a4a 7ffffffef4edda93d266d
7fffffff4d07a9fb0d4e0 7fffffff88868ef31b1cc 7fffffffb08c16a3f5f0c 7fffffffcb5d30be5cabf
7fffffffdd43465d95fe6 7fffffffe929a538ad2fa 7ffffffff10b1c2119732 7ffffffff63df8795a2c9
7ffffffff9a87a0a9f2af 7ffffffffbe4df6f0f4a9 7ffffffffd5a10f204910 7ffffffffe4c6f1668b32
7ffffffffee939680bfaf 7fffffffff4e4216290db 7fffffffff8f1c044613e 7fffffffffb892dc2b174
7fffffffffd2fb4188608 7fffffffffe3bc0a56eba 7fffffffffee523b218c6 7ffffffffff4fc31097e3
7ffffffffff929d76dbeb 7ffffffffffbc5e7c0350 7ffffffffffd6586c6684 7ffffffffffe6716865f7
7fffffffffff0613c76e2 7fffffffffff67d62ab64 7fffffffffffa3b6664c0 7fffffffffffc83e13d66
7fffffffffffde713ef71 7fffffffffffebe18936f 7ffffffffffff3fbfc997 7ffffffffffff8d9fa29a
7ffffffffffffbc372590 7ffffffffffffd7fb7dfd 7ffffffffffffe87747f9 7fffffffffffff2368b89
7fffffffffffff7f44d88 7fffffffffffffb52a49b 7fffffffffffffd4a9ffb 7fffffffffffffe700579
7ffffffffffffff1a287f 7ffffffffffffff7c6f06 7ffffffffffffffb4fa99 7ffffffffffffffd56300
7ffffffffffffffe7e364 7fffffffffffffff268d7 7fffffffffffffff85e8e 7fffffffffffffffbbb6f
7fffffffffffffffd9f49 7fffffffffffffffeae2c 7ffffffffffffffff453d 7ffffffffffffffff9928
7ffffffffffffffffc797 7ffffffffffffffffe12f 7ffffffffffffffffef3c 7fffffffffffffffff6eb
7fffffffffffffffffb1b 7fffffffffffffffffd60 7fffffffffffffffffe9a 7ffffffffffffffffff43
7ffffffffffffffffff9e 7ffffffffffffffffffce 7ffffffffffffffffffe7 7fffffffffffffffffff4
7fffffffffffffffffffb 7fffffffffffffffffffe
"""
THRESHOLDS = [int(word, 16) for word in _THRESHOLDS.split()]
TAILS = [2**83 - 1 - threshold for threshold in THRESHOLDS]
LIMB_BITS = 31
POLYNOMIALS = {2: 6, 3: 9, 5: 11}


def threshold_tables() -> str:
    text = "// 2^83 - 1 - threshold, falling: all low limbs, then the middle, then the high.\n"
    text += "// Leading zero limbs are left out.\n"
    table: list[str] = []
    for place, name in enumerate(("LOW", "MIDDLE", "HIGH")):
        shifted = [tail >> (LIMB_BITS * place) for tail in TAILS]
        limbs = [f"0x{value % 2**LIMB_BITS:08X}" for value in shifted if value]
        text += f"#define TAIL_{name}_LIMBS {len(limbs)}\n"
        table += limbs
    return text + array("uint32_t", "tail_limbs", table)


def _wide(name: str, value: int) -> str:
    limbs = ", ".join(f"0x{(value >> shift) % 2**32:08X}" for shift in (0, 32, 64))
    return f"static const wide {name} = {{{{{limbs}}}}};\n"


def _tangent(level: int) -> str:
    samples = 256 * POLYNOMIALS[level] + 2
    offset = (math.isqrt((9 << 152) // samples) + 1) // 2
    slope = (math.isqrt((1 << 154) // samples**3) + 1) // 2
    return _wide("tangent_offset", offset) + _wide("tangent_slope", slope)


def scale_tables() -> str:
    return "// 1.5 / sqrt(D) and 1 / D^1.5 for a mask of D samples.\n" + per_set(_tangent)
