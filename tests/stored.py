"""Made-up results, for testing what reads them."""

from dataclasses import replace
from pathlib import Path

from mupq import report
from mupq.report.dataset import Dataset
from mupq.results import checks, store
from mupq.results.roles import ALL, ROLES
from mupq.results.rows import Provenance, Row, Setup
from tests.support import SCHEMES

SETUP = Setup("1", "a board", "gcc 12", "-O3", 24_000_000, 0, None, "", harness="harness")
ROW = Row(
    scheme="ntruplus768",
    implementation="m4speed",
    platform="stm32f4discovery-sim",
    operation="encaps",
    status="ok",
    security_status="benchmark only: it is broken",
    setup=SETUP,
    provenance=Provenance("2026-01-01T00:00:00", "0.1.0", "source", "build", "sram1", "seeds"),
    counter="model",
    counter_hz=24_000_000,
    raw_samples=[200_000, 220_000, 300_000],
    stack_bytes=1000,
    static_bytes=200,
    heap_bytes=30,
    buffer_bytes=4,
    flash_bytes=9000,
)
ON_HOST = {
    "platform": "host",
    "counter": "tsc",
    "counter_hz": 2_000_000_000,
    "setup": Setup("1", "a desktop", "gcc 12", "-O3", None, None, None, "", harness="harness"),
    "provenance": replace(ROW.provenance, placement=None),
}
HOSTILE = '=1+1|<script>alert(1)</script>[red]\x1b[2J "&\\input{x}$^~%#_*한글'


def rows_of(scheme, implementation, cycles, **changes):
    """With one sample for each of the three operations."""
    known = SCHEMES[scheme]
    base = replace(ROW, scheme=scheme, implementation=implementation, hashing_percent=50.0)
    base = replace(base, security_status=known.security_status, flash_all_operations_bytes=20_000)
    return [
        replace(base, operation=name, raw_samples=[count], **changes)
        for name, count in zip(ROLES[ALL][known.kind], cycles, strict=True)
    ]


RUN = [
    *rows_of("ntruplus768", "m4speed", [240_000, 480_000, 240_000], stack_bytes=3000),
    *rows_of("ntruplus768", "m4stack", [480_000, 960_000, 120_000]),
    *rows_of("smaugt1", "m4speed", [720_000, 240_000, 720_000], stack_bytes=9000),
    *rows_of("haetae2", "m4speed", [2_400_000, 24_000_000, 720_000]),
    *rows_of("haetae5", "m4speed", [4_800_000, 48_000_000, 2_400_000]),
    *rows_of("aimer128f", "m4stack", [480_000, 12_000_000, 12_000_000], stack_bytes=500),
    *rows_of("ntruplus768", "clean", [80_000, 60_000, 50_000], **ON_HOST),
    *rows_of("ntruplus768", "avx2", [20_000, 20_000, 20_000], **ON_HOST),
    *rows_of("haetae2", "avx2", [200_000, 1_000_000, 60_000], **ON_HOST),
]


def keep(*rows, folder="results"):
    Path(folder).mkdir(exist_ok=True)
    store.save(Path(folder), rows)


def keep_checks(*outcomes, scheme="haetae2"):
    """Each is (check, status, detail, source digest)."""
    Path("results").mkdir(exist_ok=True)
    rows = [
        checks.CheckRow(
            scheme, "m4speed", ROW.platform, check, status, detail, "2026", digest, SETUP
        )
        for check, status, detail, digest in outcomes
    ]
    checks.save(Path("results"), rows)


def keep_hostile_names():
    """In every place where a user's text can stand."""
    setup = replace(SETUP, scheme_version=HOSTILE, compiler=HOSTILE)
    named = {"scheme": HOSTILE, "security_status": HOSTILE, "setup": setup}
    named["sizes"] = {"pk": 1, "sk": 2, "sig": 3}
    rows = [replace(row, **named) for row in rows_of("haetae2", f"[{HOSTILE}", [1, 2, 3])]
    keep(*rows, replace(rows[0], implementation="*", status="failed", reason=f"a\n# {HOSTILE}"))
    keep_checks((HOSTILE, "failed", HOSTILE, ""), scheme=HOSTILE)


def rendered(rows, format_name, **options):
    return report.render(Dataset(rows), format_name, **options)
