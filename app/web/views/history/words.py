"""What the history says about a player's losses."""

from app.records.history.luck import Losses

_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def could_have_won(lost: Losses) -> str:
    """It follows a count of the losses."""
    total, could, could_not = lost.total, _number(lost.winnable), _number(lost.unwinnable)
    if lost.winnable == total:
        few = {1: "It could have been won.", 2: "Both could have been won."}
        return few.get(total, f"All {could} could have been won.")
    if lost.unwinnable == total:
        few = {1: "It could not have been won.", 2: "Neither could have been won."}
        return few.get(total, f"None of the {could_not} could have been won.")
    sentences = []
    if lost.winnable and lost.unwinnable:
        sentences.append(f"{could} could have been won, and {could_not} could not.")
    elif lost.winnable:
        sentences.append(f"{could} could have been won.")
    elif lost.unwinnable:
        sentences.append(f"{could_not} could not have been won.")
    for count, one, several in (
        (lost.undecided, "One is too tangled to tell.", "{} are too tangled to tell."),
        (lost.unchecked, "One is not checked yet.", "{} are not checked yet."),
    ):
        if count:
            sentences.append(one if count == 1 else several.format(_number(count)))
    return " ".join(map(str.capitalize, sentences))


def _number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"
