"""The text of every step. Cells, areas and players are numbered from 1.

Turns of their own:

    tribe mohawk              pick a unique tribe (WK-2.6)
    take a09 harvest          restore: take a09 and set `harvest` aside (WK-15.4, WK-15.5)
    keep                      restore: keep all three departed tiles

An ordinary turn has one of these two, and its last step is `end`:

    mark 5                    put the marker on a cell; the tile's actions are then pending
    order                     put it on the turn order track

Only the first pending action is offered. Its first step begins it, with no step to announce it:

    canoe, harvest, hunt, tan, fish, war       the whole action, legal even if it gives nothing
    fire 4                    Sacred Fire on a cell, whose actions become pending
    ritual woman hunter       recruit these natives (or none: `ritual`) and score
    move V1 A                 one Guard travels; a deed may follow: `move V1 A scout 1`
    act A scout 1             one Guard does a deed where it stands. The deeds are:
        scout 1                   lie down on area 1
        fight guard 2             fight a Guard of player 2 (seat 1)
        fight scout 1             fight the Scout on area 1
        drive 1                   drive off the Woman or Hunter on area 1
    draw deck, draw discard   begin a Mask Ceremony
    show pair sun sun         a combination and the kind of each card, in alphabetical order
    barter corn fish          give corn, get fish
    smallpox                  stop bartering and turn the card; it must follow a Trade's barter
    lose hunter               the native that a skull costs
    buy p10 corn beans        a progress tile, and what pays for its price's "any vegetable"
    pay corn beans fish       Economy: one of each

Leaving things out:

    skip                      decline the first pending action, which is not begun
    done                      stop the action or ability under way (see position.Task)
    end                       end the turn, giving up whatever is under way or pending

An action stops by itself once its steps or its last part are used. Free acts, legal whenever
nothing is under way:

    swap 1 3                  the swap token, lower cell first
    replace A 1               replace the Scout on area 1 of A
    use p10                   the active ability of a progress tile or a tribe. `exchange` goes on
                              with `barter`, `recruit` with `recruit woman hunter`, and a Move, a
                              Mask Ceremony or a Trade with its usual steps. The rest act at once.

Goods and natives are listed in the order of RESOURCES and NATIVES; `parse` sorts them.
"""

import re

from rules.kit.steps import split_words, step, unreadable
from rules.steps import Step
from rules.wendake.pack.components import NATIVES, RESOURCES, VEGETABLES

MAX_TEXT = 250
_ID = r" [a-z0-9][a-z0-9_-]{0,23}"
_DIGIT = r" [1-9]"
_RESOURCE = f" (?:{'|'.join(RESOURCES)})"
_GOOD = f"(?:{_RESOURCE}| beaver)"  # a beaver is read, so that its refusal can give the cause
_NATIVE = f" (?:{'|'.join(NATIVES)})"
_DEED = f" (?:scout|fight guard|fight scout|drive){_DIGIT}"
_FORMS = {
    **dict.fromkeys(("keep", "order", "canoe", "harvest", "hunt", "tan", "fish", "war"), ""),
    **dict.fromkeys(("smallpox", "skip", "done", "end"), ""),
    "tribe": _ID,
    "take": _ID * 2,
    "mark": _DIGIT,
    "fire": _DIGIT,
    "ritual": f"(?:{_NATIVE})*",
    "recruit": f"(?:{_NATIVE})+",
    "move": f"{_ID}{_ID}(?:{_DEED})?",
    "act": _ID + _DEED,
    "draw": " (?:deck|discard)",
    "show": f"{_ID}(?:{_ID})+",
    "barter": _GOOD * 2,
    "lose": _NATIVE,
    "buy": f"{_ID}(?: (?:{'|'.join(VEGETABLES)}))*",
    "pay": f"{_GOOD}+",
    "swap": _DIGIT * 2,
    "replace": _ID + _DIGIT,
    "use": _ID,
}
_PATTERNS = {verb: re.compile(form) for verb, form in _FORMS.items()}
_LISTED = (*RESOURCES, "beaver", *NATIVES)


SKIP, DONE, END = step("skip"), step("done"), step("end")


def parse(text: str) -> Step:
    """Read a step in any letter case."""
    verb, *args = split_words(text, MAX_TEXT)
    rest = "".join(f" {arg}" for arg in args)
    if verb not in _PATTERNS or not _PATTERNS[verb].fullmatch(rest):
        raise unreadable(text, MAX_TEXT)
    match verb:
        case "move":
            args[:2] = map(str.upper, args[:2])
        case "act" | "replace":
            args[0] = args[0].upper()
        case "swap":
            args.sort()
        case "show":
            args[1:] = sorted(args[1:])
        case "buy":
            args[1:] = sorted(args[1:], key=_LISTED.index)
        case "pay" | "ritual" | "recruit":
            args.sort(key=_LISTED.index)
    return step(verb, *args)
