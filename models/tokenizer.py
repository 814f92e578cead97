"""Split raw text into sentences and words.

Each distinct run of non-space characters is split once, however often it occurs.
"""

import itertools
import re
import unicodedata
from collections.abc import Iterable

import numpy as np

from nounwise.models.interning import split_and_intern
from nounwise.models.text import Ids, Language, Text, intern

_LETTER = r"[\w\u00ad\u0300-\u036f]"
_CLITIC = r"['’](?:s|re|ve|ll|d|m)\b"
_ABBREVIATIONS = {
    "en": "al approx ca cf dr eq etc fig figs inc jr ltd mr mrs ms mt prof sr st vol vs",
    "de": r"abs bspw bzw ca dr etc evtl ff ggf inkl mio mrd nr prof sog st usw vgl \d{1,2} [a-z]",
}
_TOKEN = {
    language: re.compile(
        rf"""(?:[^\W\d_]\.){{2,}}
        | (?:{"|".join(abbreviations.split())})\.(?!\d)
        | (?-i:[B-HJ-Z])\.
        | \d+(?:[.,:]\d+)+
        | [a-z]{{1,6}}(?=n['’]t\b) | n['’]t\b | (?<=\w){_CLITIC}
        | {_LETTER}+(?:(?:[-‐‑]|(?!{_CLITIC})['’]){_LETTER}+)*
        | \S""",
        re.VERBOSE | re.IGNORECASE,
    )
    for language, abbreviations in _ABBREVIATIONS.items()
}
SENTENCE_ENDS = frozenset(".!?…")
_CLOSERS = frozenset("\"'”’“‘«»‹›)]")
_PLAIN_FORMS = str.maketrans(
    {**dict.fromkeys("“”„«»", '"'), **dict.fromkeys("‘’‚‹›", "'"), "‐": "-", "‑": "-", "\xad": None}
)
# NUL is no part of any word, so it can stand for a line end that closes a sentence.
_LINE_END = "\0"
_STRETCH = re.compile(r".{1,200}[\u0300-\u036f]{0,30}", re.DOTALL)
_TWO_LINES = re.compile(r"^(.*)\n(?=(.*)\n)", re.MULTILINE)
_CHUNK_WITH_STOP = re.compile(r"\s(\S{1,40}[.!?])(?=\s)")
_QUOTATION = re.compile(r'" ([^"]*) "')
_NEEDLESS_SPACE = re.compile(rf"(?<=[(\[]) | (?=[.,;:!?%)\]](?!\w)|n't\b|{_CLITIC})")
_LONGEST_WRAPPED_LINE = 140
_SHORTEST_WRAPPED_LINE = 25


def clean(word: str) -> str:
    """Return the word with composed accents, straight quotes and plain hyphens."""
    if word.isascii() or (word.isalpha() and unicodedata.is_normalized("NFC", word)):
        return word
    return compose(word.translate(_PLAIN_FORMS)) or word


def compose(text: str) -> str:
    """Join letters with their accents, a stretch at a time: it is quadratic in a run of accents."""
    return "".join([unicodedata.normalize("NFC", part) for part in _STRETCH.findall(text)])


def tokenize(raw: str, language: Language) -> Text:
    """Split text that has paragraphs, hard-wrapped lines or one sentence a line.

    >>> tokenize("Dr. Who didn’t come. We did.", "en").sentences()[:2]
    [['Dr.', 'Who', 'did', "n't", 'come', '.'], ['We', 'did', '.']]
    """
    text = _split(raw, language)
    return Text([clean(word) for word in text.words], text.ids)


def tokenize_with_offsets(raw: str, language: Language) -> tuple[Text, list[tuple[int, int]]]:
    """Also return each position's start and end in `raw`, in code points."""
    text = _split(raw, language)
    offsets = []
    end = 0
    for word in map(text.words.__getitem__, text.ids.tolist()):
        start = raw.index(word, end)
        end = start + len(word)
        offsets.append((start, end))
    return Text([clean(word) for word in text.words], text.ids), offsets


def join_words(words: Iterable[str]) -> str:
    """Write a sentence's words as a person would space them.

    >>> join_words(["We", "did", "n't", "(", "yet", ")", "."])
    "We didn't (yet)."
    """
    return _NEEDLESS_SPACE.sub("", _QUOTATION.sub(r'"\1"', " ".join(words)))


def find_sentence_end(raw: str, start: int, language: Language) -> int | None:
    """Return a place after `start` where the text can be cut with no change to its sentences."""
    for lines in _TWO_LINES.finditer(raw, start):
        if not _is_wrapped(lines[1].strip(), lines[2].strip()):
            return lines.end()
    for chunk in _CHUNK_WITH_STOP.finditer(raw, start):
        if _split_chunk(chunk[1], _TOKEN[language])[-1] == "":
            return chunk.end()
    return None


def without_empty_sentences(ids: Ids) -> Ids:
    return ids.compress(np.append(True, (ids[1:] | ids[:-1]) != 0))


def _split(raw: str, language: Language) -> Text:
    data = _mark_line_ends(raw).encode(errors="surrogatepass")
    chunks, chunk_ids = split_and_intern(data, b" ")
    pattern = _TOKEN[language]
    pieces = [[chunk] if chunk.isalpha() else _split_chunk(chunk, pattern) for chunk in chunks]
    pieces[0] = [""]
    words, piece_ids = intern(itertools.chain.from_iterable(pieces), first="")
    sizes = np.fromiter(map(len, pieces), np.int64, len(pieces))
    counts = sizes[chunk_ids]
    shifts = np.cumsum(sizes)[chunk_ids] - np.cumsum(counts)
    ids = piece_ids[np.repeat(shifts, counts) + np.arange(counts.sum())]
    return Text(words, without_empty_sentences(ids))


def _split_chunk(chunk: str, pattern: re.Pattern[str]) -> list[str]:
    if chunk[:-1].isalpha() and chunk[-1] in ",;:)":
        return [chunk[:-1], chunk[-1]]
    # Tabs and no-break spaces part words as spaces do.
    if not chunk.isprintable() and (parts := chunk.split()) != [chunk]:
        return [piece for part in parts for piece in _split_chunk(part, pattern)]
    pieces: list[str] = pattern.findall(chunk)
    for piece in reversed(pieces):
        if piece not in _CLOSERS:
            return [*pieces, ""] if piece in SENTENCE_ENDS else pieces
    return pieces


def _mark_line_ends(raw: str) -> str:
    lines = [line.strip() for line in raw.replace(_LINE_END, " ").splitlines()]
    marked = [_LINE_END]
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        marked.append(line)
        if not _is_wrapped(line, following):
            marked.append(_LINE_END)
    return " ".join(marked)


def _is_wrapped(line: str, following: str) -> bool:
    """Tell a line that goes on in the next from a heading, a list item or a whole paragraph."""
    if not line or not following or len(line) > _LONGEST_WRAPPED_LINE:
        return False
    if following[0].islower():
        return True
    return len(line) >= _SHORTEST_WRAPPED_LINE and (
        line[-1] == "," or line.rpartition(" ")[2].islower()
    )
