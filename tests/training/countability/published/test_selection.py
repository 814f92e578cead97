import numpy as np

from nounwise.training.countability.published.selection import chosen_by_other_folds


def test_a_setting_that_suits_one_fold_alone_is_not_used_for_it():
    suits_first, suits_second = np.array([9, 9, 1, 1]), np.array([2, 2, 3, 3])
    chosen = chosen_by_other_folds(
        [suits_first, suits_second], lambda found, rows: found[rows].sum(), np.array([0, 0, 1, 1])
    )
    assert chosen.tolist() == [2, 2, 1, 1]
