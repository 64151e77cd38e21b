"""The library's messages, in Python's terms: keywords for flags, and cells that count from 0."""

import re

_PHRASES = {
    "counting from 1": "counting from 0",
    "1/8 to 8/8": "(1, 8) to (8, 8)",
    "repeat the option": "give a list",
    "--any for none": "any=True for none",
    " before saving": "",
}
_PARTS = re.compile(
    r"""
      --no-data[=\ ](?P<mark>none|[-+.\w]*\d|[-+]?inf\w*)
    | --(?P<named>open|holes|walls|method|encoding|headings|decimal)
      \ (?P<word>'[^']*'|"[^"]*"|(?!(?:and|or|names)\b)[^\s,;]+)
    | --size\ (?P<rows>\d+)x(?P<cols>\d+)
    | --(?P<flag>[a-z]+(?:-[a-z]+)*)(?:\ (?P<number>\d+|K)\b)?
    | the\ set\ '(?P<set>[^']*)'
    # The user's own text, a place in it, a piece or its leap, and the limits that are written with commas.
    | (?<!\w)'[^']*' | line\ \d+,\ column\ \d+ | (?:\w:|leap\ of\ )[-\d,]+
    | \b(?:\d{1,3}(?:,0\d\d)+|\d+(?:,\d{3}){2,})\b
    | \b(?P<row>\d+),(?P<col>\d+)\b
    | \b(?P<line>row|column)\ (?P<index>\d+)\b
    """,
    re.VERBOSE,
)


def _reworded_part(part: re.Match[str]) -> str:
    if part["mark"]:
        return f"no_data={part['mark'] if part['mark'][-1].isdigit() else repr(part['mark'])}"
    if part["named"]:
        word = part["word"]
        literal = word if word.startswith(("'", '"')) else repr(word)
        return f"{part['named']}={literal}"
    if part["set"]:
        return f"the set {reworded(part['set'])}"
    if part["rows"]:
        return f"size=({part['rows']}, {part['cols']})"
    if part["flag"]:
        return f"{part['flag'].replace('-', '_')}={part['number'] or ''}"
    if part["row"]:
        return f"({int(part['row']) - 1}, {int(part['col']) - 1})"
    if part["line"]:
        return f"{part['line']} {int(part['index']) - 1}"
    return part[0]


def reworded(message: str) -> str:
    for phrase, own in _PHRASES.items():
        message = message.replace(phrase, own)
    return _PARTS.sub(_reworded_part, message)
