"""Count a whole corpus."""

import hashlib
import itertools
from collections import Counter
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version

from nounwise.models.counted_corpus import CountedCorpus
from nounwise.models.counts import Counts, RunningTotal
from nounwise.models.errors import FileError, NounwiseError
from nounwise.models.tasks import task_for
from nounwise.models.tokenizer import join_words
from nounwise.training.corpus.pair_counts import Frequencies, PairCounts
from nounwise.training.corpus.shards import Corpus
from nounwise.training.counting import sampling
from nounwise.training.counting.runner import Runner, Step
from nounwise.training.counting.sampling import Sample
from nounwise.training.counting.steps import Settings, count_shard, parse_sentences
from nounwise.training.progress import progress_bar

_SENTENCES_A_STEP = 4000
# spaCy is so much slower that usual shards would leave jobs idle.
_SPACY_SCALE = 1 / 16


def count_corpus(
    corpus: Corpus, settings: Settings, runner: Runner, *, shard_scale: float = 1
) -> CountedCorpus:
    """Return the corpus's counts, which are the same for every runner and every size of shard."""
    if settings.parse and corpus.language != "en":
        raise NounwiseError("--parse is for English; no German cue needs a parse")
    cue_version = task_for(corpus.language).CUE_VERSION
    recipe = _digest(repr([version("nounwise"), cue_version, settings]))
    scale = shard_scale * (_SPACY_SCALE if settings.tagger == "spacy" else 1)
    frequencies: Frequencies = Counter()

    def shard_steps() -> Iterator[Step]:
        for shard in corpus.shards(scale):
            if not isinstance(shard.layout, PairCounts):
                weight = sum(piece.stored_bytes for piece in shard.pieces)
                yield Step(recipe + shard.identity, partial(count_shard, shard, settings), weight)
            elif corpus.language == "de":
                frequencies.update(shard.read(shard.layout.read))
            else:
                raise FileError(
                    shard.pieces[0].path,
                    "holds counts, but English needs running text; for text, give --format plain",
                )

    total, tokens = RunningTotal(), 0
    examples, to_parse = Sample(settings.examples), Sample(settings.parse)
    with progress_bar("counting", corpus.stored_bytes, "B") as progress:
        for result in runner.results(shard_steps(), progress):
            total.add(result.counted.counts)
            tokens += result.counted.tokens
            examples.add(result.examples)
            to_parse.add(result.to_parse)
    if frequencies:
        total.add(_count_frequencies(frequencies))
    elif not tokens:
        raise FileError(corpus.files[0].path, "holds no text")
    if to_parse.sentences:
        with progress_bar("parsing", len(to_parse.sentences), " sentences") as progress:
            for result in runner.results(_parse_steps(to_parse, settings, recipe), progress):
                total.add(result.counted.counts)
    return CountedCorpus(
        corpus.language, cue_version, total.counts(), corpus.sources, _readable(examples), tokens
    )


def _parse_steps(sample: Sample, settings: Settings, recipe: str) -> Iterator[Step]:
    in_order = sorted(
        map(sample.sentences.__getitem__, sorted(sample.sentences)), key=sampling.depth_of
    )
    for _, sentences in itertools.groupby(in_order, sampling.depth_of):
        while batch := list(itertools.islice(sentences, _SENTENCES_A_STEP)):
            identity = recipe + _digest(repr(batch))
            yield Step(identity, partial(parse_sentences, batch, settings), len(batch))


def _count_frequencies(frequencies: Frequencies) -> Counts:
    from nounwise.models.relational.cues import count_pairs

    pairs = [(key[0], key[1], count) for key, count in frequencies.items() if len(key) == 2]
    unigrams = {key[0]: count for key, count in frequencies.items() if len(key) == 1}
    if not pairs or not unigrams:
        raise NounwiseError(
            "pair counts (noun, preposition, count) and unigram counts (word, count) are needed "
            "together; give both, in one file or two"
        )
    return count_pairs(pairs, unigrams)


def _readable(examples: Sample) -> dict[str, list[str]]:
    texts = {rank: join_words(sampling.words_of(text)) for rank, text in examples.sentences.items()}
    return {
        lemma: [texts[rank] for rank in ranks] for lemma, ranks in sorted(examples.ranks.items())
    }


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
