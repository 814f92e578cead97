import pytest

from nounwise.training.corpus.shards import Corpus


@pytest.fixture(scope="session")
def read(tmp_path_factory):
    """Read a file's content as `count` does, and return what each shard gives."""
    path = tmp_path_factory.mktemp("corpus") / "corpus"

    def read(content, language="en", scale=1, **options):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        shards = Corpus([path], language, **options).shards(scale)
        return [shard.read(shard.layout.read) for shard in shards]

    return read


@pytest.fixture(scope="session")
def tagged(read):
    """Return a file's sentences as `word/TAG/lemma`, without the parts that it lacks."""

    def tagged(*arguments, **options):
        sentences = []
        for text in read(*arguments, **options):
            columns = list(filter(None, [text.words, text.tags, text.lemmas]))
            tokens = ["/".join(filter(None, token)) for token in zip(*columns, strict=True)]
            run = " ".join(tokens[i] or "\n" for i in text.ids)
            sentences += [sentence.strip() for sentence in run.split("\n")[1:-1]]
        return sentences

    return tagged
