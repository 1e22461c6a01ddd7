"""Results that outlive a run, so that a long benchmark can be stopped and resumed."""

import json


def kept_results(path, cases, measure):
    """`measure(*case)` for each case. With a path, each is added to that file, and none is measured twice."""
    lines = path.read_text(encoding="utf-8").splitlines() if path and path.exists() else []
    kept = {tuple(case): result for case, result in map(json.loads, lines)}
    for case in cases:
        if case not in kept:
            kept[case] = measure(*case)
            if path:
                with path.open("a", encoding="utf-8") as file:
                    print(json.dumps([case, kept[case]]), file=file)
    return [kept[case] for case in cases]
