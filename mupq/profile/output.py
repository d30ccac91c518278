"""A profile as a table, and as a file for the speedscope viewer."""

import json
from collections.abc import Sequence

from mupq.display.terminal import layout, printable
from mupq.profile.chains import Profile

SMALLEST_SHARE = 0.002  # that gets a line of its own


def table(title: str, profile: Profile) -> str:
    total, runs = max(profile.total, 1), profile.iterations
    costs = profile.by_function()
    shown = [cost for cost in costs if cost.inclusive >= SMALLEST_SHARE * total]
    lines = [
        [
            cost.name,
            f"{cost.own / total:.1%}",
            f"{cost.inclusive / total:.1%}",
            f"{cost.calls / runs:,.1f}".removesuffix(".0"),
            f"{cost.own / runs:,.0f}",
        ]
        for cost in shown
    ]
    if len(shown) < len(costs):
        rest = total - sum(cost.own for cost in shown)
        lines.append([f"{len(costs) - len(shown)} others", f"{rest / total:.1%}"])
    heading = f"{title}, {profile.operation}: {total / runs:,.0f} {profile.unit} (mean of {runs})\n"
    titles = ["function", "self", "inclusive", "calls", f"own {profile.unit}"]
    text = printable(heading) + layout(titles, lines, left_aligned=1)
    if deepest := profile.deepest():
        text += f"deepest stack, {deepest.stack_bytes:,} bytes: {' > '.join(deepest.functions)}\n"
        if (cleared := max(chain.stack_bytes for chain in profile.chains)) > deepest.stack_bytes:
            text += f"with the clearing of secrets, {cleared:,} bytes\n"
    return text + "\n"


def speedscope(profiles: Sequence[tuple[str, Profile]]) -> str:
    frames: dict[str, int] = {}
    views = [
        {
            "type": "sampled",
            "name": f"{title}, {profile.operation} ({profile.unit}, {profile.iterations} runs)",
            "unit": "none",
            "startValue": 0,
            "endValue": profile.total,
            "samples": [
                [frames.setdefault(function, len(frames)) for function in chain.functions]
                for chain in profile.chains
            ],
            "weights": [chain.cost for chain in profile.chains],
        }
        for title, profile in profiles
    ]
    content = {
        "$schema": "https://www.speedscope.app/file-format-schema.json",
        "shared": {"frames": [{"name": name} for name in frames]},
        "profiles": views,
    }
    return json.dumps(content) + "\n"
