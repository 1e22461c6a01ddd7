from rules.kit.paths import shortest_paths

# Two ways of the same length from a to d, and no way to f.
EXITS = {"a": "bc", "b": "ad", "c": "ad", "d": "bce", "e": "d", "f": "a"}


def paths(**limit):
    return ["".join(path) for path in shortest_paths("a", EXITS.__getitem__, **limit).values()]


def test_the_nearest_come_first_and_a_tie_goes_to_the_earlier_exit():
    assert paths() == ["a", "ab", "ac", "abd", "abde"]


def test_a_limit_counts_steps():
    assert paths(most_steps=0) == ["a"]
    assert paths(most_steps=2) == ["a", "ab", "ac", "abd"]
