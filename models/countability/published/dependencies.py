"""The extractor that reads a dependency parse, in the style of UD or of spaCy."""

import numpy as np
from numpy.typing import NDArray

from nounwise.models.countability.published.syntax import FINITE, NOMINAL, Links, Pairs, Tokens
from nounwise.models.countability.tags import Tag
from nounwise.models.text import Ids, intern


class _Tree:
    def __init__(self, tokens: Tokens) -> None:
        assert tokens.text.heads is not None and tokens.text.relations is not None
        self.heads = tokens.text.heads
        self.positions = np.arange(len(self.heads))
        self._names, self._relations = intern(tokens.text.relations, first="")

    def has(self, relations: str) -> NDArray[np.bool_]:
        """Mark the words with one of the relations. `nsubj` covers UD's subtype `nsubj:pass`."""
        wanted = set(relations.split())
        table = [name in wanted or name.partition(":")[0] in wanted for name in self._names]
        return np.array(table)[self._relations]

    def to_heads(self, marked: NDArray[np.bool_]) -> Pairs:
        return Pairs(np.flatnonzero(marked), self.heads[marked])

    def from_heads(self, marked: NDArray[np.bool_]) -> Pairs:
        return Pairs(self.heads[marked], np.flatnonzero(marked))


def by_dependencies(tokens: Tokens) -> Links:
    tree = _Tree(tokens)
    nominal = NOMINAL[tokens.tags]
    before_head = tree.positions < tree.heads
    possessor = tree.has("poss nmod:poss")
    prepositions, governors = _prepositional_phrases(tree, tokens)
    # UD's `nmod` has a preposition, and spaCy's is a noun before a noun.
    modifier = nominal & before_head & tree.has("compound amod nmod") & ~possessor
    modifier[prepositions.nouns] = False
    determiners = tree.from_heads(
        before_head & tree.has("det predet nummod amod") & (tokens.determiners >= 0)
    )
    return Links(
        heads=np.flatnonzero(nominal & ~modifier),
        modifiers=np.flatnonzero(modifier),
        determiners=_joined(determiners, _possessives(tree, tokens, possessor)),
        verbs=_subjects(tree, tokens),
        conjuncts=_conjuncts(tree),
        prepositions=prepositions,
        governors=governors,
    )


def _possessives(tree: _Tree, tokens: Tokens, possessor: NDArray[np.bool_]) -> Pairs:
    """Link a noun to "my", or to the "'s" that depends on its possessor."""
    marker = tokens.tags == Tag.POSSESSIVE
    clitics = np.flatnonzero(marker & ~possessor & possessor[tree.heads])
    return _joined(
        tree.from_heads(marker & possessor), Pairs(tree.heads[tree.heads[clitics]], clitics)
    )


def _prepositional_phrases(tree: _Tree, tokens: Tokens) -> tuple[Pairs, Pairs]:
    """In UD the preposition depends on its noun, and in spaCy the noun on its preposition."""
    ud = tree.from_heads(tree.has("case") & (tokens.tags == Tag.PREPOSITION))
    spacy = tree.to_heads(tree.has("pobj"))
    phrases = _joined(ud, spacy)
    governors = tree.heads[np.concatenate([ud.nouns, spacy.others])]
    with_of = tokens.places_in(["of"])[phrases.others] == 0
    return phrases, Pairs(phrases.nouns[with_of], governors[with_of])


def _subjects(tree: _Tree, tokens: Tokens) -> Pairs:
    """Link each subject to its clause's first finite verb, which may be an auxiliary."""
    finite = FINITE[tokens.tags]
    nowhere = len(finite)
    verbs = np.where(finite, tree.positions, nowhere)
    np.minimum.at(verbs, *tree.from_heads(finite & tree.has("aux auxpass cop")))
    subject = tree.has("nsubj nsubjpass") & (verbs[tree.heads] != nowhere)
    # In "the dog and the cat bark" the verb agrees with neither noun.
    subject[tree.heads[tree.has("conj")]] = False
    return Pairs(np.flatnonzero(subject), verbs[tree.heads[subject]])


def _conjuncts(tree: _Tree) -> Pairs:
    """UD hangs each conjunct on the first, and spaCy on the one before it."""
    conjuncts, heads = tree.to_heads(tree.has("conj"))
    order = np.argsort(heads, kind="stable")
    conjuncts, heads = conjuncts[order], heads[order]
    follows_sister = np.diff(heads, prepend=-1) == 0
    left: Ids = np.where(follows_sister, np.roll(conjuncts, 1), heads)
    return Pairs(left, conjuncts)


def _joined(first: Pairs, second: Pairs) -> Pairs:
    return Pairs(*np.hstack([first, second]))
