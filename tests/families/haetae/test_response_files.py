"""The designers' response files, which are made here and held to their published SHA-256."""

import hashlib
from pathlib import Path

import pytest

from mupq.run import known_answers
from mupq.run.api import SchemeApi
from tests.support import case, session_of

DIGESTS = {
    2: "508e9664a36eb992d011702cfdbb4816d17b3ea5755c0728ffa84219b8244348",
    3: "bb388a12deeb953205429ad1281b38467678f9ebc21aa9d8c8486f20bd02d31a",
    5: "3923b6a811942205accb75fff688bbe6cbc4bf3ee031ff1b190ca1e80f7a79d1",
}


def record_text(api, count, seed, msg):
    api.seed(seed)
    keys = api.keygen().outputs
    salt, context = api.draw(32), api.draw(api.draw(1)[0])
    api.script(salt)
    sig = api.sign_detached(msg, keys["sk"], context).outputs["sig"]
    fields = {"count": count, "seed": seed, "mlen": len(msg), "msg": msg, **keys}
    fields |= {"siglen": len(sig), "sig": sig}
    values = {k: v.hex().upper() if isinstance(v, bytes) else v for k, v in fields.items()}
    return "".join(f"{name} = {value}\n" for name, value in values.items()) + "\n"


@pytest.mark.parametrize("mode", [case(mode, quick=mode == 2) for mode in DIGESTS])
def test_the_designers_file_passes(kpqc, mode):
    with SchemeApi(session_of(f"haetae{mode}")) as api:
        inputs = enumerate(known_answers.standard_inputs(api, 100))
        text = f"# haetae_mode{mode}\n\n" + "".join(record_text(api, i, **r) for i, r in inputs)
    assert hashlib.sha256(text.encode()).hexdigest() == DIGESTS[mode]
    Path("team.rsp").write_text(text)
    ran = kpqc(f"test haetae{mode} --impl clean -p host --kat team.rsp")
    assert ran.status == 0 and "100 of 100 records" in ran.out
